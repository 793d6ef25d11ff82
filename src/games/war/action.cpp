#include "games/war/action.hpp"

#include <vector>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "games/war/battle.hpp"

namespace tabuleiro::war {
namespace {

/// For each number that follows `verb`, how many values it may take.
std::vector<int> bounds_after(Verb verb) {
  switch (verb) {
    case Verb::buy:
      return {offer_count};
    case Verb::sell:
    case Verb::withdraw:
      return {hand_size};
    case Verb::place:
      return {hand_size, board_size, board_size};
    case Verb::merge:
      return {hand_size, hand_size};
    case Verb::ready:
    case Verb::reroll:
      break;
  }
  return {};
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text = trim(text.substr(word.size()));
  return word;
}

}  // namespace

std::optional<Action> parse_action(std::string_view text) {
  const std::string word(take_word(text));
  const auto verb = enum_named<Verb>(word);
  // The lookup stops at a NUL, so it would read "ready\0x" as a verb.
  if (!verb || word != name_of(*verb)) {
    return std::nullopt;
  }
  std::array<int, 3> numbers{};
  std::size_t count = 0;
  for (const int bound : bounds_after(*verb)) {
    const auto number = parse_natural(take_word(text));
    if (!number || *number >= bound) {
      return std::nullopt;
    }
    numbers[count++] = *number;
  }
  if (!text.empty()) {
    return std::nullopt;
  }
  if (verb == Verb::merge) {
    return Action::merge(numbers[0], numbers[1]);
  }
  return Action{*verb, numbers[0], {numbers[1], numbers[2]}};
}

std::string notate_action(const Action& action) {
  if (!action.handles_a_piece()) {
    return name_of(action.verb);
  }
  if (action.verb == Verb::merge) {
    return fmt::format("merge {} {}", action.index, action.other);
  }
  if (action.verb == Verb::place) {
    return fmt::format("place {} {} {}", action.index, action.cell.x, action.cell.y);
  }
  return fmt::format("{} {}", name_of(action.verb), action.index);
}

}  // namespace tabuleiro::war
