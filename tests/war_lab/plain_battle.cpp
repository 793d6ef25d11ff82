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
      for (const auto& [kind, cell] : armies[side]) {
        const int number = static_cast<int>(pieces_.size());
        Track* track = timeline != nullptr ? &(*timeline)[number] : nullptr;
        pieces_.push_back({number, track, figures[kind], side, cell, figures[kind].full_life()});
      }
    }
  }

  BattleResult run() {
    for (;; ++now_) {
      arrive();
      strike();
      land();
      fall();
      if (end()) {
        return result_;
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
      if (piece.card.weapon == Weapon::melee) {
        hit(piece, *piece.target);
        continue;
      }
      const int k = piece.card.flight_ticks_per_cell;
      int f = 0;
      while (f * f < k * k * distance_squared(piece.cell, piece.target->cell)) {
        ++f;
      }
      projectiles_.push_back({now_ + f, &piece, piece.target});
      if (piece.track != nullptr) {
        piece.track->shots.push_back({now_, now_ + f, piece.target->number});
      }
    }
  }

  void land() {
    for (const auto& [due, shooter, target] : projectiles_) {
      if (due == now_ && target->doing != Doing::fallen) {
        hit(*shooter, *target);
      }
    }
    std::erase_if(projectiles_, [&](const Projectile& each) { return each.due == now_; });
  }

  void hit(const Piece& attacker, Piece& target) const {
    target.life -= attacker.card.damage * (1000 - target.card.endurance);
    if (target.track != nullptr) {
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
    const auto turn = [](const Piece* piece) {
      return std::pair(-depth(piece->side, piece->cell), piece->cell.y);
    };
    std::vector<Piece*> idle;
    for (Piece& piece : pieces_) {
      if (piece.doing == Doing::idle) {
        idle.push_back(&piece);
      }
    }
    std::ranges::sort(idle, {}, turn);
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
      piece.target = nearest_enemy(piece);
    }
    if (piece.reaches(piece.target->cell)) {
      piece.doing = Doing::attacking;
      piece.due = now_ + piece.card.attack_ticks();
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

  Piece* nearest_enemy(const Piece& piece) {
    const auto rank = [&](const Piece& other) {
      return std::tuple(!other.is_enemy_of(piece), distance_squared(piece.cell, other.cell),
                        depth(piece.side, other.cell), other.cell.y);
    };
    return &*std::ranges::min_element(pieces_, {}, rank);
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
