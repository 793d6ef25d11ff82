#pragma once

#include <cstdint>
#include <exception>
#include <string_view>
#include <utility>
#include <vector>

#include "base/user.hpp"

namespace tabuleiro::club {

/// The parts of a club that no other writer may change while a transaction lasts. A transaction
/// takes them all before it reads anything, in one order, so none can deadlock with another.
class Locks {
public:
  /// More than this become the whole club. PostgreSQL keeps room for 64 locks a connection, and a
  /// node's second connection takes none of these.
  static constexpr std::size_t most = 100;

  /// Stops every other writer.
  static Locks whole_club();

  /// Its row, log, seats, progress and chat.
  Locks& table(std::int64_t key);
  /// Their tokens, password, figures and ratings. Whoever gives a user a seat, a table, a line of
  /// chat, a seek or an entry holds this, or else the lock of something that is already theirs.
  Locks& user(UserId id);
  /// Its row, entrants and pairings, but not its tables.
  Locks& tournament(std::string_view id);
  Locks& seeks(std::string_view game);
  /// Which nicknames and players' ids are taken.
  Locks& roster();
  Locks& uptime();
  /// The games that the explorer counts, and its counts.
  Locks& archive();
  /// The ladder's settings, ratings, list of games and share.
  Locks& ladder();
  Locks& add(const Locks& others);

  /// Asks for a transaction that no other job shares: for work that holds what every node wants,
  /// or that learns what it needs by reading, and so may have to start again.
  Locks& alone();

  bool is_whole_club() const { return is_whole_club_; }
  bool is_alone() const { return is_alone_; }
  /// Ascending, and the same on every node. Two parts may share a key, which costs only a wait.
  const std::vector<std::int64_t>& keys() const { return keys_; }

private:
  Locks& add_key(std::int64_t key);

  std::vector<std::int64_t> keys_;
  bool is_whole_club_ = false;
  bool is_alone_ = false;
};

/// Undoes a transaction that has come to need locks which it did not begin with.
class LocksMissing : public std::exception {
public:
  explicit LocksMissing(Locks needed) : needed_(std::move(needed)) {}

  const char* what() const noexcept override { return "a transaction lacks a lock"; }
  const Locks& needed() const { return needed_; }

private:
  Locks needed_;
};

}  // namespace tabuleiro::club
