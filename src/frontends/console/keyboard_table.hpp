#pragma once

#include <deque>

#include "club/tables/tables.hpp"
#include "runtime/blocking_loop.hpp"

namespace tabuleiro::console {

/// A table whose people all sit at this keyboard, followed one durable position at a time.
/// If it is destroyed before its game is over, the game is cancelled.
class KeyboardTable {
public:
  KeyboardTable(BlockingLoop& loop, club::Tables& tables, const TableView& table);
  KeyboardTable(const KeyboardTable&) = delete;
  KeyboardTable& operator=(const KeyboardTable&) = delete;
  ~KeyboardTable();

  /// The position after the one returned last, waiting for a bot if need be.
  /// Throws `InputEnded` if `interrupted` becomes true meanwhile.
  Result<TableView> next(const std::function<bool()>& interrupted);

  /// Acts in the position returned last. After a refusal that position still stands, and after a
  /// success there is a next one.
  Result<> play(Seat seat, const std::string& action);

private:
  void watch();
  void on_update(const Result<TableView>& update);

  BlockingLoop& loop_;
  club::Tables& tables_;
  TableView current_;
  std::deque<TableView> coming_;
  std::optional<int> newest_revision_;
  /// Why the subscription has ended, if it has.
  std::optional<Refusal> lost_;
  club::Subscription subscription_;
};

}  // namespace tabuleiro::console
