#include "games/war/plan.hpp"

#include <numeric>

namespace tabuleiro::war {

Muster muster_of(const Hand& hand) {
  Muster muster;
  for (const auto& piece : hand) {
    if (piece) {
      ++muster[piece->kind];
    }
  }
  return muster;
}

int piece_count(const Muster& muster) {
  return std::accumulate(muster.values.begin(), muster.values.end(), 0);
}

int price_of(const Muster& muster, const FigureTable& figures) {
  int price = 0;
  for (const Kind kind : kinds) {
    price += muster[kind] * figures[kind].price;
  }
  return price;
}

int price_of(const Army& army, const FigureTable& figures) {
  int price = 0;
  for (const Placement& piece : army) {
    price += figures[piece.kind].with_star(piece.star).price;
  }
  return price;
}

Plan::Plan(const Player& player, const Shop& shop) : player_(player), shop_(shop) {
  // A guess at an opponent who is ready starts from the same hand as any other.
  player_.ready = false;
  for (int slot = 0; slot < hand_size; ++slot) {
    attempt(Action::withdraw(slot));
  }
}

bool Plan::buy(Kind kind) {
  const auto offer = shop_.offer_of(kind);
  return offer && attempt(Action::buy(*offer));
}

bool Plan::sell(Kind kind, bool star) {
  const auto slot = unplaced_slot_of(kind, star);
  return slot && attempt(Action::sell(*slot));
}

bool Plan::place(int slot, Cell cell) {
  return attempt(Action::place(slot, cell));
}

void Plan::buy_all(std::span<const Kind> preference) {
  for (const Kind kind : preference) {
    while (buy(kind)) {
    }
  }
}

bool Plan::trade_for(const Muster& wanted) {
  const Muster held = muster_of(player_.hand);
  for (const Kind kind : kinds) {
    for (int count = held[kind]; count > wanted[kind]; --count) {
      sell(kind);
    }
  }
  for (const Kind kind : kinds) {
    for (int count = held[kind]; count < wanted[kind]; ++count) {
      buy(kind);
    }
  }
  return muster_of(player_.hand) == wanted;
}

void Plan::deploy(const Army& army) {
  for (const Placement& placement : army) {
    place(unplaced_slot_of(placement.kind, placement.star).value(), placement.cell);
  }
}

std::vector<Action> Plan::finish() const {
  std::vector<Action> actions = actions_;
  actions.push_back(Action::ready());
  return actions;
}

bool Plan::attempt(const Action& action) {
  if (!player_.may(action, shop_)) {
    return false;
  }
  player_.perform(action, shop_);
  actions_.push_back(action);
  return true;
}

std::optional<int> Plan::unplaced_slot_of(Kind kind, bool star) const {
  for (int slot = 0; slot < hand_size; ++slot) {
    if (player_.hand[slot] == HandPiece{kind, std::nullopt, star}) {
      return slot;
    }
  }
  return std::nullopt;
}

void buy_default_hand(Plan& plan) {
  plan.buy_all(std::array{Kind::archer, Kind::knight, Kind::orc, Kind::wizard});
  plan.buy_all(kinds);
  constexpr int gold_to_trade = 3;
  const Player& player = plan.player();
  while (!player.first_empty_slot() && plan.shop().offer_of(Kind::orc) &&
         player.gold >= gold_to_trade && plan.sell(Kind::knight)) {
    plan.buy(Kind::orc);
  }
}

void place_in_ranks(Plan& plan) {
  constexpr std::array rows{4, 5, 3, 6, 2, 7, 1, 8};
  const Player& player = plan.player();
  for (int slot = 0; slot < hand_size; ++slot) {
    if (!player.hand[slot]) {
      continue;
    }
    const bool melee = plan.shop().figures()[player.hand[slot]->kind].weapon == Weapon::melee;
    for (const int row : rows) {
      if (plan.place(slot, cell_at_depth(player.side, melee ? 2 : 1, row))) {
        break;
      }
    }
  }
}

}  // namespace tabuleiro::war
