// Plays each bot level of a two-seat game against the level below, and level 0 against a beginner.
// The games are seeded, so the scores are the same on every machine.

#include <algorithm>
#include <cmath>
#include <ctime>
#include <span>

#include <fmt/format.h>

#include "base/text.hpp"
#include "games/all_games.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro {
namespace {

std::unique_ptr<Match> after(const Match& match, const std::string& action) {
  std::unique_ptr<Match> next = match.clone();
  next->play(match.to_act().list().front(), action).value();
  return next;
}

std::optional<std::string> winning_action(const Match& match, Seat seat) {
  for (const std::string& action : match.legal_actions(seat)) {
    const std::optional<Outcome> outcome = after(match, action)->outcome();
    if (outcome && outcome->winners.contains(seat)) {
      return action;
    }
  }
  return std::nullopt;
}

/// Wins at once if it can, and otherwise plays at random among the moves that do not lose at once.
std::string beginners_action(const Match& match, Seat seat, Chance& chance) {
  if (const std::optional<std::string> win = winning_action(match, seat)) {
    return *win;
  }
  std::vector<std::string> untried = match.legal_actions(seat);
  while (true) {
    std::swap(untried[chance.below(static_cast<int>(untried.size()))], untried.back());
    if (untried.size() == 1 || !winning_action(*after(match, untried.back()), opponent_of(seat))) {
      return untried.back();
    }
    untried.pop_back();
  }
}

/// From the side of the level that is being measured.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  std::clock_t slowest_turn = 0;

  int games() const { return wins + draws + losses; }
  double score() const { return (wins + draws / 2.0) / games(); }

  /// Half the width of the score's 95% interval, by the normal approximation.
  double margin() const {
    const double variance = (wins + draws / 4.0) / games() - score() * score();
    return 1.96 * std::sqrt(variance / games());
  }
};

void play_game(const GameKind& kind, int level, int number, Tally& tally) {
  const Seed seed = derive_seed({}, fmt::format("level {} game {}", level, number));
  const Seat measured = number % 2;
  const auto match = kind.start_from({.seed = seed}).value();
  Chance chance(derive_seed(seed, "bots"));
  while (!match->outcome()) {
    const Seat seat = match->to_act().list().front();
    BotTurn turn{seat, seat == measured ? level : level - 1, Chance(chance.next())};
    const std::clock_t started = std::clock();
    const std::vector<std::string> plan = turn.level < 0
                                              ? std::vector{beginners_action(*match, seat, chance)}
                                              : match->bot_task(seat)(turn);
    if (seat == measured) {
      tally.slowest_turn = std::max(tally.slowest_turn, std::clock() - started);
    }
    for (const std::string& action : plan) {
      match->play(seat, action).value();
    }
  }
  const SeatSet winners = match->outcome()->winners;
  if (winners.empty()) {
    ++tally.draws;
  } else {
    ++(winners.contains(measured) ? tally.wins : tally.losses);
  }
}

void print_ladder(const GameKind& kind, int games, int lowest, int highest) {
  fmt::print("level  against    won  drawn   lost  score, 95% interval  slowest turn\n");
  for (int level = lowest; level <= highest; ++level) {
    Tally tally;
    for (int number = 0; number < games; ++number) {
      play_game(kind, level, number, tally);
    }
    fmt::print("{:5}  {:8} {:5}  {:5}  {:5}  {:11.1f}% ± {:4.1f}  {:10.2f} s\n", level,
               level == 0 ? "beginner" : std::to_string(level - 1), tally.wins, tally.draws,
               tally.losses, 100 * tally.score(), 100 * tally.margin(),
               static_cast<double>(tally.slowest_turn) / CLOCKS_PER_SEC);
    std::fflush(stdout);
  }
}

int run(std::span<char*> words) {
  const auto number = [&](std::size_t at, int otherwise) {
    return at < words.size() ? parse_natural(words[at]).value_or(-1) : otherwise;
  };
  const auto kind = games::all_games().find(words.empty() ? "" : words[0]);
  const int games = number(1, 0);
  const int lowest = number(2, 0);
  const int highest = number(3, top_bot_level);
  if (!kind || (*kind)->info().seats != 2 || games < 1 || words.size() > 4 || lowest < 0 ||
      highest < lowest || highest > top_bot_level) {
    fmt::print(stderr, "usage: ladder TWO_SEAT_GAME GAMES_A_PAIRING [LOWEST_LEVEL [HIGHEST]]\n");
    return 2;
  }
  print_ladder(**kind, games, lowest, highest);
  return 0;
}

}  // namespace
}  // namespace tabuleiro

int main(int argc, char** argv) {
  return tabuleiro::run(std::span(argv, argc).subspan(1));
}
