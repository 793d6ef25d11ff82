#pragma once

#include <optional>

#include "club/challenges/challenge.hpp"

namespace tabuleiro::club {

/// A player, as one side of a challenge.
struct Party {
  User user;
  /// Who answers for them: a bot account's owner, and otherwise themselves.
  UserId person = nobody;
  bool takes_challenges = true;
  /// They, or their owner.
  bool is_banned = false;
};

/// The challenges' part of a `Store`, whose rules apply. A challenge is under the lock of the
/// player who got it. One with a banned side is found by no method.
class ChallengeStore {
public:
  virtual ~ChallengeStore() = default;

  /// Nothing for a guest.
  virtual std::optional<Party> party(UserId user) = 0;

  virtual void insert(const Challenge& challenge) = 0;
  /// Stores its status, its end and its table.
  virtual void settle(const Challenge& challenge) = 0;
  virtual std::optional<Challenge> find(const std::string& id) = 0;
  /// The user's own, and the pending ones that they got, if they end after `time`. Oldest first.
  virtual std::vector<Challenge> of_user(UserId user, Time time) = 0;
  /// Counts those from `person` and their bots that end after `time`.
  virtual int count_unaccepted(UserId person, UserId to, Time time) = 0;
  virtual void erase_ended_by(UserId from, Time time) = 0;

  virtual ChallengeSettings settings(UserId user) = 0;
  virtual void set_open(UserId user, bool open) = 0;
  virtual bool has_blocked(UserId user, UserId person) = 0;
  virtual void set_blocked(UserId user, UserId person, bool blocked) = 0;
};

}  // namespace tabuleiro::club
