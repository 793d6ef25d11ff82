#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "app/command.hpp"
#include "app/input.hpp"
#include "app/print.hpp"
#include "app/shown_game.hpp"
#include "club/roster_file/files.hpp"
#include "games/all_games.hpp"

namespace tabuleiro::app {
namespace {

struct ShowOptions {
  std::string game;
  std::string file = "-";
  bool json = false;
  std::string format;
};

Result<std::string> read_game_file(const std::string& file) {
  Result<std::string> text = read_text_file(file);
  if (text && text->empty()) {
    return refuse(codes::bad_notation,
                  fmt::format("{} is empty; a game with no moves is a blank line",
                              file == "-" ? "standard input" : file));
  }
  return text;
}

Result<> print_text(const std::string& text) {
  return club::roster_file::write_file("-", text).map_error([](const Refusal& refusal) {
    return Refusal{refusal.code, "standard output " + refusal.message};
  });
}

Result<std::string> present_game(const ShownGame& game, const ShowOptions& options) {
  if (game.games_left_out > 0) {
    print_line(stderr, "tabuleiro: this is the first of {} games", game.games_left_out + 1);
  }
  if (!options.format.empty()) {
    return convert_game(game, options.format);
  }
  return options.json ? serialize(shown_game_json(game)) + '\n' : draw_game(game, wants_colour());
}

Result<> run_show(const ShowOptions& options) {
  // The game comes first, so that a mistyped one does not wait for the keyboard.
  return games::all_games()
      .find(options.game)
      .and_then([&](const GameKind*) { return read_game_file(options.file); })
      .and_then(
          [&](const auto& text) { return read_shown_game(games::all_games(), options.game, text); })
      .and_then([&](const ShownGame& game) { return present_game(game, options); })
      .and_then(print_text);
}

}  // namespace

void add_show(Command& program) {
  Command command = program.subcommand("show", "Read a game in any notation and draw it");
  ShowOptions& options = command.runs(run_show);
  command.text("GAME", options.game, "The id of the game");
  command.suggest("GAME", games::all_game_ids());
  command.text("[FILE]", options.file, "The file to read; standard input by default");
  command.flag("--json", options.json, "Print the game as a JSON object");
  command.text("--as", options.format, "Print the game in this notation, such as ggf");
  command.exclude_each_other("--json", "--as");
  command.example("echo 'f5 d6 c3' | tabuleiro show reversi");
}

}  // namespace tabuleiro::app
