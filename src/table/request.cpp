#include "table/request.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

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
  if (seats.size() != 2 || is_bot(seats[0]) || is_bot(seats[1]) ||
      (seats[0].user != nobody && seats[0].user == seats[1].user)) {
    return refuse(codes::bad_request, "a rated game is between two different people, with no bot");
  }
  for (const Occupant& seat : seats) {
    if (seat.kind == OccupantKind::person && seat.nickname.empty()) {
      return refuse(codes::players_only, "a guest cannot play a rated game; log in or sign up");
    }
  }
  return {};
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
  return TableRecord{.id = identity.id,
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
}

}  // namespace tabuleiro::inline table
