#include "frontends/console/conversation.hpp"

#include <utility>

#include "base/text.hpp"

namespace tabuleiro::console {

void Conversation::show(std::string_view lines) {
  finish_line();
  write(lines);
}

void Conversation::say(std::string_view text) {
  write(std::string(text) + '\n');
}

std::string Conversation::ask_word(std::string_view prompt) {
  await_answer(prompt);
  FirstWord answer = first_word(unread_);
  unread_ = std::move(answer.rest);
  return answer.word;
}

std::string Conversation::ask_line(std::string_view prompt) {
  return unread_.empty() ? read_line(prompt) : ask_filled_line(prompt);
}

std::string Conversation::ask_filled_line(std::string_view prompt) {
  await_answer(prompt);
  return std::exchange(unread_, {});
}

void Conversation::finish_line() {
  // A screen echoes "^C" wherever the cursor is.
  if (mid_line_ || (interactive() && interrupted())) {
    write("\n");
  }
}

void Conversation::pause() {
  if (interactive() && unread_.empty()) {
    write("\n");
    // Whatever is typed here is the next answer, so a pasted script loses nothing.
    unread_ = read_line("Pressione ENTER para continuar...");
    clear_screen();
  }
}

void Conversation::clear_screen() {
  if (interactive()) {
    terminal_.write("\x1b[H\x1b[2J");
  }
}

void Conversation::write(std::string_view text) {
  if (!text.empty()) {
    terminal_.write(text);
    mid_line_ = !text.ends_with('\n');
  }
}

void Conversation::await_answer(std::string_view prompt) {
  if (!unread_.empty()) {
    write(prompt);
    if (interactive()) {
      finish_line();
    }
    return;
  }
  unread_ = read_line(prompt);
  while (unread_.empty()) {
    unread_ = read_line(interactive() ? prompt : "");
  }
}

std::string Conversation::read_line(std::string_view prompt) {
  while (true) {
    const std::optional<terminal::Line> line = terminal_.read_line(prompt);
    // On a screen the user's ENTER ends the prompt's line; through a pipe nothing does.
    mid_line_ = interactive() ? !line : mid_line_ || !prompt.empty();
    if (!line) {
      throw InputEnded();
    }
    ++lines_read_;
    if (line->not_text) {
      throw InputEnded(lines_read_);
    }
    if (!line->too_long) {
      return std::string(trim(line->text));
    }
    complain("[X] - Linha longa demais");
  }
}

}  // namespace tabuleiro::console
