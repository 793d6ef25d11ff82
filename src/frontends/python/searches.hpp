#pragma once

#include "frontends/python/rehearsal.hpp"
#include "frontends/python/values.hpp"

// The methods of `Game` that may take long. They work on a copy, and let other threads run.

namespace tabuleiro::python {

std::vector<std::string> bot_turn(const Rehearsal& game, py::handle seat, py::handle level,
                                  py::handle seed);
py::list play_out(const Rehearsal& game, py::handle seed, py::handle level);
py::object solve(const Rehearsal& game);

}  // namespace tabuleiro::python
