#include "war_lab/plain_battle.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace tabuleiro::war {
namespace {

class PlainBattle {
public:
  PlainBattle(const FigureTable& figures, const Armies& armies, Timeline* timeline) {
    if (timeline != nullptr) {
      timeline->assign(armies[blue].size() + armies[red].size(), {});
    }
    for (const Seat side : sides) {
      for (const auto& [kind, cell, star] : armies[side]) {
        const int number = static_cast<int>(pieces_.size());
        Track* track = timeline != nullptr ? &(*timeline)[number] : nullptr;
        const Figures card = figures[kind].with_star(star);
        pieces_.push_back({number, track, card, side, cell, card.full_life()});
      }
    }
  }

  BattleResult run() {
    for (;; ++now_) {
      arrive();
      strike();
      land();
      fall();
      rage_and_reel();
      mend();
      if (end()) {
        return result_;
      }
      if (now_ == 0) {
        take_off();
      }
      choose();
    }
  }

private:
  enum class Doing { idle, stepping, attacking, fallen };

  struct Piece {
    int number = 0;
    Track* track = nullptr;
    Figures card;
    Seat side = blue;
    Cell cell;
    int life = 0;
    Doing doing = Doing::idle;
    int due = 0;
    Cell reserved;
    Piece* target = nullptr;
    std::optional<Cell> previous;
    int attacks = 0;
    int last_attack = -1;
    int mends = 0;
    int stunned_until = 0;
    bool rages = false;

    bool is_enemy_of(const Piece& other) const {
      return side != other.side && doing != Doing::fallen;
    }
    bool reaches(Cell other) const {
      return distance_squared(cell, other) <= card.range * card.range;
    }
  };

  struct Projectile {
    int due = 0;
    Piece* shooter = nullptr;
    Piece* target = nullptr;
  };

  static std::pair<int, int> turn(const Piece* piece) {
    return {-depth(piece->side, piece->cell), piece->cell.y};
  }

  template <class Test>
  std::vector<Piece*> in_turn(Test passes) {
    std::vector<Piece*> found;
    for (Piece& piece : pieces_) {
      if (passes(piece)) {
        found.push_back(&piece);
      }
    }
    std::ranges::sort(found, {}, turn);
    return found;
  }

  /// Null if no piece passes.
  template <class Test>
  Piece* nearest(const Piece& piece, Test passes) {
    Piece& found = *std::ranges::min_element(pieces_, {}, [&](const Piece& other) {
      return std::tuple(!passes(other), distance_squared(piece.cell, other.cell),
                        depth(piece.side, other.cell), other.cell.y);
    });
    return passes(found) ? &found : nullptr;
  }

  void arrive() {
    for (Piece& piece : pieces_) {
      if (piece.doing == Doing::stepping && piece.due == now_) {
        piece.previous = piece.cell;
        piece.cell = piece.reserved;
        piece.doing = Doing::idle;
      }
    }
  }

  void strike() {
    for (Piece& piece : pieces_) {
      if (piece.doing != Doing::attacking || piece.due != now_) {
        continue;
      }
      piece.doing = Doing::idle;
      ++piece.attacks;
      piece.last_attack = now_;
      if (piece.card.weapon == Weapon::melee) {
        hit(piece, *piece.target);
      } else {
        shoot(piece, *piece.target);
      }
      if (piece.card.ability == Ability::volley && piece.attacks % piece.card.power == 0) {
        volley(piece);
      } else if (piece.card.ability == Ability::pierce) {
        pierce(piece);
      } else if (piece.card.ability == Ability::stun) {
        piece.target->stunned_until = now_ + piece.card.power;
        note(piece, {now_, now_ + piece.card.power, {piece.target->number}});
      }
    }
  }

  void shoot(Piece& piece, Piece& target) {
    const int k = piece.card.flight_ticks_per_cell;
    int f = 0;
    while (f * f < k * k * distance_squared(piece.cell, target.cell)) {
      ++f;
    }
    // The latest goes first, as `fight` lists two bursts of one tick.
    projectiles_.insert(projectiles_.begin(), {now_ + f, &piece, &target});
    if (piece.track != nullptr) {
      piece.track->shots.push_back({now_, now_ + f, target.number});
    }
  }

  void volley(Piece& piece) {
    Piece* const second = nearest(piece, [&](const Piece& other) {
      return other.is_enemy_of(piece) && &other != piece.target && piece.reaches(other.cell);
    });
    if (second != nullptr) {
      shoot(piece, *second);
      note(piece, {now_, now_, {second->number}});
    }
  }

