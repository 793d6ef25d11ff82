#pragma once

#include <filesystem>
#include <stdexcept>
#include <unordered_map>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "club/store.hpp"
#include "core/enum_names.hpp"

namespace tabuleiro {

/// The rows of one query. Columns count from 0.
class Rows {
public:
  explicit Rows(SQLite::Statement& statement) : statement_(statement) {}
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() { statement_.tryReset(); }

  /// Moves to the next row, the first included.
  bool next() { return statement_.executeStep(); }

  /// NULL reads as 0 or as empty text.
  int integer(int column) const { return statement_.getColumn(column).getInt(); }
  std::int64_t key(int column) const { return statement_.getColumn(column).getInt64(); }
  bool flag(int column) const { return integer(column) != 0; }
  double real(int column) const { return statement_.getColumn(column).getDouble(); }
  std::string text(int column) const { return statement_.getColumn(column).getString(); }
  bool is_null(int column) const { return statement_.isColumnNull(column); }
  Time time(int column) const { return Time(Time::duration(key(column))); }

  template <class Enum>
  Enum named(int column) const {
    if (const auto value = enum_named<Enum>(text(column))) {
      return *value;
    }
    throw std::runtime_error("unknown stored word \"" + text(column) + "\"");
  }

private:
  SQLite::Statement& statement_;
};

/// An SQLite connection that prepares each statement once and binds the club's types.
/// `sql` must be a literal: users' text reaches the database only as bound values.
class SqliteConnection {
public:
  /// Creates the file if it is missing, and writes nothing to it.
  explicit SqliteConnection(const std::filesystem::path& file);

  /// Runs statements that take no values.
  void script(const char* sql) { database_.exec(sql); }

  /// Returns the number of rows changed.
  template <class... Values>
  int execute(const char* sql, const Values&... values) {
    SQLite::Statement& statement = bound(sql, values...);
    const Rows resetter(statement);
    return statement.exec();
  }

  /// One statement cannot run twice at once: let go of its rows before repeating `sql`.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    return Rows(bound(sql, values...));
  }

  /// The first column of the first row.
  template <class... Values>
  std::int64_t scalar(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.key(0) : 0;
  }

  std::int64_t last_inserted_key() const { return database_.getLastInsertRowid(); }

  /// See `Store::transaction`.
  void transaction(Access access, const std::function<void()>& work);

private:
  SQLite::Statement& prepared(const char* sql);

  template <class... Values>
  SQLite::Statement& bound(const char* sql, const Values&... values) {
    SQLite::Statement& statement = prepared(sql);
    [[maybe_unused]] int index = 0;
    (bind(statement, ++index, values), ...);
    return statement;
  }

  /// Nothing is NULL.
  template <class Value>
  static void bind(SQLite::Statement& statement, int index, const std::optional<Value>& value) {
    if (value) {
      bind(statement, index, *value);
    } else {
      statement.bind(index);
    }
  }

  template <class Value>
  static void bind(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      statement.bind(index, name_of(value));
    } else if constexpr (std::is_same_v<Value, Time>) {
      statement.bind(index, std::int64_t{value.time_since_epoch().count()});
    } else if constexpr (std::is_same_v<Value, Seed>) {
      statement.bind(index, value.data(), static_cast<int>(value.size()));
    } else {
      statement.bind(index, value);
    }
  }

  SQLite::Database database_;
  std::unordered_map<const char*, SQLite::Statement> statements_;
};

}  // namespace tabuleiro
