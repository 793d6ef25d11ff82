#pragma once

#include <string>
#include <string_view>

#include <boost/json/fwd.hpp>
#include <pybind11/pybind11.h>

#include "base/result.hpp"
#include "base/text.hpp"
#include "game/game.hpp"

// Between Python's values and ours. A wrong type raises TypeError and a wrong value ValueError, in
// terms of `what` the argument is.

namespace tabuleiro::python {

namespace py = pybind11;

/// Raises ValueError for a refusal.
template <class T>
T or_raise(Result<T> result) {
  if (!result) {
    throw py::value_error(printable(result.error().message));
  }
  if constexpr (!std::is_void_v<T>) {
    return std::move(*result);
  }
}

[[noreturn]] void raise_wrong_type(py::handle value, std::string_view what,
                                   std::string_view wanted);

/// From 0 to `most`.
int number_from(py::handle value, std::string_view what, int most);
/// It lives as long as `value` does.
std::string_view text_from(py::handle value, std::string_view what);
/// The lowest 64 bits of any integer. For None, they are drawn from the `random` module.
Chance chance_from(py::handle seed);
/// As `chance_from`, or the digits that a finished table publishes.
Seed seed_from(py::handle seed);
/// Of a mapping, or None for no choice.
Setup setup_from(py::handle options);
boost::json::value json_from(py::handle value, std::string_view what);

py::object to_python(const boost::json::value& value);
py::list to_python(SeatSet seats);

/// One of the named tuples of `tabuleiro._results`.
py::object result_type(const char* name);

}  // namespace tabuleiro::python
