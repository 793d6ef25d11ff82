#pragma once

#include <ostream>

#include "frontends/velha/player/line_input.hpp"
#include "frontends/velha/player/player.hpp"
#include "frontends/velha/player/wording.hpp"

namespace tabuleiro::velha_player {

struct Terminal {
  int input = 0;
  std::ostream& output;
  const Wording& wording;
  /// A keyboard is read all the time, and what is typed off turn is refused. A pipe or a file is a
  /// script, read a line for each move.
  bool is_keyboard = false;
  bool has_colour = false;
};

/// A person who types cells.
class TerminalPlayer final : public Player {
public:
  /// `leave` is called when the person quits, or with a refusal when a script runs out of moves.
  TerminalPlayer(Loop& loop, const Terminal& terminal, std::function<void(Result<>)> leave);

  void show(const Situation& situation, PlayCell play) override;

private:
  void listen();
  void on_line(const std::optional<std::string>& line);
  void try_move(std::string_view text);
  void print_status();

  Terminal terminal_;
  std::function<void(Result<>)> leave_;
  std::optional<Situation> situation_;
  /// Empty unless a move is wanted.
  PlayCell play_;
  bool is_listening_ = false;
  LineInput input_;
};

}  // namespace tabuleiro::velha_player
