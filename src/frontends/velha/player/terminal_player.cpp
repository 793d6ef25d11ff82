#include "frontends/velha/player/terminal_player.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "games/velha/rules.hpp"

namespace tabuleiro::velha_player {
namespace {

/// The cell's mark, or the number to type for it.
std::string draw_cell(const Situation& situation, int cell, bool has_colour) {
  const auto paint = [has_colour](std::string_view style, const std::string& text) {
    return has_colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
  };
  if (situation.is_free(cell)) {
    return paint("2", std::to_string(cell));
  }
  const bool is_x = (situation.cells_of(Mark::X) & only_cell(cell)) != 0;
  return is_x ? paint("1;31", "X") : paint("1;36", "O");
}

std::string draw_board(const Situation& situation, bool has_colour) {
  std::string text = "\n";
  for (int first = 0; first < velha::cell_count; first += velha::side) {
    text += fmt::format("{}   {} | {} | {}\n", first == 0 ? "" : "  ---+---+---\n",
                        draw_cell(situation, first, has_colour),
                        draw_cell(situation, first + 1, has_colour),
                        draw_cell(situation, first + 2, has_colour));
  }
  return text + "\n";
}

}  // namespace

TerminalPlayer::TerminalPlayer(Loop& loop, const Terminal& terminal,
                               std::function<void(Result<>)> leave)
    : terminal_(terminal), leave_(std::move(leave)), input_(loop, terminal.input) {
  listen();
}

void TerminalPlayer::show(const Situation& situation, PlayCell play) {
  const std::optional<Situation> before = std::exchange(situation_, situation);
  const bool was_prompting = play_ != nullptr;
  play_ = situation.status == Status::jogue ? std::move(play) : nullptr;
  if (was_prompting) {
    terminal_.output << '\n';
  }
  if (!before || before->mark != situation.mark || before->name != situation.name) {
    terminal_.output << terminal_.wording.you_are << ' '
                     << (situation.name.empty() ? name_of(situation.mark) : situation.name)
                     << ".\n";
  }
  if (play_ || (before ? before->cells != situation.cells : !situation.is_board_empty())) {
    terminal_.output << draw_board(situation, terminal_.has_colour);
  }
  print_status();
  listen();
}

void TerminalPlayer::print_status() {
  terminal_.output << terminal_.wording.describe(*situation_) << (play_ ? "" : "\n") << std::flush;
}

void TerminalPlayer::listen() {
  if (!is_listening_ && (terminal_.is_keyboard || play_)) {
    is_listening_ = true;
    input_.read([this](const std::optional<std::string>& line) { on_line(line); });
  }
}

void TerminalPlayer::on_line(const std::optional<std::string>& line) {
  if (!terminal_.is_keyboard && !play_) {
    // The game ended while the script was silent.
    is_listening_ = false;
    return;
  }
  if (!terminal_.is_keyboard || !line) {
    terminal_.output << std::endl;  // In place of the echo of Enter.
  }
  if (!line && !terminal_.is_keyboard) {
    leave_(refuse(codes::bad_request, std::string(terminal_.wording.input_ended)));
  } else if (!line || trim(*line) == "quit" || trim(*line) == "sair") {
    leave_({});
  } else {
    is_listening_ = false;
    try_move(trim(*line));
    listen();
  }
}

void TerminalPlayer::try_move(std::string_view text) {
  const Wording& wording = terminal_.wording;
  const auto cell = velha::Rules::parse(text);
  if (!play_) {
    terminal_.output << wording.not_your_turn << std::endl;
  } else if (cell && situation_->is_free(cell->index)) {
    std::exchange(play_, nullptr)(*cell);
  } else {
    terminal_.output << (cell ? wording.cell_taken : wording.not_a_cell) << '\n';
    print_status();
  }
}

}  // namespace tabuleiro::velha_player
