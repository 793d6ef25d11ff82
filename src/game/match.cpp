#include "game/match.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tabuleiro::inline game {

Result<Setup> complete_setup(const GameInfo& info, Setup chosen) {
  for (const auto& [name, value] : chosen) {
    const auto option = std::ranges::find(info.options, name, &OptionInfo::name);
    if (option == info.options.end()) {
      return refuse(codes::bad_request, fmt::format("{} has no option \"{}\"", info.id, name));
    }
    if (std::ranges::find(option->values, value) == option->values.end()) {
      return refuse(codes::bad_request, fmt::format("option \"{}\" must be one of: {}", name,
                                                    fmt::join(option->values, ", ")));
    }
  }
  for (const OptionInfo& option : info.options) {
    chosen.try_emplace(option.name, option.values.front());
  }
  return chosen;
}

Refusal bad_notation(const GameInfo& info) {
  return {codes::bad_notation, fmt::format("an action in {} is {}", info.id, info.notation)};
}

Refusal illegal_action(std::string_view action, const std::vector<std::string>& legal) {
  constexpr std::size_t most_listed = 12;
  const auto listed = std::span(legal).first(std::min(legal.size(), most_listed));
  return {codes::illegal_action,
          fmt::format("\"{}\" is not legal now; the legal actions are {}{}", action,
                      fmt::join(listed, ", "), listed.size() < legal.size() ? ", ..." : "")};
}

}  // namespace tabuleiro::inline game
