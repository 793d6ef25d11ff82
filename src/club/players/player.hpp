#pragma once

#include <map>

#include <boost/describe/class.hpp>

#include "base/result.hpp"
#include "base/user.hpp"

namespace tabuleiro::codes {
inline constexpr Code bad_nickname{"bad_nickname", Fault::malformed};
inline constexpr Code bad_password{"bad_password", Fault::malformed};
inline constexpr Code wrong_password{"wrong_password", Fault::forbidden};
inline constexpr Code banned{"banned", Fault::forbidden};
inline constexpr Code nickname_taken{"nickname_taken", Fault::conflict};
inline constexpr Code already_registered{"already_registered", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// A player's number in the roster, counted from 0. Unlike a `UserId`, it is shown.
using PlayerId = std::int64_t;

struct Tally {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;

  bool operator==(const Tally&) const = default;
};
BOOST_DESCRIBE_STRUCT(Tally, (), (wins, losses, draws))

struct Statistics {
  /// The sum of `by_game`, unless an import said otherwise.
  Tally total;
  /// By game id. A game with nothing to count is left out.
  std::map<std::string, Tally, std::less<>> by_game;

  Tally in(std::string_view game) const {
    const auto found = by_game.find(game);
    return found == by_game.end() ? Tally{} : found->second;
  }

  bool operator==(const Statistics&) const = default;
};

/// A user with a nickname.
struct Player {
  PlayerId id = 0;
  std::string nickname;
  std::string name;
  Statistics statistics;
  UserId user_id = nobody;
  /// For a bot account, the nickname of the player who made it; otherwise empty.
  std::string owner;

  bool is_bot_account() const { return !owner.empty(); }

  /// Who to seat at a table.
  User user() const { return {user_id, nickname, nickname, is_bot_account()}; }

  bool operator==(const Player&) const = default;
};
BOOST_DESCRIBE_STRUCT(Player, (), (id, nickname, name, user_id))

}  // namespace tabuleiro::club
