#include "table/request.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "table/start.hpp"

namespace tabuleiro::inline table {
namespace {

Result<> check_seats(const GameInfo& info, std::vector<Occupant>& seats) {
  if (std::ssize(seats) != info.seats) {
    return refuse(codes::bad_request,
                  fmt::format("{} has {} seats, not {}", info.id, info.seats, seats.size()));
  }
  for (Occupant& occupant : seats) {
    if (occupant.bot_level < 0 || occupant.bot_level > top_bot_level) {
      return refuse(codes::bad_request,
                    fmt::format("a bot's level is from 0 to {}", top_bot_level));
    }
    const auto name = display_name(occupant.name);
    if (!name) {
      return refuse(name.error());
    }
    occupant.name = *name;
  }
  return {};
}

Result<> check_rated_seats(const std::vector<Occupant>& seats) {
  const auto is_bot = [](const Occupant& seat) { return seat.kind == OccupantKind::bot; };
  const auto is_shared = [&](const Occupant& seat) {
    return seat.user != nobody && std::ranges::count(seats, seat.user, &Occupant::user) > 1;
  };
  if (std::ssize(seats) - std::ranges::count_if(seats, is_bot) < 2 ||
      std::ranges::any_of(seats, is_shared)) {
    return refuse(codes::bad_request, "a rated game takes two or more people, with one seat each");
  }
  for (const Occupant& seat : seats) {
    if (seat.kind == OccupantKind::person && seat.nickname.empty()) {
      return refuse(codes::players_only, "a guest cannot play a rated game; log in or sign up");
    }
  }
  return {};
}

Result<> check_practice(const TableRecord& record) {
  if (record.rated) {
    return refuse(codes::bad_request, "a game from a chosen position is never rated");
  }
  const auto count = [&](OccupantKind kind) {
    return std::ranges::count(record.seats, kind, &Occupant::kind);
  };
  if (count(OccupantKind::person) != 1 || count(OccupantKind::open) != 0) {
    return refuse(codes::bad_request, "a game from a chosen position is between you and a bot");
  }
  return {};
}

/// Puts `line` in the record, or the opening that its seed chooses, if a game can start there.
Result<TableRecord> with_start(const GameKind& kind, TableRecord record, Line line) {
  if (record.starts_as_usual()) {
    return record;
  }
  if (record.settings.opening == OpeningKind::random && line.log.empty()) {
    line.log = kind.random_opening(record.seed);
    if (line.log.empty()) {
      return refuse(codes::bad_request, fmt::format("{} has no random openings", record.game));
    }
  }
  record.start_board = std::move(line.start);
  record.start_log = std::move(line.log);
  const Result<TableStart> start = start_of(kind, record);
  if (!start) {
    return refuse(start.error());
  }
  std::ranges::transform(start->opening, record.start_log.begin(), &LoggedAction::action);
  const bool is_practice = record.settings.opening == OpeningKind::position;
  return (is_practice ? check_practice(record) : Result<>{}).map([&] { return record; });
}

}  // namespace

Result<TableRecord> new_record(const Catalogue& catalogue, TableRequest request, Moment now,
                               const TableIdentity& identity) {
  const auto kind = catalogue.find(request.game);
  if (!kind) {
    return refuse(kind.error());
  }
  const GameInfo& info = (*kind)->info();
  if (const auto seated = check_seats(info, request.seats); !seated) {
    return refuse(seated.error());
  }
  if (const auto fit = request.rated ? check_rated_seats(request.seats) : Result<>{}; !fit) {
    return refuse(fit.error());
  }
  if (const auto fit = check_settings(request.settings); !fit) {
    return refuse(fit.error());
  }
  const auto setup = complete_setup(info, request.options);
  if (!setup) {
    return refuse(setup.error());
  }
  TableRecord record{.id = identity.id,
                     .game = request.game,
                     .rules_version = info.rules_version,
                     .setup = *setup,
                     .seed = identity.seed,
                     .created = now.at,
                     .seats = std::move(request.seats),
                     .rated = request.rated,
                     .settings = std::move(request.settings),
                     .downtime = now.downtime,
                     .maker = request.maker};
  return with_start(**kind, std::move(record), std::move(request.start));
}

}  // namespace tabuleiro::inline table
