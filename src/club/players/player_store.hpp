#pragma once

#include <optional>
#include <vector>

#include "base/time.hpp"
#include "club/players/player.hpp"

namespace tabuleiro::club {

/// The roster's part of a `Store`, whose rules apply.
class PlayerStore {
public:
  virtual ~PlayerStore() = default;

  /// Marks `id` as given for ever. False if it already was.
  virtual bool reserve_id(PlayerId id) = 0;
  /// Reserves the id after the highest ever given, or the lowest new id if that is higher.
  virtual PlayerId reserve_next_id() = 0;
  /// Leaves the free ids below `id` to `reserve_id` alone, for ever.
  virtual void raise_lowest_new_id(PlayerId id) = 0;
  /// Makes a stored user a player, known from now on by the nickname. The id must be reserved, the
  /// nickname free and the owner, if any, a player.
  virtual void insert(const Player& player, Time now) = 0;
  /// Erases the player's user, with their tokens, figures and name. They must own no bot account.
  /// It is the last step of `erase_user`.
  virtual void erase(UserId user) = 0;

  virtual std::optional<Player> find(const std::string& nickname) = 0;
  /// Never a bot account.
  virtual std::optional<Player> find_earliest_named(const std::string& name) = 0;
  /// In order of registration.
  virtual std::vector<Player> all() = 0;
  /// In order of registration.
  virtual std::vector<Player> bots_of(UserId owner) = 0;

  /// Adds to the player's counters.
  virtual void add_statistics(UserId user, const Statistics& more) = 0;

  /// The digest may have been noted before.
  virtual void note_import(const std::string& digest, Time now) = 0;
  virtual bool has_import(const std::string& digest) = 0;
};

}  // namespace tabuleiro::club
