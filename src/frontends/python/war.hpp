#pragma once

#include "frontends/python/values.hpp"

namespace tabuleiro::python {

/// Medium War's `battle`. Raises ValueError for armies that no match could field.
py::object fight_battle(py::handle blue, py::handle red, py::handle options);

}  // namespace tabuleiro::python
