#pragma once

#include <memory>

#include "terminal/terminal.hpp"

namespace tabuleiro::terminal {

/// Standard input and output: with line editing if both are a terminal, and plain otherwise.
/// Takes over the signals that ask the process to stop, so call it once.
std::unique_ptr<Terminal> open_standard_terminal();

}  // namespace tabuleiro::terminal
