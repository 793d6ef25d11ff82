#pragma once

#include "club/attempt_limit.hpp"
#include "club/services.hpp"

namespace tabuleiro {

/// Hashes and checks passwords with Argon2id on threads of its own, and limits how often.
/// `address` is where a request came from; empty for this computer, which only the limits on
/// guessing one password bind. Past a limit, the refusal is `too_many_attempts`.
class PasswordDesk {
public:
  /// In characters.
  static constexpr int shortest_password = 8;
  static constexpr int longest_password = 200;

  // Each limit is for one `Rate::usual_window`, and a right password does not count.
  static constexpr int most_guesses_from_one_address = 10;
  /// Higher, so that one stranger cannot lock a player out.
  static constexpr int most_guesses_from_anywhere = 100;
  /// New passwords and wrong ones, for any players. A whole school may share an address.
  static constexpr int most_requests_from_one_address = 2000;

  static constexpr QueueLimits queue{"passwords", 512, 512, 2048};

  explicit PasswordDesk(Services& services);

  /// Refuses with `bad_password` one that is too short or too long.
  void hash(const std::string& password, const std::string& address, Reply<std::string> reply);

  /// Refuses with `wrong_password` unless `password` gave `hash`. Nothing gives an empty hash.
  void check(const std::string& password, const std::string& hash, const std::string& address,
             const Reply<>& reply);

private:
  Result<> count_request(const std::string& address);
  /// Counts a guess against all three limits, or against none if one is used up.
  Result<> count_guess(const std::string& target, const std::string& address);
  void forgive_guess(const std::string& target, const std::string& address);

  Services& services_;
  AttemptLimit by_address_{
      {most_requests_from_one_address, "new or wrong passwords from one address"}};
  // A target is a digest of the salted hash, so a new password starts with a clean slate, and
  // other nodes can be told of it.
  AttemptLimit by_target_and_address_{
      {most_guesses_from_one_address, "wrong passwords for one player from one address"}};
  AttemptLimit by_target_{{most_guesses_from_anywhere, "wrong passwords for one player"}};
  WorkerPool workers_{services_.loop, queue};
};

/// The same for an unknown nickname, a player with no password and a wrong password.
Refusal wrong_password_refusal();

}  // namespace tabuleiro
