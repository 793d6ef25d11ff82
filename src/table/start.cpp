#include "table/start.hpp"

#include <fmt/format.h>

namespace tabuleiro::inline table {

Result<TableStart> start_of(const GameKind& kind, const TableRecord& record) {
  if (record.starts_as_usual()) {
    return TableStart{kind.start(record.setup, record.seed)};
  }
  const GameInfo& info = kind.info();
  if (info.chance || info.hidden || info.simultaneous) {
    return refuse(codes::bad_request,
                  fmt::format("{} starts only from its usual opening", info.id));
  }
  // A notation may allow a comment after the board, and every view of the table would carry it.
  constexpr std::size_t longest_board = 256;
  if (record.start_board.size() > longest_board) {
    return refuse(codes::bad_request,
                  fmt::format("a set-up board has at most {} bytes", longest_board));
  }
  auto match = kind.start_from({record.setup, record.seed, record.start_board});
  if (!match) {
    return refuse(match.error());
  }
  TableStart start{std::move(*match)};
  for (const std::string& action : record.start_log) {
    const Seat mover = start.match->outcome() ? 0 : start.match->to_act().list().front();
    const Result<Played> played = start.match->play(mover, action);
    if (!played) {
      return refuse(played.error().code,
                    fmt::format("action {}: {}", start.opening.size() + 1, played.error().message));
    }
    start.opening.push_back({mover, played->action});
  }
  if (start.match->outcome()) {
    return refuse(codes::game_over, "the game is already over in that position");
  }
  return start;
}

}  // namespace tabuleiro::inline table
