#include "game/match.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/sighting.hpp"

namespace tabuleiro::inline game {
namespace {

Result<Played> play_listed(Match& match, const StartingPosition::Action& action) {
  const std::vector<Seat> to_act = match.to_act().list();
  if (!action.seat && to_act.size() > 1) {
    return refuse(codes::bad_request, "several seats are to act, so the action must name its seat");
  }
  return match.play(action.seat.value_or(to_act.empty() ? 0 : to_act.front()), action.text);
}

}  // namespace

Result<std::unique_ptr<Match>> GameKind::start_from(const StartingPosition& position) const {
  const Result<Setup> setup = complete_setup(info(), position.setup);
  if (!setup) {
    return refuse(setup.error());
  }
  Result<std::unique_ptr<Match>> match =
      position.board.empty() ? start(*setup, position.seed) : set_up(position.board, position.seed);
  for (std::size_t done = 0; match && done < position.actions.size(); ++done) {
    if (const Result<Played> played = play_listed(**match, position.actions[done]); !played) {
      return refuse(played.error().code,
                    fmt::format("action {}: {}", done + 1, played.error().message));
    }
  }
  return match;
}

std::vector<std::string> GameKind::random_opening(const Seed& seed) const {
  if (even_openings().empty()) {
    return {};
  }
  std::istringstream actions{std::string(Chance(seed).pick(even_openings()))};
  return {std::istream_iterator<std::string>(actions), {}};
}

Result<Guesswork<std::unique_ptr<Match>>> GameKind::imagine(const Sighting& seen,
                                                            const Seed& seed) const {
  // With no chance and no secret, the log tells all.
  return start_from({seen.setup, seed, seen.start}).map([&](std::unique_ptr<Match> match) {
    return Guesswork<std::unique_ptr<Match>>{.start = std::move(match), .actions = seen.log};
  });
}

Result<std::unique_ptr<Match>> GameKind::set_up(std::string_view /*board*/,
                                                const Seed& /*seed*/) const {
  return refuse(codes::bad_request,
                fmt::format("{} has no set-up boards; give the actions that lead to the position",
                            info().id));
}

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
