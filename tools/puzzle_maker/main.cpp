#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/puzzle_proof.hpp"
#include "games/all_games.hpp"
#include "selection.hpp"

namespace tabuleiro::puzzle_maker {
namespace {

constexpr std::string_view usage = R"(usage: puzzle_maker GAME SEED PUZZLES GAMES
Lets the bots play until their games have given PUZZLES puzzles, or they have played GAMES games,
and prints the game's puzzles.inc. The same arguments give the same file.
)";

/// Weaker bots play no game of any length, and stronger ones are slow.
constexpr std::array player_levels = {1, 2, 3, 4, 5, 6};

Line play_game(const GameKind& kind, Chance& chance) {
  const std::array levels{chance.pick(player_levels), chance.pick(player_levels)};
  const std::unique_ptr<Match> match = kind.start_from({}).value();
  Line line;
  while (!match->outcome()) {
    const Seat seat = match->to_act().list().front();
    BotTurn turn{seat, levels[seat], Chance(chance.next())};
    line.log.push_back(match->play(seat, match->bot_task(seat)(turn).front()).value().action);
  }
  return line;
}

/// Tries the game's positions in a random order, and takes one at most.
void take_puzzle(const GameKind& kind, const Line& game, Chance& chance, Selection& selection) {
  const Analyst& analyst = *kind.analyst();
  const std::vector<Position> positions = analyst.replay(game).value();
  std::vector<std::size_t> lengths;
  for (std::size_t length = 1; length < positions.size(); ++length) {
    if (may_be_puzzle(positions[length].view, analyst.info().scale)) {
      lengths.push_back(length);
    }
  }
  while (!lengths.empty()) {
    const std::size_t length = chance.pick(lengths);
    std::erase(lengths, length);
    std::optional<ProvenPuzzle> proven = prove_puzzle(analyst, game.first(length).log);
    if (proven && selection.wants(proven->puzzle)) {
      proven->puzzle.rating = first_rating(kind, *proven);
      if (selection.add(proven->puzzle)) {
        return;
      }
    }
  }
}

void make_puzzles(const GameKind& kind, int seed, int size, int most_games) {
  Chance chance(seed);
  Selection selection(size);
  int games = 0;
  for (; games < most_games && !selection.is_full(); ++games) {
    take_puzzle(kind, play_game(kind, chance), chance, selection);
  }
  const std::vector<Puzzle> puzzles = selection.easiest_first();
  fmt::print("// Made by `puzzle_maker {} {} {} {}`; see docs/contributors/puzzles.md.\n",
             kind.info().id, seed, size, most_games);
  for (const Puzzle& puzzle : puzzles) {
    fmt::print("\"{}\",\n", write_puzzle(puzzle));
  }
  fmt::print(stderr, "{}: {} puzzles from {} games\n", kind.info().id, puzzles.size(), games);
}

int run(const std::vector<std::string>& words) {
  if (words.size() != 4 || !std::all_of(words.begin() + 1, words.end(), [](const auto& word) {
        return parse_natural(word).has_value();
      })) {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  const Result<const GameKind*> kind = games::all_games().find(words[0]);
  if (!kind || (*kind)->analyst() == nullptr) {
    fmt::print(stderr, "puzzle_maker: {} is not a game with a solver\n", printable(words[0]));
    return 2;
  }
  make_puzzles(**kind, *parse_natural(words[1]), *parse_natural(words[2]),
               *parse_natural(words[3]));
  return 0;
}

}  // namespace
}  // namespace tabuleiro::puzzle_maker

int main(int argc, char** argv) {
  return tabuleiro::puzzle_maker::run({argv + 1, argv + argc});
}
