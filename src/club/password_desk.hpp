#pragma once

#include "club/attempt_limit.hpp"
#include "club/services.hpp"

namespace tabuleiro {

/// Hashes and checks passwords with Argon2id on the worker pool, and limits how often.
/// `address` is where a request came from. Past a limit, the refusal is `too_many_attempts`.
class PasswordDesk {
public:
  /// In characters.
  static constexpr int shortest_password = 8;
  static constexpr int longest_password = 200;

  // Each limit is for one `AttemptLimit::window`, and a right password does not count.
  static constexpr int most_guesses_from_one_address = 10;
  /// Higher, so that one stranger cannot lock a player out.
  static constexpr int most_guesses_from_anywhere = 100;
  /// New passwords and wrong ones, for any players. A whole school may share an address.
  static constexpr int most_requests_from_one_address = 2000;

  /// Leaves the rest of the worker pool's queue to the bots.
  static constexpr int most_waiting = 512;

  explicit PasswordDesk(Services& services) : services_(services) {}

  /// Refuses with `bad_password` one that is too short or too long.
  void hash(const std::string& password, const std::string& address, Reply<std::string> reply);

  /// Refuses with `wrong_password` unless `password` gave `hash`. Nothing gives an empty hash.
  void check(const std::string& password, const std::string& hash, const std::string& address,
             const Reply<>& reply);

private:
  template <class T>
  void compute(std::function<T()> work, Reply<T> reply);

  /// Counts a guess against all three limits, or against none if one is used up.
  bool try_guess(const std::string& hash, const std::string& address);
  void forgive_guess(const std::string& hash, const std::string& address);

  Services& services_;
  int waiting_ = 0;
  AttemptLimit by_address_{most_requests_from_one_address};
  // Keyed by the salted hash, so a new password starts with a clean slate.
  AttemptLimit by_hash_and_address_{most_guesses_from_one_address};
  AttemptLimit by_hash_{most_guesses_from_anywhere};
};

/// The same for an unknown nickname, a player with no password and a wrong password.
Refusal wrong_password_refusal();

}  // namespace tabuleiro
