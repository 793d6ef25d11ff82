#pragma once

#include <set>
#include <string>

#include "club/tables/forfeits.hpp"

// A person outlives a session: what a guest holds passes to their account, and ends when the
// account goes. Whatever stores a user takes part here, which the tests check against the schema.

namespace tabuleiro::club {

class Lobby;
class Tables;
class Tournaments;

/// What a handover touched. After the commit, give it to `HandoverAnnouncer`.
struct Handover {
  std::vector<UserId> users;
  std::vector<std::string> tournaments;
  Forfeits forfeits;
};

/// Gives `player` what `guest` holds, with the nickname in place of the names that they typed. In a
/// sign-up the two are one user, who keeps everything. Otherwise finished games stay behind, but
/// for those of a tournament entry that passes and those with a rematch on offer.
Handover pass_to_player(Store& store, const Catalogue& catalogue, const User& guest,
                        const User& player, Time now);

/// Erases the user and their bot accounts. They forfeit their unfinished games, leave their
/// tournaments, and their name leaves every table. Opponents keep the games and the results.
Handover erase_user(Store& store, const Catalogue& catalogue, UserId user, Time now);

/// For a guest who logs out, and so can never come back. They forfeit their unfinished games and
/// leave their tournaments. What is finished keeps their name.
Handover retire_guest(Store& store, const Catalogue& catalogue, UserId guest, Time now);

/// For a user who has just been banned, and their bot accounts. They leave as a retired guest does,
/// and also give up their seeks, challenges and offers of a rematch, so that nobody waits for them.
Handover suspend_user(Store& store, const Catalogue& catalogue, UserId user, Time now);

/// Puts `user.name` in place of every name that they have gone by: on seats, entries, lines of chat
/// and their seek. At a player's shared screen, `former_names` help to tell which seats are their
/// own. A guest has no name worth sparing, so all their seats change.
Handover rename_user(Store& store, const Catalogue& catalogue, const User& user,
                     std::set<std::string> former_names, Time now);

/// Tells open pages of a handover. Other nodes also find it in the store, at their next look.
class HandoverAnnouncer {
public:
  HandoverAnnouncer(Tables& tables, Lobby& lobby, Tournaments& tournaments)
      : tables_(tables), lobby_(lobby), tournaments_(tournaments) {}

  void announce(const Handover& handover);

private:
  Tables& tables_;
  Lobby& lobby_;
  Tournaments& tournaments_;
};

}  // namespace tabuleiro::club
