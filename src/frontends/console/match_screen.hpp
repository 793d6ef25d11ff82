#pragma once

#include "frontends/console/conversation.hpp"
#include "frontends/console/games.hpp"
#include "frontends/console/keyboard_table.hpp"
#include "terminal/board.hpp"

namespace tabuleiro::console {

/// How a command was given, which decides its wording and whether it pauses.
enum class CommandForm { dialogue, one_line };

struct MatchPlan {
  const ConsoleGame* game = nullptr;
  /// By seat: a nickname, or a bot such as "bot:7".
  std::array<std::string, 2> names;
  CommandForm style = CommandForm::dialogue;
  int origin = 0;
};

/// Shows one match and asks for its moves.
class MatchScreen {
public:
  MatchScreen(Conversation& talk, KeyboardTable& table, MatchPlan plan);

  /// Returns when the match is over; refuses if the table can no longer be read.
  Result<> play();

private:
  void introduce();
  void show_board(const TableView& view, const GridView& grid);
  void ask_for_move(const GridView& grid, Seat seat);
  std::vector<std::string> ask_for_words(Seat seat);
  void announce(const Conclusion& conclusion);
  std::string mark(Seat seat) const { return terminal::seat_mark(seat, talk_.colour()); }

  Conversation& talk_;
  KeyboardTable& table_;
  MatchPlan plan_;
  terminal::BoardStyle board_style_;
};

}  // namespace tabuleiro::console
