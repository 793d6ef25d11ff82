#pragma once

#include "club/accounts/roster.hpp"

namespace tabuleiro::codes {
inline constexpr Code people_only{"people_only", Fault::forbidden};
inline constexpr Code too_many_bots{"too_many_bots", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// Refuses a bot account with `people_only`.
Result<> check_is_person(const User& user);

/// A bot account as its owner sees it.
struct OwnedBot {
  std::string nickname;
  std::string name;
  /// Nothing once its token is revoked.
  std::optional<Time> token_created;
};

/// The token is known only at this moment.
struct BotCredential {
  OwnedBot bot;
  std::string token;
};

/// The players whose moves programs make. Each belongs to a person, and has at most one token.
/// Every member refuses an `owner` who is a guest or a bot, and the nickname of anyone else's bot
/// with `not_found`.
class BotAccounts {
public:
  static constexpr int most_an_owner = 10;

  BotAccounts(Services& services, Roster& roster) : services_(services), roster_(roster) {}

  /// A blank `name` becomes the nickname's letters. Refuses as `draft_distinct_player` does, or
  /// with `too_many_bots`.
  void create(const User& owner, const std::string& nickname, const std::string& name,
              Reply<BotCredential> reply) const;
  /// In order of creation.
  void list(const User& owner, Reply<std::vector<OwnedBot>> reply) const;
  /// The earlier token stops working. The bot keeps its seats and figures.
  void renew_token(const User& owner, const std::string& nickname,
                   Reply<BotCredential> reply) const;
  void revoke_token(const User& owner, const std::string& nickname, Reply<OwnedBot> reply) const;
  /// See `Roster::remove`.
  void remove(const User& owner, const std::string& nickname, const Reply<>& reply) const;

private:
  /// Runs `change` on the owner's bot of that nickname, and closes what its old token had opened.
  template <class T>
  void change_token(const User& owner, const std::string& nickname,
                    std::function<T(Store&, const Player&)> change, Reply<T> reply) const;

  Services& services_;
  Roster& roster_;
};

}  // namespace tabuleiro::club