  void pierce(Piece& piece) {
    const auto sign = [](int number) { return number == 0 ? 0 : number / std::abs(number); };
    const Cell at = piece.target->cell;
    const Cell way{sign(at.x - piece.cell.x), sign(at.y - piece.cell.y)};
    Piece* const behind = nearest(piece, [&](const Piece& other) {
      return other.is_enemy_of(piece) && (other.cell == Cell{at.x + way.x, at.y + way.y} ||
                                          other.cell == Cell{at.x + 2 * way.x, at.y + 2 * way.y});
    });
    if (behind != nullptr) {
      hit(piece, *behind, piece.card.power);
      note(piece, {now_, now_, {behind->number}});
    }
  }

  void burst(const Piece& wizard, const Piece& target) {
    Track::Feat feat{now_, now_, {}, target.cell};
    for (Piece& other : pieces_) {
      if (other.is_enemy_of(wizard) && &other != &target &&
          std::abs(other.cell.x - target.cell.x) <= 1 &&
          std::abs(other.cell.y - target.cell.y) <= 1) {
        hit(wizard, other, wizard.card.power);
        feat.targets.push_back(other.number);
      }
    }
    note(wizard, feat);
  }

  void rage_and_reel() {
    for (Piece& piece : pieces_) {
      if (piece.doing != Doing::fallen && piece.card.ability == Ability::rage && !piece.rages &&
          2 * piece.life < piece.card.full_life()) {
        piece.rages = true;
        note(piece, {now_, now_});
      }
      if (now_ < piece.stunned_until) {
        piece.target = nullptr;
        piece.doing = piece.doing == Doing::attacking ? Doing::idle : piece.doing;
        cut_attack(piece);
      }
    }
  }

  void mend() {
    const auto lacks = [](const Piece& piece) { return piece.card.full_life() - piece.life; };
    const auto mends_now = [&](const Piece& piece) {
      return piece.card.ability == Ability::mend && piece.doing != Doing::fallen &&
             piece.last_attack == now_ && piece.mends < most_mends;
    };
    for (Piece* healer : in_turn(mends_now)) {
      const auto is_wounded_friend = [&](const Piece& other) {
        return other.side == healer->side && &other != healer && other.doing != Doing::fallen &&
               lacks(other) > 0;
      };
      Piece* const patient = nearest(*healer, [&](const Piece& one) {
        return is_wounded_friend(one) && std::ranges::none_of(pieces_, [&](const Piece& other) {
                 return is_wounded_friend(other) && lacks(other) > lacks(one);
               });
      });
      if (patient == nullptr) {
        continue;
      }
      const int given = std::min(lacks(*patient), 1000 * healer->card.power);
      patient->life += given;
      ++healer->mends;
      note(*healer, {now_, now_, {patient->number}});
      if (healer->track != nullptr) {
        healer->track->healed += given;
        patient->track->add_hit(now_, patient->life);
      }
    }
  }

  void take_off() {
    const auto flies = [](const Piece& piece) { return piece.card.ability == Ability::flight; };
    for (Piece* harpy : in_turn(flies)) {
      std::array<Cell, board_size * board_size> cells;
      for (int cell = 0; cell < board_size * board_size; ++cell) {
        cells[cell] = {cell / board_size, cell % board_size};
      }
      harpy->reserved = std::ranges::min(cells, {}, [&](Cell cell) {
        return std::tuple(!is_free(cell), -depth(harpy->side, cell),
                          std::abs(cell.y - harpy->cell.y), cell.y);
      });
      harpy->doing = Doing::stepping;
      harpy->due = harpy->card.power;
      note(*harpy, {0, harpy->due, {}, harpy->reserved});
    }
  }

  static void note(const Piece& piece, const Track::Feat& feat) {
    if (piece.track != nullptr) {
      piece.track->feats.push_back(feat);
    }
  }

  void land() {
    for (const auto& [due, shooter, target] : projectiles_) {
      if (due == now_ && target->doing != Doing::fallen) {
        hit(*shooter, *target);
        if (shooter->card.ability == Ability::burst) {
          burst(*shooter, *target);
        }
      }
    }
    std::erase_if(projectiles_, [&](const Projectile& each) { return each.due == now_; });
  }

  void hit(const Piece& attacker, Piece& target, int percent = 100) const {
    int removed = attacker.card.damage * (1000 - target.card.endurance) * percent / 100;
    const bool blocks =
        target.card.ability == Ability::shield && attacker.card.weapon != Weapon::melee;
    removed -= blocks ? removed * target.card.power / 100 : 0;
    target.life -= removed;
    if (target.track != nullptr) {
      if (blocks) {
        target.track->add_block(now_);
      }
      attacker.track->dealt += removed;
      target.track->taken += removed;
      target.track->add_hit(now_, target.life);
    }
  }

