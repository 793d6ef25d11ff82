#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "club/accounts/handover.hpp"
#include "club/chat/chat.hpp"
#include "club/office/office.hpp"
#include "club/people/people_store.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::club {

/// A player's nickname, or a guest's user id.
using PersonKey = std::variant<std::string, UserId>;

struct PeopleQuery {
  /// Part of a nickname or a name, in any case, with or without accents.
  std::string search;
  PeopleKind kind = PeopleKind::all;
  Slice slice;
};

/// What is left out stays as it is.
struct NewNames {
  std::optional<std::string> nickname;
  std::optional<std::string> name;
};

struct InvitedPerson {
  Person person;
  /// See `Roster::invite`.
  std::string token;
};

/// What admins do with players and guests. Each change is a deed of the `Office`, and refuses a key
/// that names nobody with `not_found`.
class People {
public:
  /// A list has only the newest guests, since their names are not indexed.
  static constexpr int most_guests_listed = 5000;

  People(Services& services, Office& office, HandoverAnnouncer& handovers, Chat& chat)
      : services_(services), office_(office), handovers_(handovers), chat_(chat) {}

  /// Players by nickname, then guests from the newest. For admins' eyes only, as is `find`.
  void search(const PeopleQuery& query, Reply<Page<Person>> reply);
  /// Alone here, it follows a guest's id to the player that they have become by signing up.
  void find(const PersonKey& key, Reply<Person> reply);

  /// Registers a player who has no password yet. A blank `nickname` is made from the name.
  void add(const User& admin, const std::string& nickname, const std::string& name,
           Reply<InvitedPerson> reply);
  /// See `make_invite`.
  void invite(const User& admin, const std::string& nickname, Reply<InvitedPerson> reply);

  /// See `rename_user`. A guest has only a name.
  void rename(const User& admin, const PersonKey& key, const NewNames& names,
              const Reply<Person>& reply);
  /// See `suspend_user`. A player's sessions end for good, whereas the tokens of guests and bot
  /// accounts, who have no other way in, work again after `unban`. Repeating either does nothing.
  void ban(const User& admin, const PersonKey& key, const Reply<Person>& reply);
  /// Refuses the bot account of a banned player with `not_allowed`.
  void unban(const User& admin, const PersonKey& key, const Reply<Person>& reply);
  /// See `erase_user`. Replies with the person as they were.
  void remove(const User& admin, const PersonKey& key, const Reply<Person>& reply);

private:
  using PersonChange = std::function<Result<Handover>(Store&, const Person&, Deed&)>;

  /// Runs `work` as a deed about that person, then tells sockets and pages of what it touched.
  void change(const User& admin, const PersonKey& key, PersonChange work,
              const Reply<Person>& reply);

  Services& services_;
  Office& office_;
  HandoverAnnouncer& handovers_;
  Chat& chat_;
};

}  // namespace tabuleiro::club
