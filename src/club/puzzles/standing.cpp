#include "club/puzzles/standing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "club/ratings/results.hpp"

namespace tabuleiro::club {
namespace {

/// Brazil has had no summer time since 2019.
constexpr std::chrono::hours behind_utc{3};
/// A puzzle's rating comes from the bots that solve it, so it is only roughly right.
constexpr double puzzle_deviation = 100;

/// One user's figures, while first tries are added to them.
class Scorecard {
public:
  Scorecard(PuzzleStore& store, UserId user)
      : store_(store), user_(user), ratings_(store.ratings(user)), streak_(store.streak(user)) {}

  /// Fills in the attempt's `change`.
  void add_first_try(PuzzleAttempt& attempt) {
    DatedRating& rated =
        ratings_.try_emplace(attempt.game, DatedRating{first_puzzle_rating, attempt.first_at})
            .first->second;
    const Rating before = aged_to(attempt.first_at, rated);
    const Rating puzzle{static_cast<double>(attempt.puzzle_rating), puzzle_deviation};
    const std::array encounter{Encounter{puzzle, attempt.solved_first ? 1.0 : 0.0}};
    Rating after = after_games(before, encounter);
    after.value = std::max(after.value, before.value - largest_puzzle_loss);
    rated = {after, std::max(rated.at, attempt.first_at)};
    attempt.change = static_cast<int>(std::lround(rated.rating.value) - std::lround(before.value));
    streak_.run = attempt.solved_first ? streak_.run + 1 : 0;
    add_best_run(streak_.run);
  }

  void add_best_run(int run) { streak_.best_run = std::max(streak_.best_run, run); }

  /// Joins two stretches of days if they touch, and otherwise keeps the later.
  void add_days(int days, int last_day) {
    if (last_day > streak_.last_day) {
      std::swap(days, streak_.days);
      std::swap(last_day, streak_.last_day);
    }
    if (const int gap = streak_.last_day - last_day; gap <= streak_.days) {
      streak_.days = std::max(streak_.days, gap + days);
    }
  }

  void save() {
    for (const auto& [game, rating] : ratings_) {
      store_.put_rating(user_, game, rating);
    }
    store_.put_streak(user_, streak_);
  }

private:
  PuzzleStore& store_;
  UserId user_;
  std::map<std::string, DatedRating> ratings_;
  PuzzleStreak streak_;
};

}  // namespace

int puzzle_day(Time now) {
  return static_cast<int>(
      std::chrono::floor<std::chrono::days>(now - behind_utc).time_since_epoch().count());
}

Time start_of_puzzle_day(int day) {
  return Time(std::chrono::days(day) + behind_utc);
}

PuzzleRatings puzzle_ratings_of(Store& store, UserId user, Time now) {
  PuzzleRatings ratings;
  for (const auto& [game, last] : store.puzzles().ratings(user)) {
    ratings[game] = aged_to(now, last);
  }
  return ratings;
}

PuzzleStanding puzzle_standing_of(Store& store, UserId user, Time now) {
  PuzzleStanding standing{puzzle_ratings_of(store, user, now), store.puzzles().streak(user)};
  if (standing.streak.last_day < puzzle_day(now) - 1) {
    standing.streak.days = 0;
  }
  return standing;
}

PuzzleAttempt count_try(Store& store, UserId user, const PuzzleTry& ended, Time now) {
  Scorecard scorecard(store.puzzles(), user);
  std::optional<PuzzleAttempt> attempt = store.puzzles().attempt(user, ended.puzzle);
  if (!attempt) {
    attempt = PuzzleAttempt{.puzzle = ended.puzzle,
                            .game = ended.game,
                            .puzzle_rating = ended.puzzle_rating,
                            .solved_first = ended.solved,
                            .first_at = now};
    scorecard.add_first_try(*attempt);
  }
  attempt->solved = attempt->solved || ended.solved;
  attempt->last_at = now;
  if (ended.solved && ended.is_daily) {
    scorecard.add_days(1, puzzle_day(now));
  }
  store.puzzles().put_attempt(user, *attempt);
  scorecard.save();
  return *attempt;
}

void pass_puzzles(Store& store, UserId guest, UserId player) {
  PuzzleStore& stored = store.puzzles();
  std::vector<PuzzleAttempt> attempts = stored.attempts(guest);
  if (attempts.empty()) {
    return;
  }
  Scorecard scorecard(stored, player);
  for (PuzzleAttempt& attempt : attempts) {
    if (std::optional<PuzzleAttempt> own = stored.attempt(player, attempt.puzzle)) {
      own->solved = own->solved || attempt.solved;
      stored.put_attempt(player, *own);
    } else {
      scorecard.add_first_try(attempt);
      stored.put_attempt(player, attempt);
    }
  }
  const PuzzleStreak streak = stored.streak(guest);
  scorecard.add_best_run(streak.best_run);
  scorecard.add_days(streak.days, streak.last_day);
  scorecard.save();
  stored.erase_all_of(guest);
}

}  // namespace tabuleiro::club