  void fall() {
    for (Piece& piece : pieces_) {
      if (piece.doing != Doing::fallen && piece.life <= 0) {
        piece.doing = Doing::fallen;
        result_.bounty[opponent_of(piece.side)] += piece.card.bounty;
        cut_attack(piece);
        if (piece.track != nullptr) {
          piece.track->fall = now_;
        }
      }
    }
    for (Piece& piece : pieces_) {
      if (piece.target != nullptr && piece.target->doing == Doing::fallen) {
        piece.target = nullptr;
        if (piece.doing == Doing::attacking) {
          piece.doing = Doing::idle;
          cut_attack(piece);
        }
      }
    }
  }

  void cut_attack(const Piece& piece) const {
    if (piece.track != nullptr) {
      piece.track->cut_attack(now_);
    }
  }

  bool end() {
    BySide<int> life{};
    for (const Piece& piece : pieces_) {
      life[piece.side] += piece.doing == Doing::fallen ? 0 : piece.life;
    }
    if (life[blue] > 0 && life[red] > 0 && now_ < time_limit) {
      return false;
    }
    for (const Piece& piece : pieces_) {
      cut_attack(piece);
    }
    result_.last_tick = now_;
    result_.life = life;
    for (const Seat side : sides) {
      if (life[side] > life[opponent_of(side)]) {
        result_.winner = side;
      }
    }
    return true;
  }

  void choose() {
    const std::vector<Piece*> idle = in_turn([&](const Piece& piece) {
      return piece.doing == Doing::idle && now_ >= piece.stunned_until;
    });
    for (std::size_t next = 0; next < idle.size(); ++next) {
      Piece* const first = idle[next];
      const Piece chosen = after_choosing(*first);
      if (next + 1 < idle.size() && turn(idle[next + 1]) == turn(first)) {
        Piece* const second = idle[++next];
        *second = after_choosing(*second);
      }
      *first = chosen;
    }
  }

  Piece after_choosing(Piece piece) {
    if (piece.target == nullptr || !piece.reaches(piece.target->cell)) {
      piece.target = nearest(piece, [&](const Piece& other) { return other.is_enemy_of(piece); });
    }
    if (piece.reaches(piece.target->cell)) {
      piece.doing = Doing::attacking;
      piece.due = now_ + (piece.rages ? piece.card.power : piece.card.attack_ticks());
      piece.previous.reset();
      if (piece.track != nullptr) {
        piece.track->add_attack(now_, piece.due, piece.target->number);
      }
      return piece;
    }
    const Cell heading = piece.target->cell;
    piece.target = nullptr;
    const bool holds = std::ranges::any_of(pieces_, [&](const Piece& other) {
      return other.is_enemy_of(piece) && other.doing == Doing::stepping &&
             piece.reaches(other.reserved);
    });
    if (!holds) {
      step(piece, heading);
    }
    return piece;
  }

  void step(Piece& piece, Cell heading) const {
    const int dx = heading.x - piece.cell.x;
    const int dy = heading.y - piece.cell.y;
    const Cell h{dx == 0 ? forward(piece.side) : dx / std::abs(dx), 0};
    const Cell v{0, dy == 0 ? 1 : dy / std::abs(dy)};
    const Cell first = std::abs(dx) > std::abs(dy) ? h : v;
    const Cell second = first == h ? v : h;
    for (const Cell way : {first, second, Cell{-second.x, -second.y}, Cell{-first.x, -first.y}}) {
      const Cell cell{piece.cell.x + way.x, piece.cell.y + way.y};
      if (is_free(cell) && cell != piece.previous) {
        piece.doing = Doing::stepping;
        piece.due = now_ + piece.card.step_ticks();
        piece.reserved = cell;
        if (piece.track != nullptr) {
          piece.track->steps.push_back({now_, cell});
        }
        return;
      }
    }
    piece.previous.reset();
  }

  bool is_free(Cell cell) const {
    return is_on_board(cell) && std::ranges::none_of(pieces_, [&](const Piece& piece) {
             return (piece.doing != Doing::fallen && piece.cell == cell) ||
                    (piece.doing == Doing::stepping && piece.reserved == cell);
           });
  }

  std::vector<Piece> pieces_;
  std::vector<Projectile> projectiles_;
  int now_ = 0;
  BattleResult result_;
};

}  // namespace

BattleResult fight_plainly(const FigureTable& figures, const Armies& armies, Timeline* timeline) {
  return PlainBattle(figures, armies, timeline).run();
}

}  // namespace tabuleiro::war
