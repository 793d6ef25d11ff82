#pragma once

#include <map>
#include <string>

#include <boost/describe/enum.hpp>

#include "club/services/services.hpp"
#include "game/game.hpp"

namespace tabuleiro::club {

/// The names are sent as they are spelt here.
enum class PreferenceSource { usual, suggested, chosen };
BOOST_DESCRIBE_ENUM(PreferenceSource, usual, suggested, chosen)

/// What a form for a new table should start with. No table takes it unasked.
struct Preference {
  /// Has every option of the game.
  Setup options;
  PreferenceSource source = PreferenceSource::usual;

  bool operator==(const Preference&) const = default;
};

/// A newcomer gets a game's defaults. Once they have finished a game, its first variant is
/// suggested, unless they have made a choice of their own.
class Preferences {
public:
  /// By game id, for the games that have a variant.
  using ByGame = std::map<std::string, Preference>;

  explicit Preferences(Services& services) : services_(services) {}

  /// `user` may be a guest, or nobody.
  void list(UserId user, Reply<ByGame> reply);
  /// A newcomer who goes back to the defaults was only looking, and will still get the suggestion.
  void choose(UserId user, const std::string& game, const Setup& options, Reply<Preference> reply);

private:
  Services& services_;
};

}  // namespace tabuleiro::club
