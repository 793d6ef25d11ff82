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

bool Plan::sell(Kind kind) {
  const auto slot = unplaced_slot_of(kind);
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
    place(unplaced_slot_of(placement.kind).value(), placement.cell);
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

std::optional<int> Plan::unplaced_slot_of(Kind kind) const {
  for (int slot = 0; slot < hand_size; ++slot) {
    if (player_.hand[slot] == HandPiece{kind}) {
      return slot;
    }
  }
  return std::nullopt;
}

}  // namespace tabuleiro::war
