#include "frontends/velha/xml/seating.hpp"

#include <fmt/format.h>

#include "games/velha/rules.hpp"

namespace tabuleiro::velha_xml {
namespace {

std::optional<Status> status_of(const TableView& table, Seat seat) {
  if (!table.conclusion) {
    return table.to_act.contains(seat) ? Status::jogue : Status::aguarde;
  }
  const SeatSet winners = table.conclusion->outcome.winners;
  if (table.conclusion->ending != Ending::rules) {
    return winners.contains(seat) ? std::optional(Status::wo) : std::nullopt;
  }
  if (winners.empty()) {
    return Status::empate;
  }
  return winners.contains(seat) ? Status::ganhou : Status::perdeu;
}

}  // namespace

TableRequest waiting_table(const User& opener, Seat seat, Mark first) {
  TableRequest request{.game = std::string(velha::Rules::info().id),
                       .seats = std::vector<Occupant>(2),
                       .options = {{"first", first == Mark::X ? "x" : "o"}},
                       .settings = {.chat = false, .offers = false}};
  request.seats[seat] = Occupant::person(opener);
  return request;
}

Mark mark_of(const TableView& table, Seat seat) {
  const Mark first = table.setup.at("first") == "x" ? Mark::X : Mark::O;
  return seat == 0 ? first : other(first);
}

std::optional<Situation> situation_of(const TableView& table, Seat seat) {
  const auto status = status_of(table, seat);
  if (!status) {
    return std::nullopt;
  }
  Situation situation{.mark = mark_of(table, seat), .status = *status};
  const Seat crosses = mark_of(table, 0) == Mark::X ? 0 : 1;
  for (const LoggedAction& logged : table.log) {
    const Cell cell = velha::Rules::parse(logged.action).value();
    situation.cells[logged.seat == crosses ? 0 : 1] |= only_cell(cell.index);
  }
  return situation;
}

Result<Move> move_from(const Result<Message>& message, const TableView& table, Seat seat) {
  if (!message) {
    return refuse(message.error());
  }
  const Situation truth = situation_of(table, seat).value();
  if (message->situation.mark != truth.mark) {
    return refuse(codes::bad_request,
                  fmt::format("<id> must be this client's own mark, {}", name_of(truth.mark)));
  }
  if (!message->move) {
    return refuse(codes::bad_request, "<jogada> is empty");
  }
  if (!truth.is_free(message->move->index)) {
    return refuse(codes::illegal_action, fmt::format("cell {} is occupied", message->move->index));
  }
  const int own_moves = static_cast<int>(table.log.size()) / 2;
  return Move{seat, own_moves, velha::Rules::notate(*message->move)};
}

}  // namespace tabuleiro::velha_xml
