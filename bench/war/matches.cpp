// Plays one bot level against the reference bot or a newcomer, changing colours each match. The
// matches are seeded, so the score is the same on every machine.

#include <algorithm>
#include <ctime>
#include <string_view>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "war_lab/bot_match.hpp"

namespace tabuleiro::war {
namespace {

void print_series(int level, int matches, FigureSet figures, const Strategy& opponent) {
  std::clock_t slowest = 0;
  const Strategy timed = [&, bot = bot_at_level(level)](const View& view, BotTurn& turn) {
    const std::clock_t started = std::clock();
    std::vector<Action> plan = bot(view, turn);
    slowest = std::max(slowest, std::clock() - started);
    return plan;
  };
  const auto [wins, draws, losses] = play_series(timed, opponent, figures, matches);
  fmt::print("level {}, {}: {} won, {} drawn, {} lost; slowest round {:.2f} CPU-seconds\n", level,
             name_of(figures), wins, draws, losses, static_cast<double>(slowest) / CLOCKS_PER_SEC);
}

}  // namespace
}  // namespace tabuleiro::war

int main(int argc, char** argv) {
  const auto argument = [&](int index) { return index < argc ? argv[index] : ""; };
  const bool against_newcomer = argc == 5 && std::string_view(argv[4]) == "newcomer";
  const auto figures = tabuleiro::enum_named<tabuleiro::war::FigureSet>(argument(1));
  const auto level = tabuleiro::parse_natural(argument(2));
  const auto matches = tabuleiro::parse_natural(argument(3));
  if (!figures || !level || *level > tabuleiro::top_bot_level || !matches ||
      (argc > 4 && !against_newcomer)) {
    fmt::print(stderr, "usage: war_matches classic|balanced LEVEL MATCHES [newcomer]\n");
    return 2;
  }
  tabuleiro::war::print_series(
      *level, *matches, *figures,
      against_newcomer ? tabuleiro::war::spend_at_random : tabuleiro::war::reference_bot);
}
