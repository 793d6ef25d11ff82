#include "club/ratings/results.hpp"

#include <algorithm>
#include <array>

#include "club/players/player_store.hpp"
#include "club/ratings/climb.hpp"
#include "table/skill.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {
namespace {

void count_into(Statistics& statistics, const UserResult& result) {
  for (Tally* tally : {&statistics.total, &statistics.by_game[result.game]}) {
    tally->wins += result.score == Score::win ? 1 : 0;
    tally->losses += result.score == Score::loss ? 1 : 0;
    tally->draws += result.score == Score::draw ? 1 : 0;
  }
}

Ruleset ruleset_of(const Catalogue& catalogue, const UserResult& result) {
  return ruleset_for(*catalogue.find(result.game).value(), result.options);
}

double points_for(Score score) {
  if (score == Score::draw) {
    return 0.5;
  }
  return score == Score::win ? 1 : 0;
}

Rating rating_at(Time now, ResultStore& store, const UserResult& result) {
  const auto last = store.rating(result.user, result.game);
  return last ? aged_to(now, *last) : Rating{};
}

void rate_duel(ResultStore& store, TableKey key, const std::vector<UserResult>& duel, Time now) {
  const std::array before{rating_at(now, store, duel[0]), rating_at(now, store, duel[1])};
  for (const Seat side : {0, 1}) {
    const std::array games{Encounter{before[opponent_of(side)], points_for(duel[side].score)}};
    const Rating after = after_games(before[side], games);
    store.put_rating(duel[side], key, {after, now}, after.value - before[side].value);
  }
}

/// The built-in bots of a game of more than two, placed. No mark moves, so it matters only how many
/// of them came first.
std::vector<Placing> marks_at(ResultStore& store, const LevelMarks& level_marks, TableKey key,
                              const std::vector<UserResult>& people,
                              const std::vector<Score>& scores) {
  std::vector<int> levels = store.as_bot_game(key).bot_levels;
  // A bot played on for whoever's account was removed.
  levels.resize(scores.size() - people.size(), Table::stand_in_level);
  const auto losers = std::ranges::count(scores, Score::loss);
  auto losing_bots = losers - std::ranges::count(people, Score::loss, &UserResult::score);
  std::vector<Placing> marks;
  marks.reserve(levels.size() + 1);
  for (const int level : levels) {
    marks.push_back({level_mark(level_marks, level), losing_bots-- > 0 ? 1 : 0});
  }
  // Everyone lost to the bot that replaced a leaver.
  if (losers == std::ssize(scores)) {
    marks.push_back({level_mark(level_marks, Table::stand_in_level), 0});
  }
  return marks;
}

void rate_among_many(ResultStore& store, TableKey key, const std::vector<UserResult>& people,
                     std::vector<Placing> placings, Time now) {
  const std::size_t marks = placings.size();
  for (const UserResult& person : people) {
    const Rating before = rating_at(now, store, person);
    placings.push_back({{before.value, before.deviation}, person.score == Score::loss ? 1 : 0});
  }
  const std::vector<Skill> skills = after_game(placings);
  for (std::size_t place = marks; place < placings.size(); ++place) {
    const auto [value, deviation] = skills[place];
    store.put_rating(people[place - marks], key, {{value, deviation}, now},
                     value - placings[place].skill.value);
  }
}

}  // namespace

Rating aged_to(Time now, const DatedRating& last) {
  return after_rest(last.rating, std::chrono::duration<double>(now - last.at) / rating_period);
}

void count_result(Store& store, const Catalogue& catalogue, TableKey key, const Change& ending) {
  std::vector<UserResult> results = store.results().at_table(key);
  if (results.size() == 1 && results.front().score == Score::win) {
    count_win_over_bots(store, key, ruleset_of(catalogue, results.front()), results.front().user,
                        ending.conclusion.value());
  }
  std::erase_if(results, [](const UserResult& result) { return !result.registered; });
  for (const UserResult& result : results) {
    Statistics more;
    count_into(more, result);
    store.players().add_statistics(result.user, more);
  }
  if (results.empty() || !results.front().rated || !ending.all_acted ||
      store.results().seats_have_one_owner(key)) {
    return;
  }
  const std::vector<Score>& scores = ending.conclusion.value().scores;
  const Time now = ending.entries.back().at;
  if (scores.size() > 2) {
    const LevelMarks marks = ruleset_of(catalogue, results.front()).level_marks;
    rate_among_many(store.results(), key, results,
                    marks_at(store.results(), marks, key, results, scores), now);
  } else if (results.size() == 2) {
    rate_duel(store.results(), key, results, now);
  }
}

bool unrate_if_one_owner(Store& store, TableKey key) {
  return store.results().seats_have_one_owner(key) && store.results().unrate(key);
}

Statistics statistics_from_games(Store& store, UserId user) {
  Statistics statistics;
  for (const UserResult& result : store.results().of_user(user)) {
    count_into(statistics, result);
  }
  return statistics;
}

}  // namespace tabuleiro::club
