#include "club/tournaments/standings.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace tabuleiro::club {
namespace {

/// One pairing as one of its entrants lived it.
struct Appearance {
  int round;
  EntrantNumber entrant;
  EntrantNumber opponent;
  Verdict verdict;
};

std::vector<Appearance> appearances_in(const std::vector<Round>& rounds) {
  std::vector<Appearance> appearances;
  for (int round = 0; round < std::ssize(rounds); ++round) {
    for (const Pairing& pairing : rounds[round]) {
      const auto [first, second] = pairing.entrants;
      appearances.push_back({round, first, second, pairing.verdicts[0]});
      if (!pairing.is_bye()) {
        appearances.push_back({round, second, first, pairing.verdicts[1]});
      }
    }
  }
  return appearances;
}

void count_result(Standing& own, const Appearance& game, TournamentFormat format) {
  using enum Verdict;
  own.results[game.round] = game.verdict;
  own.points += points_for(game.verdict, format);
  own.wins += game.verdict == win || game.verdict == forfeit_win ? 1 : 0;
  own.draws += game.verdict == draw ? 1 : 0;
  own.losses += game.verdict == loss || game.verdict == forfeit_loss ? 1 : 0;
}

void count_tie_breaks(Standing& own, const Standing& opponent, double earned) {
  own.buchholz += opponent.points;
  own.sonneborn_berger += earned * opponent.points;
  if (opponent.points == own.points) {
    own.head_to_head += earned;
  }
}

/// What an entrant is worth to their opponents (16.3). A round without a pairing is a zero-point
/// bye, and counts as a draw if the entrant was not there to play any later one.
double adjusted_points(const Standing& line) {
  double points = line.points;
  for (const std::optional<Verdict>& result : std::views::reverse(line.results)) {
    if (!result) {
      points += 0.5;
    } else if (*result != Verdict::forfeit_loss) {
      break;
    }
  }
  return points;
}

/// An unplayed round is a game against a dummy with the entrant's own points, but no more than
/// those of the opponent in a forfeit, or than a draw in every round otherwise (16.4).
void recount_as_fide(std::vector<Standing>& lines, const std::vector<Appearance>& appearances) {
  using enum Verdict;
  const auto dummy_without_opponent = [](const Standing& own) {
    return std::min(own.points, 0.5 * static_cast<double>(own.results.size()));
  };
  for (Standing& own : lines) {
    const auto unpaired = std::ranges::count(own.results, std::optional<Verdict>());
    own.buchholz = static_cast<double>(unpaired) * dummy_without_opponent(own);
    own.sonneborn_berger = 0;
  }
  for (const Appearance& game : appearances) {
    if (game.verdict == pending) {
      continue;
    }
    Standing& own = lines[game.entrant];
    double worth =
        game.verdict == bye ? dummy_without_opponent(own) : adjusted_points(lines[game.opponent]);
    if (game.verdict == forfeit_win || game.verdict == forfeit_loss || game.verdict == stopped) {
      worth = std::min(worth, own.points);
    }
    own.buchholz += worth;
    own.sonneborn_berger += points_for(game.verdict, TournamentFormat::swiss) * worth;
  }
}

auto merit_of(const Standing& line, TournamentFormat format) {
  const double first_break = format == TournamentFormat::swiss ? line.buchholz : line.head_to_head;
  return std::tuple(line.points, first_break, line.sonneborn_berger, line.wins);
}

void rank_lines(std::vector<Standing>& lines, TournamentFormat format) {
  std::ranges::stable_sort(lines, [format](const Standing& one, const Standing& other) {
    return merit_of(one, format) > merit_of(other, format);
  });
  for (int index = 0; index < std::ssize(lines); ++index) {
    const bool tied =
        index > 0 && merit_of(lines[index], format) == merit_of(lines[index - 1], format);
    lines[index].place = tied ? lines[index - 1].place : index + 1;
  }
}

}  // namespace

double points_for(Verdict verdict, TournamentFormat format) {
  using enum Verdict;
  if (verdict == draw) {
    return 0.5;
  }
  const bool scoring_bye = verdict == bye && format == TournamentFormat::swiss;
  return verdict == win || verdict == forfeit_win || scoring_bye ? 1 : 0;
}

std::vector<Standing> standings_of(TournamentFormat format, int entrants,
                                   const std::vector<Round>& rounds, TieBreakRule rule) {
  std::vector<Standing> lines(entrants);
  for (EntrantNumber entrant = 0; entrant < entrants; ++entrant) {
    lines[entrant].entrant = entrant;
    lines[entrant].results.resize(rounds.size());
  }
  const std::vector<Appearance> appearances = appearances_in(rounds);
  for (const Appearance& game : appearances) {
    count_result(lines[game.entrant], game, format);
  }
  for (const Appearance& game : appearances) {
    if (game.verdict != Verdict::pending && game.verdict != Verdict::bye) {
      count_tie_breaks(lines[game.entrant], lines[game.opponent], points_for(game.verdict, format));
    }
  }
  if (format == TournamentFormat::swiss && rule == TieBreakRule::fide_2026) {
    recount_as_fide(lines, appearances);
  }
  rank_lines(lines, format);
  return lines;
}

}  // namespace tabuleiro::club
