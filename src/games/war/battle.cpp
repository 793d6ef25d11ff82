// The rule book's tick, run only when something is due. Two facts make that exact:
//  - A piece that holds, or is boxed in, would choose the same until some piece arrives or falls.
//  - Choosing to attack neither depends on other choices nor affects them, so only the pieces that
//    walk need to take turns.

#include "games/war/battle.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "games/war/agenda.hpp"
#include "games/war/field.hpp"

namespace tabuleiro::war {
namespace {

class Battle {
public:
  Battle(const FigureTable& figures, const Armies& armies, Timeline* timeline)
      : field_(figures, armies), idle_(field_.standing()), timeline_(timeline) {
    for (const int piece : field_.standing()) {
      const Figures& card = *field_[piece].figures;
      fighters_[piece] = {card.full_life(), card.attack_ticks(), card.step_ticks()};
    }
    if (timeline_ != nullptr) {
      timeline_->assign(armies[blue].size() + armies[red].size(), {});
    }
  }

  BattleResult run() {
    while (!is_over()) {
      choose();
      now_ = agenda_.next_after(now_);
      idle_ = agenda_.pieces_due(now_);
      arrive();
      strike();
      land();
      fall();
    }
    return conclude();
  }

private:
  static constexpr int no_target = -1;

  struct Fighter {
    int life = 0;
    int attack_ticks = 0;
    int step_ticks = 0;
    int target = no_target;
    /// When the present step or attack ends.
    int due = 0;
  };

  /// A piece with no enemy in range.
  struct Walker {
    int turn = 0;
    int piece = 0;
    Cell goal;
    bool holds = false;
    std::optional<Cell> step;
  };

  void arrive() {
    for (const int piece : idle_& field_.stepping()) {
      field_.arrive(piece);
      wake_waiting();
    }
  }

  void strike() {
    for (const int piece : idle_& attacking_) {
      attacking_.erase(piece);
      const int target = fighters_[piece].target;
      const Figures& card = *field_[piece].figures;
      const int removed = life_removed(card, *field_[target].figures);
      if (card.weapon == Weapon::melee) {
        hit(target, removed);
        continue;
      }
      const int d2 = distance_squared(field_[piece].cell, field_[target].cell);
      const int landing = now_ + flight_ticks(card, d2);
      agenda_.add_projectile(landing, {target, removed});
      record(piece, [&](Track& track) { track.shots.push_back({now_, landing, target}); });
    }
  }

  void land() {
    agenda_.for_each_projectile_due(now_, [&](Agenda::Projectile projectile) {
      if (field_.standing().contains(projectile.target)) {
        hit(projectile.target, projectile.life_removed);
      }
    });
  }

  void hit(int piece, int removed) {
    int& life = fighters_[piece].life;
    life -= removed;
    if (life <= 0) {
      falling_.insert(piece);
    }
    record(piece, [&](Track& track) { track.add_hit(now_, life); });
  }

  void fall() {
    for (const int fallen : std::exchange(falling_, {})) {
      const Seat enemy_side = opponent_of(field_[fallen].side);
      result_.bounty[enemy_side] += field_[fallen].figures->bounty;
      interrupt(fallen);
      field_.remove(fallen);
      record(fallen, [&](Track& track) { track.fall = now_; });
      for (const int enemy : field_.standing(enemy_side)) {
        if (fighters_[enemy].target == fallen) {
          interrupt(enemy);
        }
      }
      wake_waiting();
    }
  }

  bool is_over() const {
    return field_.standing(blue).empty() || field_.standing(red).empty() || now_ == time_limit;
  }

  BattleResult conclude() {
    result_.last_tick = now_;
    for (const int piece : field_.standing()) {
      result_.life[field_[piece].side] += fighters_[piece].life;
      record(piece, [&](Track& track) { track.cut_attack(now_); });
    }
    if (result_.life[blue] != result_.life[red]) {
      result_.winner = result_.life[blue] > result_.life[red] ? blue : red;
    }
    return result_;
  }

  void choose() {
    std::size_t walking = 0;
    for (const int piece : idle_& field_.standing()) {
      const int kept = fighters_[piece].target;
      const bool keeps = kept != no_target && field_.is_in_range(piece, field_[kept].cell);
      const int target = keeps ? kept : field_.nearest_enemy(piece);
      if (keeps || field_.is_in_range(piece, field_[target].cell)) {
        attack(piece, target);
      } else {
        fighters_[piece].target = no_target;
        walkers_[walking++] = {field_.turn_to_choose(piece), piece, field_[target].cell};
      }
    }
    if (walking > 0) {
      walk_in_turn(std::span(walkers_).first(walking));
    }
  }

  void attack(int piece, int target) {
    Fighter& fighter = fighters_[piece];
    fighter.target = target;
    attacking_.insert(piece);
    field_.forget_previous(piece);
    keep_busy(piece, fighter.attack_ticks);
    record(piece, [&](Track& track) { track.add_attack(now_, fighter.due, target); });
  }

  void walk_in_turn(std::span<Walker> walkers) {
    std::ranges::sort(walkers, {}, &Walker::turn);
    while (!walkers.empty()) {
      // Pieces on mirror cells choose together, neither seeing the other's choice.
      const bool tied = walkers.size() > 1 && walkers[0].turn == walkers[1].turn;
      const auto together = walkers.first(tied ? 2 : 1);
      for (Walker& walker : together) {
        walker.holds = field_.must_hold(walker.piece);
        walker.step = walker.holds ? std::nullopt : field_.step_towards(walker.piece, walker.goal);
      }
      for (const Walker& walker : together) {
        walk(walker);
      }
      walkers = walkers.subspan(together.size());
    }
  }

  void walk(const Walker& walker) {
    const int piece = walker.piece;
    if (walker.step) {
      field_.reserve(piece, *walker.step);
      keep_busy(piece, fighters_[piece].step_ticks);
      record(piece, [&](Track& track) { track.steps.push_back({now_, *walker.step}); });
    } else if (!walker.holds && field_[piece].previous) {
      // A dead end, which can be left on the next tick.
      field_.forget_previous(piece);
      keep_busy(piece, 1);
    } else {
      waiting_.insert(piece);
    }
  }

  void keep_busy(int piece, int ticks) {
    fighters_[piece].due = now_ + ticks;
    agenda_.add_piece(now_ + ticks, piece);
  }

  /// Leaves `piece` idle, with no target.
  void interrupt(int piece) {
    agenda_.remove_piece(fighters_[piece].due, piece);
    fighters_[piece].target = no_target;
    attacking_.erase(piece);
    idle_.insert(piece);
    record(piece, [&](Track& track) { track.cut_attack(now_); });
  }

  void wake_waiting() { idle_ = idle_ | std::exchange(waiting_, {}); }

  template <class Write>
  void record(int piece, Write write) {
    if (timeline_ != nullptr) {
      write((*timeline_)[piece]);
    }
  }

  Field field_;
  std::array<Fighter, most_pieces> fighters_{};
  std::array<Walker, most_pieces> walkers_{};
  /// The pieces that choose on this tick.
  PieceSet idle_;
  /// Idle pieces that need not choose again until the field changes.
  PieceSet waiting_;
  PieceSet attacking_;
  PieceSet falling_;
  Agenda agenda_;
  int now_ = 0;
  BattleResult result_;
  Timeline* timeline_;
};

}  // namespace

BattleResult fight(const FigureTable& figures, const Armies& armies, Timeline* timeline) {
  return Battle(figures, armies, timeline).run();
}

}  // namespace tabuleiro::war
