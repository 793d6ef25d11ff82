#pragma once

#include "club/services/services.hpp"
#include "runtime/attempt_limit.hpp"

namespace tabuleiro::club {

/// Where a password was typed.
struct PasswordSource {
  /// Empty for a caller whom no rate binds. The limits on guessing one password still do.
  std::string address;
  /// Set if `player` is logged in there or has been: a digest that stands for that device.
  std::string known_device;
  UserId player = nobody;

  bool is_known() const { return !known_device.empty(); }
};

/// Hashes and checks passwords with Argon2id on threads of its own, and limits how often. A known
/// device shares no count and no queue with strangers, so they cannot lock its player out. Past a
/// limit, the refusal is `too_many_attempts`.
class Passwords {
public:
  /// In characters.
  static constexpr int shortest_password = 8;
  static constexpr int longest_password = 200;

  // Each limit is for one `Rate::usual_window`, and a right password counts only in the last.
  static constexpr int most_guesses_from_one_address = 10;
  /// Higher, so that one stranger cannot lock a player out.
  static constexpr int most_guesses_from_anywhere = 100;
  /// New passwords and wrong ones, for any players. A whole school may share an address.
  static constexpr int most_requests_from_one_address = 2000;
  static constexpr int most_guesses_from_a_known_device = 10;
  /// Any passwords, from all the known devices of one player.
  static constexpr int most_requests_from_known_devices = 300;

  static constexpr QueueLimits queue{"passwords", 512, 512, 2048};
  /// Larger than the requests that an address may have open, so that only a player's share fills.
  static constexpr QueueLimits known_queue{"passwords", 16, 65'536, 65'536};

  explicit Passwords(Services& services);

  /// Refuses with `bad_password` one that is too short or too long.
  void hash(const std::string& password, const PasswordSource& source, Reply<std::string> reply);

  /// Refuses with `wrong_password` unless `password` gave `hash`. Nothing gives an empty hash.
  void check(const std::string& password, const std::string& hash, const PasswordSource& source,
             const Reply<>& reply);

private:
  Result<> count_request(const PasswordSource& source);
  /// Counts a guess against all its limits, or against none if one is used up.
  Result<> count_guess(const std::string& target, const PasswordSource& source);
  void forgive_guess(const std::string& target, const PasswordSource& source);
  void report_wrong_guess(const std::string& target, const PasswordSource& source);
  /// Runs `work` in the queue of `source`.
  template <class T>
  void compute(const PasswordSource& source, std::function<T(const std::stop_token&)> work,
               Reply<T> reply);

  Services& services_;
  AttemptLimit by_address_{
      {most_requests_from_one_address, "new or wrong passwords from one address"}};
  // A target is a digest of the salted hash, so a new password starts with a clean slate, and
  // other nodes can be told of it.
  AttemptLimit by_target_and_address_{
      {most_guesses_from_one_address, "wrong passwords for one player from one address"}};
  AttemptLimit by_target_{{most_guesses_from_anywhere, "wrong passwords for one player"}};
  AttemptLimit by_target_and_device_{
      {most_guesses_from_a_known_device, "wrong passwords for one player from one device"}};
  AttemptLimit by_known_player_{
      {most_requests_from_known_devices, "passwords from the devices of one player"}};
  WorkerPool workers_{services_.loop, queue};
  WorkerPool known_workers_{services_.loop, known_queue};
};

/// The same for an unknown nickname, a player with no password and a wrong password.
Refusal wrong_password_refusal();

}  // namespace tabuleiro::club
