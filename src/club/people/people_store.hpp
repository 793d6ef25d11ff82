#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

#include "base/time.hpp"
#include "base/user.hpp"
#include "club/ratings/profile_store.hpp"

namespace tabuleiro::club {

/// A player, a bot account or a guest, as an admin sees them.
struct Person {
  UserId id = nobody;
  /// Empty for a guest.
  std::string nickname;
  /// A player's full name, or the one that a guest gave on arriving, which may be empty.
  std::string name;
  /// What a guest last called themselves at a table or, having sat at none, in a tournament.
  std::string alias;
  /// See `Player::owner`.
  std::string owner;
  bool admin = false;
  bool has_password = false;
  Time joined;
  std::optional<Time> banned;

  bool is_guest() const { return nickname.empty(); }
};

/// `players` are the people among them, with no bot account.
enum class PeopleKind { all, players, guests, bots, admins, banned };
BOOST_DESCRIBE_ENUM(PeopleKind, all, players, guests, bots, admins, banned)

/// The part of a `Store` with which admins find and change users.
class PeopleStore {
public:
  virtual ~PeopleStore() = default;

  virtual std::optional<Person> find(UserId user) = 0;
  /// Those of that kind who have `key`, a `search_key`, in their nickname or name. By nickname.
  virtual Page<Person> players(const std::string& key, PeopleKind kind, Slice slice) = 0;
  /// The newest first, without those who can never come back and left their name nowhere.
  virtual std::vector<Person> guests(bool only_banned, int most) = 0;

  /// Whether a frontend plays as this guest for all its clients. Such a guest has a label, with a
  /// space in it, in place of a token's hash.
  virtual bool is_shared(UserId guest) = 0;

  /// Changes the user alone; see `rename_user`. A guest's `nickname` is empty, and a player's free.
  virtual void set_names(UserId user, const std::string& nickname, const std::string& name) = 0;
};

}  // namespace tabuleiro::club
