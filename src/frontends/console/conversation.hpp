#pragma once

#include <exception>

#include "frontends/console/words.hpp"
#include "terminal/colours.hpp"
#include "terminal/terminal.hpp"

namespace tabuleiro::console {

/// Unwinds whatever was under way when the input ended or the user asked to stop.
struct InputEnded : std::exception {
  explicit InputEnded(std::optional<int> line = {}) : unreadable_line(line) {}

  /// The line, from 1, that ended it by not being UTF-8. To skip one would shift the later answers.
  std::optional<int> unreadable_line;
};

/// Questions and answers over a terminal. Several answers may share a line, so what one question
/// leaves unread goes to the next. Every question, and `pause`, may throw `InputEnded`.
class Conversation {
public:
  Conversation(terminal::Terminal& terminal, bool colour) : terminal_(terminal), colour_(colour) {}

  bool interactive() const { return terminal_.interactive(); }
  bool colour() const { return colour_; }
  bool interrupted() const { return terminal_.interrupted(); }

  /// Writes whole lines whose columns must line up, so never after a prompt on the same line.
  void show(std::string_view lines);
  /// These end the line.
  void say(std::string_view text);
  void say(std::string_view text, terminal::Ink ink) { say(terminal::paint(text, ink, colour_)); }
  void confirm(std::string_view text) { say(text, terminal::inks::success); }
  void complain(std::string_view text) { say(text, terminal::inks::failure); }

  /// The next word, on whichever line it comes.
  std::string ask_word(std::string_view prompt);
  /// The rest of this line, or else the next line even if it is blank. Trimmed.
  std::string ask_line(std::string_view prompt);
  /// Like `ask_line`, but skips blank lines.
  std::string ask_filled_line(std::string_view prompt);

  /// Ends the line that a prompt left open, if one did.
  void finish_line();

  /// Waits for ENTER and clears the screen, if a person is there and has not typed ahead.
  void pause();
  /// Does nothing through a pipe.
  void clear_screen();

private:
  void write(std::string_view text);
  void await_answer(std::string_view prompt);
  std::string read_line(std::string_view prompt);

  terminal::Terminal& terminal_;
  bool colour_;
  /// Trimmed.
  std::string unread_;
  bool mid_line_ = false;
  int lines_read_ = 0;
};

}  // namespace tabuleiro::console
