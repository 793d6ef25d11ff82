#include "frontends/python/values.hpp"

#include <algorithm>

#include <boost/json/value.hpp>
#include <fmt/format.h>

namespace tabuleiro::python {
namespace {

namespace json = boost::json;

/// Also for what stands for an integer, such as NumPy's.
py::object integer_from(py::handle value, std::string_view what) {
  if (PyIndex_Check(value.ptr()) == 0) {
    raise_wrong_type(value, what, "an int");
  }
  PyObject* integer = PyNumber_Index(value.ptr());
  if (integer == nullptr) {
    throw py::error_already_set();
  }
  return py::reinterpret_steal<py::object>(integer);
}

/// Runs no Python code, so nothing can change the value while it is read.
class JsonReader {
public:
  explicit JsonReader(std::string_view what) : what_(what) {}

  json::value read(py::handle value, int depth) {
    // A list may hold itself, or hold another many times over.
    if (depth > deepest || ++values_ > most_values) {
      reject("is too deep or too large");
    }
    PyObject* object = value.ptr();
    if (value.is_none()) {
      return nullptr;
    }
    if (PyBool_Check(object)) {
      return object == Py_True;
    }
    if (PyLong_Check(object)) {
      int overflow = 0;
      const std::int64_t number = PyLong_AsLongLongAndOverflow(object, &overflow);
      if (overflow != 0) {
        reject("holds a number that is too large");
      }
      return number;
    }
    if (PyFloat_Check(object)) {
      return PyFloat_AS_DOUBLE(object);
    }
    if (PyUnicode_Check(object)) {
      return json::string(text_from(value, what_));
    }
    return PyDict_Check(object) ? read_dict(value, depth) : read_list(value, depth);
  }

private:
  static constexpr int deepest = 32;
  static constexpr int most_values = 1'000'000;

  json::value read_dict(py::handle dict, int depth) {
    json::object members(PyDict_Size(dict.ptr()));
    for (const auto& [key, member] : py::reinterpret_borrow<py::dict>(dict)) {
      if (!PyUnicode_Check(key.ptr())) {
        reject("has a key that is not a string");
      }
      members[text_from(key, what_)] = read(member, depth + 1);
    }
    return members;
  }

  json::value read_list(py::handle list, int depth) {
    PyObject* object = list.ptr();
    if (!PyList_Check(object) && !PyTuple_Check(object)) {
      reject(fmt::format("holds a {}, which is not JSON", Py_TYPE(object)->tp_name));
    }
    json::array items;
    items.reserve(PySequence_Fast_GET_SIZE(object));
    for (Py_ssize_t index = 0; index < PySequence_Fast_GET_SIZE(object); ++index) {
      items.push_back(read(PySequence_Fast_GET_ITEM(object, index), depth + 1));
    }
    return items;
  }

  [[noreturn]] void reject(std::string_view complaint) const {
    throw py::value_error(fmt::format("{} {}", what_, complaint));
  }

  std::string_view what_;
  int values_ = 0;
};

}  // namespace

void raise_wrong_type(py::handle value, std::string_view what, std::string_view wanted) {
  throw py::type_error(
      fmt::format("{} must be {}, not {}", what, wanted, Py_TYPE(value.ptr())->tp_name));
}

int number_from(py::handle value, std::string_view what, int most) {
  int overflow = 0;
  const long number = PyLong_AsLongAndOverflow(integer_from(value, what).ptr(), &overflow);
  if (overflow != 0 || number < 0 || number > most) {
    throw py::value_error(fmt::format("{} must be from 0 to {}", what, most));
  }
  return static_cast<int>(number);
}

std::string_view text_from(py::handle value, std::string_view what) {
  if (!PyUnicode_Check(value.ptr())) {
    raise_wrong_type(value, what, "a str");
  }
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
  if (bytes == nullptr) {
    throw py::error_already_set();
  }
  return {bytes, static_cast<std::size_t>(size)};
}

Chance chance_from(py::handle seed) {
  const py::object integer =
      integer_from(seed.is_none() ? py::module_::import("random").attr("getrandbits")(64)
                                  : py::reinterpret_borrow<py::object>(seed),
                   "seed");
  return Chance(static_cast<std::uint64_t>(PyLong_AsUnsignedLongLongMask(integer.ptr())));
}

Seed seed_from(py::handle seed) {
  Seed bytes{};
  if (!PyUnicode_Check(seed.ptr())) {
    Chance chance = chance_from(seed);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(chance.next()); });
    return bytes;
  }
  const std::string_view digits = text_from(seed, "seed");
  if (digits.size() != 2 * bytes.size() ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
    throw py::value_error("seed must be an int, or the 64 hexadecimal digits of a table's seed");
  }
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    bytes[index] = std::stoi(std::string(digits.substr(2 * index, 2)), nullptr, 16);
  }
  return bytes;
}

Setup setup_from(py::handle options) {
  Setup setup;
  if (options.is_none()) {
    return setup;
  }
  if (!py::hasattr(options, "keys")) {
    raise_wrong_type(options, "options", "a dict");
  }
  for (const auto& [name, value] : py::dict(py::reinterpret_borrow<py::object>(options))) {
    setup.emplace(text_from(name, "an option's name"), text_from(value, "an option's value"));
  }
  return setup;
}

json::value json_from(py::handle value, std::string_view what) {
  return JsonReader(what).read(value, 0);
}

py::object to_python(const json::value& value) {
  switch (value.kind()) {
    case json::kind::bool_:
      return py::bool_(value.get_bool());
    case json::kind::int64:
      return py::int_(value.get_int64());
    case json::kind::uint64:
      return py::int_(value.get_uint64());
    case json::kind::double_:
      return py::float_(value.get_double());
    case json::kind::string:
      return py::str(value.get_string().data(), value.get_string().size());
    case json::kind::array: {
      py::list items(value.get_array().size());
      for (std::size_t index = 0; index < value.get_array().size(); ++index) {
        items[index] = to_python(value.get_array()[index]);
      }
      return items;
    }
    case json::kind::object: {
      py::dict members;
      for (const auto& member : value.get_object()) {
        members[py::str(member.key().data(), member.key().size())] = to_python(member.value());
      }
      return members;
    }
    case json::kind::null:
      break;
  }
  return py::none();
}

py::list to_python(SeatSet seats) {
  py::list listed;
  for (; !seats.empty(); seats.erase(seats.front())) {
    listed.append(seats.front());
  }
  return listed;
}

py::object result_type(const char* name) {
  return py::module_::import("tabuleiro._results").attr(name);
}

}  // namespace tabuleiro::python
