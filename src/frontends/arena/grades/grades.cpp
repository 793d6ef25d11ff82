#include "frontends/arena/grades/grades.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/arena/program_link.hpp"

namespace tabuleiro::arena {
namespace {

bool is_level(const Entrant& entrant) {
  return entrant.protocol == Protocol::built_in;
}

void count_score(WinsAndLosses& balance, Score score) {
  balance.wins += score == Score::win ? 1 : 0;
  balance.draws += score == Score::draw ? 1 : 0;
  balance.losses += score == Score::loss ? 1 : 0;
}

Score score_against(Score own, Score other) {
  if (own == other) {
    return Score::draw;
  }
  return own == Score::win || other == Score::loss ? Score::win : Score::loss;
}

void note_game(std::vector<Grade>& grades, const FinishedGame& game) {
  for (Side side = 0; side < std::ssize(game.entrants); ++side) {
    Grade& grade = grades[game.entrants[side]];
    const Appearance own = grade.games.emplace_back(appearance_of(game, side));
    count_score(grade.total, own.score);
    grade.total.forfeits += own.forfeit != nullptr ? 1 : 0;
    for (Side other = 0; other < std::ssize(game.entrants); ++other) {
      if (other != side) {
        Rivalry& rivalry = grade.rivals[game.entrants[other]];
        count_score(rivalry.balance, score_against(own.score, appearance_of(game, other).score));
        rivalry.games.push_back(&game);
      }
    }
  }
}

/// Whether nothing but the programs themselves could make this game differ from their last.
bool is_left_to_the_programs(const FinishedContest& contest, const FinishedGame& game) {
  return contest.opening_length == 0 && !contest.kind->info().chance && game.forfeits.empty() &&
         std::ranges::none_of(game.entrants,
                              [&](int entrant) { return is_level(contest.entrants[entrant]); });
}

std::vector<Bout> bouts_of(const FinishedContest& contest) {
  std::vector<Bout> bouts;
  std::set<std::pair<std::vector<int>, std::string>> seen;
  for (const FinishedGame& game : contest.games) {
    Bout bout{game.entrants, {}};
    for (Side side = 0; side < std::ssize(game.entrants); ++side) {
      if (appearance_of(game, side).score != Score::loss) {
        bout.first.push_back(game.entrants[side]);
      }
    }
    const bool is_repeat = is_left_to_the_programs(contest, game) &&
                           !seen.emplace(game.entrants, game.fingerprint).second;
    if (!bout.first.empty() && !is_repeat) {
      bouts.push_back(std::move(bout));
    }
  }
  return bouts;
}

std::vector<Skill> priors_of(const FinishedContest& contest) {
  const LevelMarks marks = contest.level_marks();
  // Weak enough to leave the verdict to the games, while it keeps a perfect score finite.
  const Skill student{unknown_bot(marks).value, 2 * unknown_bot(marks).deviation};
  std::vector<Skill> priors(contest.entrants.size());
  std::ranges::transform(contest.entrants, priors.begin(), [&](const Entrant& entrant) {
    return is_level(entrant) ? level_mark(marks, entrant.level) : student;
  });
  return priors;
}

FittedRating in_whole_points(const FittedRating& rating) {
  const auto whole = [](double points) { return std::max(0.0, std::round(points)); };
  return {whole(rating.value), whole(rating.low), whole(rating.high)};
}

std::optional<int> highest_level_beaten(const FinishedContest& contest, const Grade& grade) {
  const int levels = static_cast<int>(std::ranges::count_if(contest.entrants, is_level));
  std::optional<int> highest;
  for (const auto& [rival, rivalry] : grade.rivals) {
    if (const Entrant& other = contest.entrants[rival];
        is_level(other) && is_clear_lead(rivalry.balance, levels)) {
      highest = std::max(highest.value_or(0), other.level);
    }
  }
  return highest;
}

}  // namespace

Appearance appearance_of(const FinishedGame& game, Side side) {
  if (const auto left = std::ranges::find(game.forfeits, side, &Forfeit::side);
      left != game.forfeits.end()) {
    return {&game, Score::loss, left->cause.code == forfeits::resigned ? nullptr : &*left};
  }
  if (game.winners.empty()) {
    return {&game, Score::draw};
  }
  return {&game, std::ranges::count(game.winners, side) > 0 ? Score::win : Score::loss};
}

std::vector<Appearance> Grade::forfeits() const {
  std::vector<Appearance> lost;
  std::ranges::copy_if(games, std::back_inserter(lost),
                       [](const Appearance& each) { return each.forfeit != nullptr; });
  return lost;
}

std::vector<Grade> grade_contest(const FinishedContest& contest) {
  std::vector<Grade> grades(contest.entrants.size());
  for (const FinishedGame& game : contest.games) {
    note_game(grades, game);
  }
  const std::vector<FittedRating> ratings = fit_ratings(priors_of(contest), bouts_of(contest));
  for (int entrant = 0; entrant < std::ssize(grades); ++entrant) {
    Grade& grade = grades[entrant];
    grade.entrant = entrant;
    grade.level_beaten = highest_level_beaten(contest, grade);
    if (!grade.games.empty()) {
      grade.rating = in_whole_points(ratings[entrant]);
    }
  }
  std::erase_if(grades,
                [&](const Grade& each) { return is_level(contest.entrants[each.entrant]); });
  std::ranges::sort(grades, {}, [](const Grade& each) {
    return std::pair(each.rating ? -each.rating->value : 1, each.entrant);
  });
  return grades;
}

bool is_clear_lead(const WinsAndLosses& balance, int levels) {
  const int decided = balance.wins + balance.losses;
  double log_chance = -decided * std::log(2.0);
  double chance_of_so_few_losses = 0;
  for (int losses = 0; losses <= balance.losses; ++losses) {
    chance_of_so_few_losses += std::exp(log_chance);
    log_chance += std::log((decided - losses) / (losses + 1.0));
  }
  return chance_of_so_few_losses <= 0.05 / std::max(levels, 2);
}

std::string interval_text(const Grade& grade) {
  return grade.rating ? fmt::format("{:.0f}–{:.0f}", grade.rating->low, grade.rating->high) : "";
}

std::string name_in_grades(const Entrant& entrant) {
  return printable(entrant.student.empty() ? entrant.name : entrant.student);
}

}  // namespace tabuleiro::arena
