#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>

#include "app/command.hpp"
#include "app/print.hpp"
#include "base/enum_names.hpp"
#include "club/study/analysts.hpp"
#include "game/puzzle.hpp"
#include "games/all_games.hpp"

namespace tabuleiro::app {
namespace {

struct PuzzlesOptions {
  std::string game;
};

void print_puzzle(const Puzzle& puzzle) {
  const boost::json::object fields{{"log", boost::json::value_from(puzzle.log)},
                                   {"solution", boost::json::value_from(puzzle.solution)},
                                   {"rating", puzzle.rating},
                                   {"id", puzzle.id},
                                   {"goal", name_of(puzzle.goal)},
                                   {"moves", boost::json::value_from(puzzle.moves)}};
  print_line(stdout, "{}", serialize(fields));
}

Result<> run_puzzles(const PuzzlesOptions& options) {
  return club::study::find_subject(games::all_games(), options.game)
      .map([](const club::study::Subject& subject) {
        for (const Puzzle& puzzle : subject.analyst->puzzles()) {
          print_puzzle(puzzle);
        }
      });
}

}  // namespace

void add_puzzles(Command& program) {
  Command command =
      program.subcommand("puzzles", "List a game's built-in puzzles, a JSON object a line");
  PuzzlesOptions& options = command.runs(run_puzzles);
  command.text("GAME", options.game, "The id of a game with an engine");
  command.suggest("GAME", games::all_game_ids());
  command.example("tabuleiro puzzles lig4");
}

}  // namespace tabuleiro::app
