#pragma once

#include <optional>
#include <string_view>

namespace tabuleiro::terminal {

/// From now on Ctrl-C, SIGTERM, a hang-up or a closed output no longer kill the process: they make
/// `stop_requested` true and end the input.
void catch_stop_signals();

bool stop_requested();

/// Waits for a byte of standard input, never taking more than that one. Nothing at its end or
/// after a request to stop.
std::optional<char> read_input_byte();

/// Shows `text` at once.
void write_output(std::string_view text);

}  // namespace tabuleiro::terminal
