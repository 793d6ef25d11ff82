#include "app/shown_game.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "base/text.hpp"
#include "table/record_file.hpp"
#include "terminal/board.hpp"

namespace tabuleiro::app {
namespace {

Result<ShownGame> from_record(const GameKind& kind, const Table& table) {
  const TableView view = view_of(table, nobody);
  if (view.game != kind.info().id) {
    return refuse(codes::bad_request,
                  fmt::format("this is a record of {}, not of {}", view.game, kind.info().id));
  }
  ShownGame game{.kind = &kind, .start = view.start, .log = view.log, .view = view.position};
  for (const Occupant& occupant : view.seats) {
    const bool is_nameless_bot = occupant.kind == OccupantKind::bot && occupant.name.empty();
    game.names.push_back(is_nameless_bot ? fmt::format("Bot {}", occupant.bot_level)
                                         : occupant.name);
  }
  game.outcome = view.conclusion->outcome;
  game.ending = view.conclusion->ending;
  return game;
}

ShownGame from_transcript(const GameKind& kind, const Transcript& transcript) {
  const std::vector<Position> positions = kind.analyst()->replay(transcript.line).value();
  const Position& last = positions.back();
  ShownGame game{.kind = &kind,
                 .start = transcript.line.start,
                 .names = {transcript.names.begin(), transcript.names.end()},
                 .view = grid_json(last.view),
                 .to_act = last.view.mover ? SeatSet{*last.view.mover} : SeatSet{},
                 .outcome = last.outcome};
  for (const std::string& action : transcript.line.log) {
    game.log.push_back({*positions[game.log.size()].view.mover, action});
  }
  return game;
}

/// Of one seat, or of all.
std::vector<std::string> actions_of(const ShownGame& game, std::optional<Seat> seat = {}) {
  std::vector<std::string> actions;
  for (const LoggedAction& logged : game.log) {
    if (!seat || logged.seat == seat) {
      actions.push_back(logged.action);
    }
  }
  return actions;
}

bool counts_discs(const ShownGame& game) {
  return game.kind->analyst() != nullptr && game.kind->analyst()->info().scale == Scale::margin;
}

std::string side_name(const ShownGame& game, Seat seat, bool colour) {
  const std::string side = game.kind->analyst() != nullptr ? terminal::seat_mark(seat, colour)
                                                           : fmt::format("Seat {}", seat);
  return game.names[seat].empty() ? side : fmt::format("{} ({})", side, game.names[seat]);
}

std::string standing_of(const ShownGame& game, bool colour) {
  std::vector<std::string> sides;
  for (const Seat seat : (game.outcome ? game.outcome->winners : game.to_act).list()) {
    sides.push_back(side_name(game, seat, colour));
  }
  if (!game.outcome) {
    return fmt::format("To move: {}\n", fmt::join(sides, ", "));
  }
  const std::string how =
      game.ending == Ending::rules ? "" : fmt::format(", by {}", name_of(game.ending));
  return sides.empty() ? fmt::format("No winner{}\n", how)
                       : fmt::format("Winner: {}{}\n", fmt::join(sides, ", "), how);
}

std::string draw_grid_game(const ShownGame& game, bool colour) {
  const Axes axes = game.kind->analyst()->info().axes;
  const GridView grid = terminal::read_grid(game.view);
  std::string text = terminal::draw_board(
      grid, {.move_input = axes == Axes::numbered_columns ? terminal::MoveInput::column
                                                          : terminal::MoveInput::row_and_column,
             .origin = axes == Axes::numbered_from_zero ? 0 : 1,
             .colour = colour,
             .mark_legal_moves = counts_discs(game) && !game.outcome,
             .letters = axes == Axes::lettered_columns});
  if (!game.log.empty()) {
    text += fmt::format("Moves: {}\n", fmt::join(actions_of(game), " "));
  }
  if (counts_discs(game)) {
    text += fmt::format("Discs: {} {}, {} {}\n", side_name(game, 0, colour),
                        std::popcount(grid.pieces[0]), side_name(game, 1, colour),
                        std::popcount(grid.pieces[1]));
  }
  return text;
}

std::string list_actions_by_seat(const ShownGame& game) {
  std::string text;
  for (Seat seat = 0; seat < std::ssize(game.names); ++seat) {
    text += fmt::format("{}: {}\n", side_name(game, seat, false),
                        fmt::join(actions_of(game, seat), ", "));
  }
  return text;
}

}  // namespace

Result<ShownGame> to_shown_game(const Catalogue& catalogue, const GameKind& kind,
                                const club::study::KeptGame& kept) {
  if (!kept.record.empty()) {
    return read_record_file(catalogue, kept.record, system_time())
        .and_then([&](const Table& table) { return from_record(kind, table); });
  }
  return kept.transcript.map_error(to_refusal).map([&](const Transcript& transcript) {
    return from_transcript(kind, transcript);
  });
}

std::string list_game(const club::study::KeptGame& kept) {
  if (!kept.transcript) {
    return fmt::format("{}\t{}\t{}: {}\n", kept.place.game, kept.game, describe(kept.place),
                       to_refusal(kept.transcript.error()).message);
  }
  std::vector<std::string> names = kept.names;
  std::ranges::replace(names, "", "?");
  std::string result = "*";
  if (const auto& recorded = kept.transcript->result; recorded && recorded->score) {
    result = fmt::format("{}", fmt::join(*recorded->score, "-"));
  } else if (recorded) {
    std::vector<std::string_view> points;
    for (Seat seat = 0; seat < std::ssize(names); ++seat) {
      const std::string_view loss = recorded->winners.empty() ? "1/2" : "0";
      points.push_back(recorded->winners.contains(seat) ? "1" : loss);
    }
    result = fmt::format("{}", fmt::join(points, "-"));
  }
  return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", kept.place.game, kept.game,
                     fmt::join(names, " - "), result, kept.transcript->date, kept.transcript->event,
                     fmt::join(kept.transcript->line.first(6).log, " "));
}

