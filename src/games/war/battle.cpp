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
    int piece = 0;
    for (const Army& army : armies) {
      for (const Placement& placement : army) {
        const Figures card = figures[placement.kind].with_star(placement.star);
        fighters_[piece++] = {card.full_life(),    card.full_life(),  card.damage, card.power,
                              card.attack_ticks(), card.step_ticks(), card.ability};
      }
    }
    if (timeline_ != nullptr) {
      timeline_->assign(armies[blue].size() + armies[red].size(), {});
    }
  }

  BattleResult run() {
    if (!is_over()) {
      take_off();
    }
    while (!is_over()) {
      choose();
      now_ = agenda_.next_after(now_);
      idle_ = agenda_.pieces_due(now_);
      arrive();
      strike();
      land();
      fall();
      react();
    }
    return conclude();
  }

private:
  static constexpr int no_target = -1;

  struct Fighter {
    int life = 0;
    int full_life = 0;
    int damage = 0;
    int power = 0;
    int attack_ticks = 0;
    int step_ticks = 0;
    Ability ability = Ability::none;
    /// An Archer's attacks so far, or a Healer's mends.
    int count = 0;
    int stunned_until = 0;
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
      if (field_[piece].figures->weapon == Weapon::melee) {
        hit(piece, target);
      } else {
        shoot(piece, target);
      }
      if (fighters_[piece].ability != Ability::none) {
        follow_through(piece, target);
      }
    }
  }

  void shoot(int piece, int target) {
    const int d2 = distance_squared(field_[piece].cell, field_[target].cell);
    const int landing = now_ + flight_ticks(*field_[piece].figures, d2);
    agenda_.add_projectile(landing, {piece, target});
    record(piece, [&](Track& track) { track.shots.push_back({now_, landing, target}); });
  }

  void land() {
    agenda_.for_each_projectile_due(now_, [&](Agenda::Projectile projectile) {
      if (field_.standing().contains(projectile.target)) {
        hit(projectile.shooter, projectile.target);
        if (fighters_[projectile.shooter].ability == Ability::burst) {
          burst(projectile.shooter, projectile.target);
        }
      }
    });
  }

  void hit(int attacker, int piece) { wound(attacker, piece, full_hit(attacker, piece)); }

  /// A hit with the attacker's `power` as a percentage.
  void graze(int attacker, int piece) {
    wound(attacker, piece, full_hit(attacker, piece) * fighters_[attacker].power / 100);
  }

  int full_hit(int attacker, int piece) const {
    return life_removed(fighters_[attacker].damage, *field_[piece].figures);
  }

  void wound(int attacker, int piece, int removed) {
    Fighter& victim = fighters_[piece];
    if (victim.ability == Ability::shield && field_[attacker].figures->weapon != Weapon::melee) {
      removed -= removed * victim.power / 100;
      record(piece, [&](Track& track) { track.add_block(now_); });
    } else if (victim.ability == Ability::rage && 2 * (victim.life - removed) < victim.full_life) {
      enraged_.insert(piece);
    }
    victim.life -= removed;
    if (victim.life <= 0) {
      falling_.insert(piece);
    }
    record(attacker, [&](Track& track) { track.dealt += removed; });
    record(piece, [&](Track& track) {
      track.taken += removed;
      track.add_hit(now_, victim.life);
    });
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

  // Abilities. Whatever depends on a piece's life waits for `react`, when all hits are in.

  void take_off() {
    PieceSet fliers;
    for (const int piece : field_.standing()) {
      if (fighters_[piece].ability == Ability::flight) {
        fliers.insert(piece);
      }
    }
    in_turn(fliers, [&](int piece) {
      const Cell landing = field_.landing_of(piece);
      field_.reserve(piece, landing);
      idle_.erase(piece);
      keep_busy(piece, fighters_[piece].power);
      record_feat(piece, {}, fighters_[piece].power, landing);
    });
  }

  /// What the ability of `piece` adds to its attack.
  void follow_through(int piece, int target) {
    Fighter& fighter = fighters_[piece];
    if (fighter.ability == Ability::volley && ++fighter.count % fighter.power == 0) {
      volley(piece, target);
    } else if (fighter.ability == Ability::mend && fighter.count < most_mends) {
      mending_.insert(piece);
    } else if (fighter.ability == Ability::stun) {
      fighters_[target].stunned_until = now_ + fighter.power;
      stunned_.insert(target);
      record_feat(piece, PieceSet::of(target), fighter.power);
    } else if (fighter.ability == Ability::pierce) {
      if (const std::optional<int> behind = field_.friend_behind(target, piece)) {
        graze(piece, *behind);
        record_feat(piece, PieceSet::of(*behind));
      }
    }
  }

  void volley(int piece, int target) {
    const PieceSet others = field_.standing(field_[target].side).without(target);
    if (others.empty()) {
      return;
    }
    const int second = field_.nearest_of(piece, others);
    if (field_.is_in_range(piece, field_[second].cell)) {
      shoot(piece, second);
      record_feat(piece, PieceSet::of(second));
    }
  }

  void burst(int piece, int target) {
    const PieceSet around = field_.friends_around(target);
    for (const int other : around) {
      graze(piece, other);
    }
    record_feat(piece, around, 0, field_[target].cell);
  }

  void react() {
    if ((enraged_ | stunned_ | mending_).empty()) {
      return;
    }
    for (const int piece : std::exchange(enraged_, {}) & field_.standing()) {
      fighters_[piece].attack_ticks = fighters_[piece].power;
      // It rages to the end, and so only once.
      fighters_[piece].ability = Ability::none;
      record_feat(piece, {});
    }
    for (const int piece : std::exchange(stunned_, {}) & field_.standing()) {
      if (!field_.stepping().contains(piece)) {
        waiting_.erase(piece);
        interrupt(piece);
      }
    }
    in_turn(std::exchange(mending_, {}) & field_.standing(), [&](int piece) { mend(piece); });
  }

  void mend(int piece) {
    int deepest_wound = 1;
    PieceSet neediest;
    for (const int other : field_.standing(field_[piece].side).without(piece)) {
      const int lost = fighters_[other].full_life - fighters_[other].life;
      if (lost > deepest_wound) {
        deepest_wound = lost;
        neediest = {};
      }
      if (lost == deepest_wound) {
        neediest.insert(other);
      }
    }
    if (neediest.empty()) {
      return;
    }
    const int patient = field_.nearest_of(piece, neediest);
    const int given = std::min(deepest_wound, fighters_[piece].power * 1000);
    fighters_[patient].life += given;
    ++fighters_[piece].count;
    record(patient, [&](Track& track) { track.add_hit(now_, fighters_[patient].life); });
    record(piece, [&](Track& track) { track.healed += given; });
    record_feat(piece, PieceSet::of(patient));
  }

  /// In the order of choosing. Enemies may tie, so `act` must not touch what the other side's does.
  template <class Act>
  void in_turn(PieceSet pieces, Act act) {
    while (!pieces.empty()) {
      int first = *pieces.begin();
      for (const int piece : pieces) {
        first = field_.turn_to_choose(piece) < field_.turn_to_choose(first) ? piece : first;
      }
      pieces.erase(first);
      act(first);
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
      if (now_ < fighters_[piece].stunned_until) {
        keep_busy(piece, fighters_[piece].stunned_until - now_);
        continue;
      }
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

  void record_feat(int piece, PieceSet targets, int ticks = 0, std::optional<Cell> cell = {}) {
    record(piece, [&](Track& track) {
      track.feats.push_back({now_, now_ + ticks, {}, cell});
      for (const int target : targets) {
        track.feats.back().targets.push_back(target);
      }
    });
  }

  Field field_;
  std::array<Fighter, most_pieces> fighters_{};
  std::array<Walker, most_pieces> walkers_{};
  /// The pieces that choose on this tick.
  PieceSet idle_;
  /// Idle pieces that need not choose again until the field changes.
  PieceSet waiting_;
  PieceSet attacking_;
  // What the hits of this tick leave to be done.
  PieceSet falling_;
  PieceSet enraged_;
  PieceSet stunned_;
  PieceSet mending_;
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
