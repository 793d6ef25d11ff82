#pragma once

#include <optional>

#include "club/challenges/challenge.hpp"
#include "club/services/store.hpp"
#include "game/catalogue.hpp"

// What may be done with challenges. Each runs inside the store's transaction, requires its own
// locks, and refuses before it writes anything.

namespace tabuleiro::club {

struct ChallengeChange {
  Challenge challenge;
  /// False for a repeat, which changed nothing.
  bool is_news = false;
  /// Set if a table was made just now.
  std::optional<TableRecord> table;
};

struct SettingsChange {
  ChallengeSettings settings;
  /// Whose pending challenges it declined.
  std::vector<UserId> declined;
};

ChallengeLists challenges_of(Store& store, UserId user, Time now);

/// Takes the place of a pending challenge to the same player, or is that one if their terms agree.
/// Someone who is blocked gets the very refusal of a player who takes no challenges.
Result<ChallengeChange> send_challenge(Store& store, const Catalogue& catalogue, UserId from,
                                       const std::string& to, ChallengeTerms terms, Time now);

/// Accepts or declines for the player who got it, or cancels for the one who sent it. Anyone else
/// is told that there is no such challenge. Doing the same again changes nothing.
Result<ChallengeChange> answer_challenge(Store& store, const Catalogue& catalogue,
                                         const std::string& id, UserId user, ChallengeStatus answer,
                                         Time now);

Result<ChallengeSettings> challenge_settings_of(Store& store, UserId user);

// Both decline the pending challenges that they would have refused.
Result<SettingsChange> open_to_challenges(Store& store, UserId user, bool open, Time now);
/// A block is on a person and all their bots, whichever of them is named.
Result<SettingsChange> block_challenger(Store& store, UserId user, const std::string& nickname,
                                        bool blocked, Time now);

}  // namespace tabuleiro::club
