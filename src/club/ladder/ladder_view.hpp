#pragma once

#include <set>

#include <boost/describe/enum.hpp>

#include "club/ladder/ladder_store.hpp"
#include "club/services/store.hpp"
#include "game/ruleset.hpp"

namespace tabuleiro::club {

/// The names are sent as they are spelt here.
enum class ClimberState { online, offline, resting, left };
BOOST_DESCRIBE_ENUM(ClimberState, online, offline, resting, left)

struct LadderStanding {
  std::string nickname;
  std::string owner;
  /// For admins only.
  std::string owner_name;
  int rating = 0;
  // The 95% interval.
  int low = 0;
  int high = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  ClimberState state = ClimberState::offline;

  bool operator==(const LadderStanding&) const = default;
};

struct LadderCharter {
  LadderSettings settings;
  /// Nothing without a class, and once it is deleted.
  std::optional<std::string> class_name;

  bool operator==(const LadderCharter&) const = default;
};

/// One ruleset's ladder.
struct LadderView {
  std::string game;
  LadderCharter charter;
  /// See `ladder_share::is_tight`.
  bool is_tight = false;
  /// By `low`, so that a lucky newcomer does not come first.
  std::vector<LadderStanding> standings;
  /// The ratings of the built-in levels, from level 0.
  std::vector<int> marks;
  std::vector<LadderGame> games;
  /// Who may see a ladder that is limited to a class, since it tells who is in the class.
  std::set<UserId> insiders;

  bool is_hidden_from(UserId user) const {
    return !charter.settings.class_id.empty() && !insiders.contains(user);
  }

  bool operator==(const LadderView&) const = default;
};

LadderCharter read_ladder_charter(Store& store);
LadderView read_ladder_view(Store& store, const Ruleset& rules, const std::set<UserId>& online,
                            Time now);

/// In UTF-8 with a byte-order mark, a row a bot.
std::string ladder_csv(const LadderView& view, bool with_full_names);

}  // namespace tabuleiro::club
