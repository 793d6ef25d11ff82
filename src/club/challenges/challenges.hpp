#pragma once

#include "club/challenges/rules.hpp"
#include "club/services/live_query.hpp"
#include "club/tables/tables.hpp"

namespace tabuleiro::club {

/// One player asks another for a game. A challenge is a stored row, and it is accepted in the
/// transaction that makes the table, so it makes one however requests cross, and on whichever node.
/// `rules.hpp` says what each command does.
class Challenges {
public:
  using Lists = LiveQuery<UserId, ChallengeLists>;

  Challenges(Services& services, Tables& tables);
  ~Challenges();

  void send(UserId from, const std::string& to, const ChallengeTerms& terms,
            const Reply<Challenge>& reply);
  void answer(const std::string& id, UserId user, ChallengeStatus answer,
              const Reply<Challenge>& reply);

  void list(UserId user, Reply<Lists::Answer> reply);
  /// No move makes it read the store.
  [[nodiscard]] std::shared_ptr<void> watch(UserId user, Lists::Notify notify);

  void settings(UserId user, Reply<ChallengeSettings> reply);
  void set_open(UserId user, bool open, const Reply<ChallengeSettings>& reply);
  void set_blocked(UserId user, const std::string& nickname, bool blocked,
                   const Reply<ChallengeSettings>& reply);

  void sweep();

private:
  /// Tells everyone concerned of a change that has been committed, and then replies.
  Reply<ChallengeChange> announcing(UserId user, const Reply<Challenge>& reply);
  Reply<SettingsChange> announcing(UserId user, const Reply<ChallengeSettings>& reply);
  /// Tells every node that the user's lists may have changed.
  void mark_stale(UserId user);

  Services& services_;
  Tables& tables_;
  Lists lists_;
  Time swept_at_;
};

}  // namespace tabuleiro::club
