#include "club/study/hint.hpp"

#include <algorithm>

namespace tabuleiro::club::study {
namespace {

Result<> check_hint_is_fair(const TableView& table, Seat seat) {
  if (std::ranges::find(table.mine, seat, &OwnSeat::seat) == table.mine.end()) {
    return refuse(codes::not_your_seat, "a hint is only for a seat of your own");
  }
  if (table.status == TableStatus::over) {
    return refuse(codes::game_over, "the game is over");
  }
  if (table.rated || table.settings.is_arranged()) {
    return refuse(no_assistance, "there are no hints in rated, tournament and ladder games");
  }
  if (table.status == TableStatus::waiting) {
    return refuse(codes::not_started, "the game has not started");
  }
  if (!table.to_act.contains(seat)) {
    return refuse(codes::not_your_turn, "it is not this seat's turn");
  }
  return {};
}

}  // namespace

void give_hint(FairPlay& engine, const Requester& requester, const Catalogue& catalogue,
               const TableView& table, Seat seat, const Reply<Hint>& reply) {
  const Result<Replayed> game =
      find_subject(catalogue, table.game).and_then([&](const auto& subject) {
        return check_hint_is_fair(table, seat).and_then([&] {
          return replay(subject, line_of(table)).map_error(to_refusal);
        });
      });
  if (!game) {
    reply(refuse(game.error()));
    return;
  }
  engine.score(requester, *game, Purpose::hint,
               [reply, log = game->line.log](const Result<Scores>& scores) {
                 reply(scores.map([&](const Scores& found) { return Hint{found.front(), log}; }));
               });
}

}  // namespace tabuleiro::club::study
