#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "base/enum_names.hpp"
#include "base/time.hpp"

namespace tabuleiro::storage {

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

private:
  SqlCursor& cursor_;
};

}  // namespace tabuleiro::storage
