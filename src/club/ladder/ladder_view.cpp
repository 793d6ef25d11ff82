#include "club/ladder/ladder_view.hpp"

#include <algorithm>
#include <cmath>

#include "base/csv.hpp"
#include "base/enum_names.hpp"
#include "club/classes/class_store.hpp"
#include "table/skill.hpp"

namespace tabuleiro::club {
namespace {

int whole_points(double rating) {
  return static_cast<int>(std::lround(rating));
}

ClimberState state_of(const Climber& climber, const std::set<UserId>& online, Time now) {
  if (!climber.rung.entered) {
    return ClimberState::left;
  }
  // A bot that is thinking is not waiting for its games.
  if (!climber.is_busy && !online.contains(climber.rung.user_id)) {
    return ClimberState::offline;
  }
  return climber.rung.rests_until > now ? ClimberState::resting : ClimberState::online;
}

}  // namespace

LadderCharter read_ladder_charter(Store& store) {
  LadderCharter charter{store.ladder().settings()};
  if (const auto found = store.classes().find(charter.settings.class_id)) {
    charter.class_name = found->name;
  }
  return charter;
}

LadderView read_ladder_view(Store& store, const Ruleset& rules, const std::set<UserId>& online,
                            Time now) {
  LadderStore& ladder = store.ladder();
  LadderView view{
      .game = rules.id,
      .charter = read_ladder_charter(store),
      .is_tight = ladder_share::is_tight(ladder_share::spent_by_ladder(ladder.spending(), now))};
  for (const Climber& climber : ladder.climbers_of(view.game)) {
    const LadderRung& rung = climber.rung;
    const double margin = Skill{rung.rating, rung.deviation}.margin();
    view.standings.push_back({climber.nickname, climber.owner_nickname, climber.owner_name,
                              whole_points(rung.rating), whole_points(rung.rating - margin),
                              whole_points(rung.rating + margin), rung.wins, rung.draws,
                              rung.losses, state_of(climber, online, now)});
  }
  std::ranges::sort(view.standings, [](const LadderStanding& one, const LadderStanding& other) {
    return one.low != other.low ? one.low > other.low : one.nickname < other.nickname;
  });
  for (int level = 0; level <= top_bot_level; ++level) {
    view.marks.push_back(whole_points(level_mark(rules.level_marks, level).value));
  }
  view.games = ladder.listed_games(view.game);
  if (!view.charter.settings.class_id.empty()) {
    const std::vector<UserId> insiders = ladder.insiders();
    view.insiders.insert(insiders.begin(), insiders.end());
  }
  return view;
}

std::string ladder_csv(const LadderView& view, bool with_full_names) {
  using std::to_string;
  const auto line = [with_full_names](std::vector<std::string> cells) {
    cells.resize(cells.size() - (with_full_names ? 0 : 1));
    return csv_line(cells);
  };
  std::string text = "\xEF\xBB\xBF";
  text += line({"place", "bot", "owner", "rating", "low", "high", "games", "wins", "draws",
                "losses", "state", "owner_name"});
  int place = 0;
  for (const LadderStanding& row : view.standings) {
    text += line({to_string(++place), row.nickname, row.owner, to_string(row.rating),
                  to_string(row.low), to_string(row.high),
                  to_string(row.wins + row.draws + row.losses), to_string(row.wins),
                  to_string(row.draws), to_string(row.losses), name_of(row.state), row.owner_name});
  }
  return text;
}

}  // namespace tabuleiro::club
