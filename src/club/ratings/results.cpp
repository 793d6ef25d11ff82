#include "club/ratings/results.hpp"

#include <array>

#include "club/players/player_store.hpp"
#include "club/ratings/climb.hpp"

namespace tabuleiro::club {
namespace {

void count_into(Statistics& statistics, const UserResult& result) {
  for (Tally* tally : {&statistics.total, &statistics.by_game[result.game]}) {
    tally->wins += result.score == Score::win ? 1 : 0;
    tally->losses += result.score == Score::loss ? 1 : 0;
    tally->draws += result.score == Score::draw ? 1 : 0;
  }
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

}  // namespace

Rating aged_to(Time now, const DatedRating& last) {
  return after_rest(last.rating, std::chrono::duration<double>(now - last.at) / rating_period);
}

void count_result(Store& store, TableKey key, const Change& ending) {
  std::vector<UserResult> results = store.results().at_table(key);
  if (results.size() == 1 && results.front().score == Score::win) {
    count_win_over_bots(store, key, results.front().user, ending.conclusion.value());
  }
  std::erase_if(results, [](const UserResult& result) { return !result.registered; });
  for (const UserResult& result : results) {
    Statistics more;
    count_into(more, result);
    store.players().add_statistics(result.user, more);
  }
  if (results.size() == 2 && results.front().rated && ending.all_acted &&
      !store.results().seats_have_one_owner(key)) {
    rate_duel(store.results(), key, results, ending.entries.back().at);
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
