// Plays one bot against three reference bots: dino_bench [LEVEL [GAMES]]

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <span>

#include "games/dino/game.hpp"

namespace tabuleiro::dino::classic {
namespace {

constexpr int games_per_deal = 2 * dino_count;
constexpr int default_games = 2000;
constexpr int fewest_games = 2 * games_per_deal;
constexpr int most_games = 1'000'000;

/// Exchanges the boxes beside the starts, top with bottom. Either deal is as likely as the other.
BoxContents with_inner_boxes_swapped(const BoxContents& contents) {
  BoxContents swapped = contents;
  for (const int column : {3, 9}) {
    swapped.put({5, column}, contents.at({7, column}));
    swapped.put({7, column}, contents.at({5, column}));
  }
  return swapped;
}

/// The part of the game that the bot wins: 1 alone, 1/2 with one other, and so on.
double share_of_game(int level, int game) {
  const Seat challenger = game % dino_count;
  Chance chance(game / games_per_deal);
  BotTurn turn{.chance = Chance(most_games + game)};
  State state = start(chance);
  if (game % games_per_deal >= dino_count) {
    state.contents = with_inner_boxes_swapped(state.contents);
  }
  while (state.position.mover) {
    turn.seat = *state.position.mover;
    turn.level = turn.seat == challenger ? level : reference_level;
    const Action action = bot_action(state.position, turn);
    take_turn(state.position, action, state.contents, chance);
  }
  const SeatSet winners = Rules::outcome(state)->winners;
  return winners.contains(challenger) ? 1.0 / static_cast<double>(winners.list().size()) : 0.0;
}

/// Luck outweighs skill in one game, so the bot plays each deal from all four seats, as dealt and
/// swapped. Those games are not independent, so the interval is computed over deals.
void report_win_share(int level, int deals) {
  double sum = 0;
  double sum_of_squares = 0;
  for (int deal = 0; deal < deals; ++deal) {
    double share = 0;
    for (int game = deal * games_per_deal; game < (deal + 1) * games_per_deal; ++game) {
      share += share_of_game(level, game) / games_per_deal;
    }
    sum += share;
    sum_of_squares += share * share;
  }
  const double mean = sum / deals;
  const double variance = std::max(0.0, sum_of_squares / deals - mean * mean);
  const double margin = 1.96 * std::sqrt(variance / (deals - 1));
  std::printf("level %2d: %.1f%% of %d games (95%% interval %.1f%% to %.1f%%)\n", level, 100 * mean,
              deals * games_per_deal, 100 * (mean - margin), 100 * (mean + margin));
}

std::optional<int> number_between(std::string_view text, int least, int most) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool is_valid = error == std::errc() && end == text.end();
  return is_valid && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

int run(std::span<char*> arguments) {
  const auto level =
      arguments.size() > 1 ? number_between(arguments[1], 0, top_bot_level) : top_bot_level;
  const auto games =
      arguments.size() > 2 ? number_between(arguments[2], fewest_games, most_games) : default_games;
  if (!level || !games || arguments.size() > 3) {
    std::fprintf(stderr, "usage: dino_bench [LEVEL, 0 to %d [GAMES, %d to %d]]\n", top_bot_level,
                 fewest_games, most_games);
    return 2;
  }
  std::puts("Win share against three reference bots, rotating seats, shared wins split.");
  report_win_share(reference_level, *games / games_per_deal);
  if (*level != reference_level) {
    report_win_share(*level, *games / games_per_deal);
  }
  return 0;
}

}  // namespace
}  // namespace tabuleiro::dino::classic

int main(int argc, char** argv) {
  return tabuleiro::dino::classic::run(std::span(argv, argc));
}
