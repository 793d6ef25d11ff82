#pragma once

#include <optional>
#include <string>

#include "base/user.hpp"
#include "game/game.hpp"

namespace tabuleiro::club {

/// The part of a `Store` that holds the options that people have chosen. Whatever writes requires
/// its users.
class PreferenceStore {
public:
  virtual ~PreferenceStore() = default;

  virtual std::optional<Setup> choice(UserId user, const std::string& game) = 0;
  /// Does nothing for a user who is gone.
  virtual void put_choice(UserId user, const std::string& game, const Setup& options) = 0;
  virtual void erase_choice(UserId user, const std::string& game) = 0;
  /// Where both have chosen, the player's choice stays. The guest is left with none. What the
  /// guest has finished counts for the player, so call it before the guest leaves those seats.
  virtual void move_to_player(UserId guest, UserId player) = 0;

  /// Whether they have sat at a table of `game` until it had a result, at any kind of table.
  virtual bool has_finished(UserId user, const std::string& game) = 0;
};

}  // namespace tabuleiro::club
