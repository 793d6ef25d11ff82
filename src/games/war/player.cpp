#include "games/war/player.hpp"

#include <algorithm>
#include <iterator>

namespace tabuleiro::war {
namespace {

bool has_nothing_to_place(const Player& player, const Shop& shop) {
  const auto affordable = [&](Kind kind) { return shop.figures()[kind].price <= player.gold; };
  return player.hand == Hand{} && std::ranges::none_of(shop.offers, affordable);
}

bool make_a_pair(const std::optional<HandPiece>& one, const std::optional<HandPiece>& other) {
  return one && other && one->kind == other->kind && !one->star && !other->star;
}

}  // namespace

Income Shop::income() const {
  return is_legends() ? Income{2, 3, 4} : Income{1, 2, 3};
}

std::optional<int> Shop::offer_of(Kind kind) const {
  const int offer = static_cast<int>(std::ranges::find(offers, kind) - offers.begin());
  return offer < offer_count ? std::optional(offer) : std::nullopt;
}

bool Player::may(const Action& action, const Shop& shop) const {
  if (ready) {
    return false;
  }
  const std::optional<HandPiece>& piece = hand[action.index];
  switch (action.verb) {
    case Verb::buy:
      return gold >= shop.figures()[shop.offers[action.index]].price && first_empty_slot();
    case Verb::sell:
      return piece && !piece->cell;
    case Verb::place:
      return piece && !piece->cell && is_in_zone(side, action.cell) && !has_piece_on(action.cell);
    case Verb::withdraw:
      return piece && piece->cell;
    case Verb::reroll:
      return shop.is_legends() && gold >= reroll_price && rerolls < most_rerolls;
    case Verb::merge:
      return shop.is_legends() && action.index != action.other &&
             make_a_pair(piece, hand[action.other]);
    case Verb::ready:
      break;
  }
  return !army().empty() || has_nothing_to_place(*this, shop);
}

std::vector<Action> Player::legal_actions(const Shop& shop) const {
  std::vector<Action> legal;
  const auto consider = [&](const Action& action) {
    if (may(action, shop)) {
      legal.push_back(action);
    }
  };
  // Placements come last, because a refusal lists only the first few legal actions.
  consider(Action::ready());
  for (int offer = 0; offer < offer_count; ++offer) {
    consider(Action::buy(offer));
  }
  consider(Action::reroll());
  std::ranges::copy(legal_merges(shop), std::back_inserter(legal));
  for (int slot = 0; slot < hand_size; ++slot) {
    consider(Action::sell(slot));
    consider(Action::withdraw(slot));
  }
  for (int slot = 0; slot < hand_size; ++slot) {
    if (!hand[slot] || hand[slot]->cell) {
      continue;
    }
    for (int cell = 0; cell < zone_depth * board_size; ++cell) {
      consider(Action::place(slot, cell_at_depth(side, cell / board_size, cell % board_size)));
    }
  }
  return legal;
}

std::vector<Action> Player::legal_merges(const Shop& shop) const {
  std::vector<Action> merges;
  for (int kept = 0; kept < hand_size && shop.is_legends(); ++kept) {
    for (int emptied = 0; emptied < hand_size; ++emptied) {
      if (may(Action::merge(kept, emptied), shop)) {
        merges.push_back(Action::merge(kept, emptied));
      }
    }
  }
  return merges;
}

void Player::perform(const Action& action, const Shop& shop) {
  switch (action.verb) {
    case Verb::buy:
      gold -= shop.figures()[shop.offers[action.index]].price;
      hand[*first_empty_slot()] = HandPiece{shop.offers[action.index]};
      break;
    case Verb::sell:
      gold += shop.figures()[hand[action.index]->kind].with_star(hand[action.index]->star).sale;
      hand[action.index].reset();
      break;
    case Verb::place:
      hand[action.index]->cell = action.cell;
      break;
    case Verb::withdraw:
      hand[action.index]->cell.reset();
      break;
    case Verb::reroll:
      gold -= reroll_price;
      ++rerolls;
      break;
    case Verb::merge:
      hand[action.index]->star = true;
      hand[action.other].reset();
      break;
    case Verb::ready:
      ready = true;
      break;
  }
}

std::optional<int> Player::first_empty_slot() const {
  for (int slot = 0; slot < hand_size; ++slot) {
    if (!hand[slot]) {
      return slot;
    }
  }
  return std::nullopt;
}

bool Player::has_piece_on(Cell cell) const {
  return std::ranges::any_of(hand, [&](const auto& piece) { return piece && piece->cell == cell; });
}

Army Player::army() const {
  Army placed;
  for (const auto& piece : hand) {
    if (piece && piece->cell) {
      placed.push_back({piece->kind, *piece->cell, piece->star});
    }
  }
  return placed;
}

}  // namespace tabuleiro::war
