#pragma once

#include "club/players/player.hpp"
#include "club/players/player_names.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::club {

class HandoverAnnouncer;

/// A player as a file describes them.
struct ImportedPlayer {
  /// Kept if no player has ever had it and no earlier row asks for it.
  std::optional<PlayerId> id;
  std::string nickname;
  std::string name;
  /// Taken as written.
  Statistics statistics;
};

struct ImportReport {
  /// For each row, the new player's id or why the row was skipped.
  std::vector<Result<PlayerId>> rows;
};

/// The registered players, shared by every front end. Bot accounts are left out, except where
/// stated. Whatever takes a nickname or name to look for refuses an unknown one with `not_found`.
class Roster {
public:
  static constexpr std::chrono::days invite_lifetime{7};
  /// The highest id or counter that an import accepts.
  static constexpr std::int64_t largest_imported_number = 999'999'999'999;
  static constexpr std::size_t most_rows_a_commit = 2000;

  Roster(Services& services, HandoverAnnouncer& handovers)
      : services_(services), handovers_(handovers) {}

  /// The player has no password, so nobody can log in as them without an invite.
  /// Refuses with `bad_nickname`, `bad_name` or `nickname_taken`.
  void add(const std::string& nickname, const std::string& name, Reply<Player> reply);

  /// Ends all that the player holds, as `erase_user` says. Their id is never given again.
  /// `nickname` may name a bot account.
  void remove(const std::string& nickname, const Reply<>& reply);
  /// Likewise for whoever `finder` returns, in the same transaction.
  void remove_found(std::function<Result<Player>(Store&)> finder, const Reply<>& reply);

  void find(const std::string& nickname, Reply<Player> reply);
  /// The earliest registered of the players with exactly this name.
  void find_by_name(const std::string& name, Reply<Player> reply);
  /// In order of registration.
  void list(Reply<std::vector<Player>> reply);
  void list_with_bot_accounts(Reply<std::vector<Player>> reply);

  /// Registers the rows in order, skipping those that `add` would refuse. After a failure the rows
  /// stored so far stay, and the same call completes the import with the same ids. A `digest` of
  /// the file, such as its `hash_token`, is noted with the last row.
  ///
  /// It writes in short transactions, and between them the loop sleeps so that other programs can
  /// write. So it is not for a server's own loop.
  void import_players(std::vector<ImportedPlayer> rows, std::optional<std::string> digest,
                      Reply<ImportReport> reply);
  void has_imported(const std::string& digest, Reply<bool> reply);

  /// Replies with a token that sets the player's password, once, within `invite_lifetime`.
  /// It replaces any earlier one. Refuses a banned player with `banned`.
  void invite(const std::string& nickname, Reply<std::string> reply);
  /// The address of the club's server that started last, which is empty before the first.
  void served_url(Reply<std::string> reply);

private:
  Services& services_;
  HandoverAnnouncer& handovers_;
};

/// `Roster::invite`, inside the store's transaction.
Result<std::string> make_invite(Store& store, const std::string& nickname, Time now);

/// The page that takes an invite. The token is in the fragment, which browsers do not send.
inline std::string claim_path(const std::string& token) {
  return "/claim#" + token;
}

}  // namespace tabuleiro::club