std::string draw_game(const ShownGame& game, bool colour) {
  const bool is_grid = game.kind->analyst() != nullptr;
  return (is_grid ? draw_grid_game(game, colour) : list_actions_by_seat(game)) +
         standing_of(game, colour);
}

boost::json::value shown_game_json(const ShownGame& game) {
  boost::json::object json{{"game", game.kind->info().id},
                           {"start", game.start},
                           {"names", array_of(game.names)},
                           {"log", array_of(game.log, &LoggedAction::action)},
                           {"log_seats", array_of(game.log, &LoggedAction::seat)},
                           {"to_act", array_of(game.to_act.list())},
                           {"outcome", nullptr},
                           {"view", game.view}};
  if (game.outcome) {
    json["outcome"] = boost::json::object{{"winners", array_of(game.outcome->winners.list())}};
  }
  if (counts_discs(game)) {
    json["discs"] = game.view.at("counts");
  }
  return json;
}

Result<std::string> convert_game(const ShownGame& game, std::string_view format) {
  const std::string_view id = game.kind->info().id;
  if (game.kind->analyst() == nullptr) {
    return refuse(codes::bad_request, fmt::format("{} has no notation but its record", id));
  }
  const Transcript transcript{{game.start, actions_of(game)}, {game.names[0], game.names[1]}};
  std::vector<std::string> formats;
  for (const Export& exported : game.kind->analyst()->write(transcript, game.log.size())) {
    if (exported.format == format) {
      return exported.text + '\n';
    }
    formats.push_back(exported.format);
  }
  return refuse(codes::bad_request, fmt::format("{} has no notation \"{}\"; it has {}", id, format,
                                                fmt::join(formats, ", ")));
}

}  // namespace tabuleiro::app
