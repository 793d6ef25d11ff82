#pragma once

#include <forward_list>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <variant>

#include <boost/container/static_vector.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>

#include "club/services/store.hpp"
#include "storage/sql/rows.hpp"

namespace tabuleiro::storage {

enum class Dialect { sqlite, postgres };

/// For the few things that cannot be said in the same words to both databases.
struct InEachDialect {
  const char* sqlite;
  const char* postgres;
};

using SqlBytes = std::span<const std::uint8_t>;
/// The first is NULL. Text may hold any bytes.
using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string_view, SqlBytes>;

/// A statement's values, which must outlive this. A described struct gives one for each column. A
/// list or a map is JSON with its keys in order, so that equal ones give equal text.
class BoundValues {
public:
  template <class... Values>
  explicit BoundValues(const Values&... values) {
    (add(values), ...);
  }

  std::span<const SqlValue> span() const { return {values_.data(), values_.size()}; }

private:
  template <class Value>
  void add(const std::optional<Value>& value) {
    if (value) {
      add(*value);
    } else {
      values_.emplace_back();
    }
  }

  template <class Value>
  void add(const Value& value) {
    if constexpr (Described<Value>) {
      boost::mp11::mp_for_each<MembersOf<Value>>(
          [&](auto member) { this->add(value.*member.pointer); });
    } else if constexpr (std::is_enum_v<Value>) {
      values_.emplace_back(std::string_view(name_of(value)));
    } else if constexpr (std::is_integral_v<Value>) {
      values_.emplace_back(std::int64_t{value});
    } else if constexpr (std::is_same_v<Value, Time>) {
      add(value.time_since_epoch());
    } else if constexpr (Duration<Value>) {
      add(value.count());
    } else if constexpr (std::is_same_v<Value, Seed>) {
      values_.emplace_back(SqlBytes(value));
    } else if constexpr (std::is_same_v<Value, double>) {
      values_.emplace_back(value);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
      values_.emplace_back(std::string_view{value});
    } else {
      add(json_.emplace_front(serialize(boost::json::value_from(value))));
    }
  }

  boost::container::static_vector<SqlValue, 64> values_;
  std::forward_list<std::string> json_;
};

/// A connection to either database, for one thread at a time. It binds the club's types to `?` and
/// `?N`, and prepares each statement once. Every method throws if the database fails.
///
/// `sql` must be a literal or a static: statements are found by its address, and users' text
/// reaches the database only as bound values.
class SqlConnection {
public:
  explicit SqlConnection(Dialect dialect) : dialect_(dialect) {}
  SqlConnection(const SqlConnection&) = delete;
  SqlConnection& operator=(const SqlConnection&) = delete;
  virtual ~SqlConnection() = default;

  const char* in_dialect(InEachDialect texts) const {
    return dialect_ == Dialect::sqlite ? texts.sqlite : texts.postgres;
  }

  /// Runs statements that take no values. They need not be literals.
  virtual void script(const std::string& sql) = 0;

  /// Returns the number of rows changed.
  template <class... Values>
  int execute(const char* sql, const Values&... values) {
    return change_rows(sql, BoundValues(values...).span());
  }

  /// One statement cannot run twice at once: let go of its rows before repeating `sql`.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    return Rows{open_cursor(sql, BoundValues(values...).span())};
  }

  /// The first column of the first row.
  template <class... Values>
  std::int64_t scalar(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.key(0) : 0;
  }

  // See `Store` for these.
  void transaction(club::Access access, const club::Locks& locks,
                   const std::function<void()>& work) {
    const std::int64_t seen_before = seen_version_;
    try {
      begin(access, locks);
      work();
      commit(access);
    } catch (...) {
      roll_back();
      seen_version_ = seen_before;
      throw;
    }
  }
  void transaction(club::Access access, const std::function<void()>& work) {
    transaction(access, club::Locks::whole_club(), work);
  }
  bool has_concurrent_writers() const { return dialect_ == Dialect::postgres; }
  bool written_elsewhere() {
    const std::optional<std::int64_t> version = data_version();
    return !version || std::exchange(seen_version_, *version) != *version;
  }

  // A database with one writer needs none of these.
  virtual void require_locks(const club::Locks& /*locks*/) {}
  /// For a row that this transaction made, which no other can see yet.
  virtual void count_as_locked(const club::Locks& /*locks*/) {}
  /// See `UserStore::revocations`.
  virtual void note_revocation() {}
  virtual std::optional<std::int64_t> revocations() { return std::nullopt; }

  /// 0 for an empty database, and nothing for another program's.
  virtual std::optional<std::size_t> schema_version() = 0;
  /// Also marks the database as a club's store.
  virtual void set_schema_version(std::size_t version) = 0;

private:
  /// A number that changes when another connection commits, if the database has one.
  virtual std::optional<std::int64_t> data_version() = 0;
  virtual int change_rows(const char* sql, std::span<const SqlValue> values) = 0;
  virtual SqlCursor& open_cursor(const char* sql, std::span<const SqlValue> values) = 0;
  virtual void begin(club::Access access, const club::Locks& locks) = 0;
  virtual void commit(club::Access access) = 0;
  /// Harmless when no transaction is open.
  virtual void roll_back() noexcept = 0;

  Dialect dialect_;
  std::int64_t seen_version_ = 0;
};

}  // namespace tabuleiro::storage
