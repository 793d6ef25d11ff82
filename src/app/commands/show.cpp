#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "app/shown_game.hpp"
#include "app/terminal.hpp"
#include "base/encoding.hpp"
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

/// A file's refusal completes a sentence about it.
Refusal about_file(std::string_view name, const Refusal& refusal) {
  return {refusal.code, fmt::format("{} {}", name, refusal.message)};
}

Result<std::string> read_text_file(const std::string& file) {
  const Result<std::string> bytes = club::roster_file::read_file(file);
  const std::string name = file == "-" ? "standard input" : file;
  if (!bytes) {
    return refuse(about_file(name, bytes.error()));
  }
  if (bytes->empty()) {
    return refuse(codes::bad_notation, name + " is empty; a game with no moves is a blank line");
  }
  return decode_text(*bytes, detect_encoding(*bytes));
}

Result<> print_text(const std::string& text) {
  return club::roster_file::write_file("-", text).map_error(
      [](const Refusal& refusal) { return about_file("standard output", refusal); });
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
      .and_then([&](const GameKind*) { return read_text_file(options.file); })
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
