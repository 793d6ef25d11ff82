#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <boost/describe/enum.hpp>

#include "games/war/board.hpp"

namespace tabuleiro::war {

inline constexpr int offer_count = 3;

enum class Verb { buy, sell, place, withdraw, ready, reroll, merge };
BOOST_DESCRIBE_ENUM(Verb, buy, sell, place, withdraw, ready, reroll, merge)

struct Action {
  Verb verb = Verb::ready;
  /// The offer to buy, or the slot to sell, place, withdraw or merge into.
  int index = 0;
  /// Where to place.
  Cell cell;
  /// The slot that a merge empties.
  int other = 0;

  static Action buy(int offer) { return {Verb::buy, offer}; }
  static Action sell(int slot) { return {Verb::sell, slot}; }
  static Action place(int slot, Cell to) { return {Verb::place, slot, to}; }
  static Action withdraw(int slot) { return {Verb::withdraw, slot}; }
  static Action ready() { return {}; }
  static Action reroll() { return {Verb::reroll}; }
  static Action merge(int kept, int emptied) { return {Verb::merge, kept, {}, emptied}; }

  bool handles_a_piece() const { return verb != Verb::ready && verb != Verb::reroll; }

  bool operator==(const Action&) const = default;
};

/// Nothing unless `text` is a verb and its numbers, each naming an offer, slot or cell that exists.
std::optional<Action> parse_action(std::string_view text);
std::string notate_action(const Action& action);

}  // namespace tabuleiro::war
