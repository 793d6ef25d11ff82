#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <boost/describe/members.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/value_to.hpp>
#include <boost/mp11/algorithm.hpp>

#include "base/enum_names.hpp"
#include "base/time.hpp"
#include "game/chance.hpp"

namespace tabuleiro::storage {

/// A struct that is bound and read as several columns; see columns.hpp.
template <class Value>
concept Described = boost::describe::has_describe_members<Value>::value;

template <class Struct>
using MembersOf = boost::describe::describe_members<Struct, boost::describe::mod_public>;

/// Stored as a count of its own unit.
template <class Value>
concept Duration = requires { typename Value::period; };

/// A database's side of `Rows`.
class SqlCursor {
public:
  virtual ~SqlCursor() = default;

  virtual bool next() = 0;
  virtual bool is_null(int column) const = 0;
  virtual std::int64_t integer(int column) const = 0;
  virtual double real(int column) const = 0;
  virtual std::string text(int column) const = 0;
  /// Lets the statement run again.
  virtual void close() noexcept = 0;
};

/// The rows of one query. Columns count from 0.
class Rows {
public:
  explicit Rows(SqlCursor& cursor) : cursor_(cursor) {}
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() { cursor_.close(); }

  /// Moves to the next row, the first included.
  bool next() { return cursor_.next(); }

  /// NULL reads as 0 or as empty text.
  int integer(int column) const { return static_cast<int>(key(column)); }
  std::int64_t key(int column) const { return cursor_.integer(column); }
  bool flag(int column) const { return key(column) != 0; }
  double real(int column) const { return cursor_.real(column); }
  /// Also reads a column of bytes.
  std::string text(int column) const { return cursor_.text(column); }
  bool is_null(int column) const { return cursor_.is_null(column); }
  Time time(int column) const { return Time(Time::duration(key(column))); }

  template <class Enum>
  Enum named(int column) const {
    if (const auto value = enum_named<Enum>(text(column))) {
      return *value;
    }
    throw std::runtime_error("unknown stored word \"" + text(column) + "\"");
  }

  /// Fills `values` from the row's columns, in order.
  template <class... Values>
  void read(Values&... values) const {
    int column = 0;
    (take(column, values), ...);
  }

  /// The next row, if there is one.
  template <class Value>
  std::optional<Value> one() {
    std::optional<Value> value;
    if (next()) {
      read(value.emplace());
    }
    return value;
  }

  template <class Value>
  std::vector<Value> all() {
    std::vector<Value> values;
    while (next()) {
      read(values.emplace_back());
    }
    return values;
  }

private:
  template <class Value>
  void take(int& column, std::optional<Value>& value) const {
    if (is_null(column)) {
      value.reset();
      ++column;
    } else {
      take(column, value.emplace());
    }
  }

  void take(int& column, Seed& seed) const {
    const std::string bytes = text(column++);
    if (bytes.size() != seed.size()) {
      throw std::runtime_error("a stored seed has the wrong length");
    }
    std::ranges::copy(bytes, seed.begin());
  }

  template <class Value>
  void take(int& column, Value& value) const {
    if constexpr (Described<Value>) {
      boost::mp11::mp_for_each<MembersOf<Value>>(
          [&](auto member) { this->take(column, value.*member.pointer); });
    } else if constexpr (std::is_enum_v<Value>) {
      value = named<Value>(column++);
    } else if constexpr (std::is_integral_v<Value> || Duration<Value>) {
      value = static_cast<Value>(key(column++));
    } else if constexpr (std::is_same_v<Value, double>) {
      value = real(column++);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = text(column++);
    } else {
      value = boost::json::value_to<Value>(boost::json::parse(text(column++)));
    }
  }

  void take(int& column, Time& value) const { value = time(column++); }

  SqlCursor& cursor_;
};

}  // namespace tabuleiro::storage
