#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "base/json_array.hpp"
#include "frontends/python/rehearsal.hpp"

namespace tabuleiro::python {
namespace {

constexpr std::string_view contradiction = "does not agree with the rest of the table";

Setup read_setup(const JsonField& options, const GameInfo& info) {
  Setup chosen;
  for (const std::string& name : options.keys()) {
    chosen[name] = options[name].text();
  }
  Result<Setup> setup = complete_setup(info, std::move(chosen));
  options.expect(setup.has_value(), setup ? "" : "is wrong: " + setup.error().message);
  return std::move(*setup);
}

/// As the table's receiver sees it, or as `asker` does if the table does not say who that is.
Sighting read_sighting(const JsonField& table, const GameInfo& info, Viewer asker) {
  Sighting seen{.setup = read_setup(table["options"], info), .view = table["view"]};
  if (const std::optional<JsonField> start = table.find("start")) {
    seen.start = start->text();
    start->expect(seen.start.empty() || !(info.chance || info.hidden), "must be empty");
  }
  const std::vector<JsonField> actions = table["log"].items();
  const std::vector<JsonField> seats = table["log_seats"].items(actions.size());
  for (std::size_t index = 0; index < actions.size(); ++index) {
    seen.log.push_back({seats[index].number(0, info.seats - 1), actions[index].text()});
  }
  if (const std::optional<JsonField> mine = table.find("mine")) {
    for (const JsonField& own : mine->items()) {
      seen.viewer.insert(own["seat"].number(0, info.seats - 1));
    }
  } else {
    seen.viewer = asker;
  }
  return seen;
}

/// A table that waits, or that was resigned, has nobody to act whatever its position.
void expect_same_turn(const JsonField& table, const Match& match) {
  const std::optional<JsonField> status = table.find("status");
  if (status && status->text() == "playing") {
    table["to_act"].expect_like(array_of(match.to_act().list()), contradiction);
  }
}

}  // namespace

Result<Rehearsal> Rehearsal::agreeing_with(const GameKind& kind, const Sighting& seen,
                                           const Seed& seed) {
  auto guess = kind.imagine(seen, seed);
  if (!guess) {
    return refuse(guess.error());
  }
  Rehearsal game({&kind, seen.setup, seen.start}, std::move(guess->start));
  for (const auto& [seat, action] : std::span(seen.log).first(guess->logged)) {
    const std::optional<std::string> canonical = kind.canonical(action);
    if (!canonical) {
      return refuse(codes::bad_notation, "table.log: " + bad_notation(kind.info()).message);
    }
    game.note(seat, *canonical, Disclosure::open);
  }
  for (const auto& [seat, action] : guess->actions) {
    if (const Result<> played = game.play(seat, action); !played) {
      return refuse(played.error().code, "table.log: " + played.error().message);
    }
  }
  return game;
}

Result<Rehearsal> Rehearsal::imagine(const Catalogue& catalogue, const boost::json::value& table,
                                     Viewer viewer, const Seed& seed) {
  const JsonField root(table, "table");
  const auto imagined = [&]() -> Result<Rehearsal> {
    const Result<const GameKind*> kind = catalogue.find(root["game"].text());
    if (!kind) {
      return refuse(kind.error());
    }
    for (const Seat seat : viewer.list()) {
      root.expect(seat < (*kind)->info().seats, fmt::format("has no seat {}", seat));
    }
    Sighting seen = read_sighting(root, (*kind)->info(), viewer);
    Result<Rehearsal> game = agreeing_with(**kind, seen, seed);
    if (!game) {
      return game;
    }
    const Match& match = game->match();
    seen.view.expect_like(match.view(seen.viewer), contradiction);
    expect_same_turn(root, match);
    if (seen.viewer == viewer) {
      return game;
    }
    for (const Seat seat : viewer.list()) {
      root.expect(seen.viewer.contains(seat) || match.view({seat}) == match.view({}),
                  fmt::format("was not sent to seat {}, so it lacks what that seat sees", seat));
    }
    // The table may show more than `viewer` sees, as it does at a shared screen.
    seen.viewer = viewer;
    return agreeing_with(**kind, seen, seed);
  };
  return read_json(imagined).and_then([](Result<Rehearsal> game) { return game; });
}

}  // namespace tabuleiro::python
