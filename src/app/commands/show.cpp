#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "app/shown_game.hpp"
#include "club/roster_file/files.hpp"
#include "games/all_games.hpp"

namespace tabuleiro::app {
namespace {

using club::study::KeptGame;
using club::study::KeptGames;

struct ShowOptions {
  std::string game;
  std::string file = "-";
  bool json = false;
  std::string format;
  bool list = false;
  /// 0 for the first game of the right kind.
  int pick = 0;
};

Result<KeptGames> open_kept_games(const GameKind& kind, const std::string& file) {
  const std::string name = file == "-" ? "standard input" : file;
  const Result<std::string> bytes = club::roster_file::read_file(file);
  if (!bytes) {
    return refuse(bytes.error().code, fmt::format("{} {}", name, bytes.error().message));
  }
  if (bytes->empty()) {
    return refuse(codes::bad_notation, name + " is empty; a game with no moves is a blank line");
  }
  const Analyst* analyst = kind.analyst();
  Reading<KeptGames> games = KeptGames::open(
      {kind.info().id, analyst}, *bytes,
      analyst != nullptr && file != "-" ? companions_beside(*analyst, file) : Companions{});
  if (!games && games.error().flaw == Flaw::no_game) {
    return refuse(codes::bad_notation,
                  fmt::format("{} has chance, so its actions alone are not a game; give the JSON "
                              "record that a finished table offers for download",
                              kind.info().id));
  }
  if (games && !games->presumed_encoding().empty()) {
    print_complaint(name + " is not UTF-8 and was read as " + games->presumed_encoding());
  }
  return std::move(games).map_error(to_refusal);
}

Result<> print_text(const std::string& text) {
  return club::roster_file::write_file("-", text).map_error([](const Refusal& refusal) {
    return Refusal{refusal.code, "standard output " + refusal.message};
  });
}

Result<std::string> present_game(const ShownGame& game, const ShowOptions& options) {
  if (!options.format.empty()) {
    return convert_game(game, options.format);
  }
  return options.json ? serialize(shown_game_json(game)) + '\n' : draw_game(game, wants_colour());
}

std::string list_kept_games(KeptGames& games) {
  std::string text;
  while (const std::optional<KeptGame> kept = games.next()) {
    text += list_game(*kept);
  }
  return text;
}

/// Tells on standard error what else the file holds, and what its reader decided.
Result<ShownGame> choose_game(const GameKind& kind, KeptGames& games, int pick) {
  int count = 0;
  while (count < pick - 1 && games.skip()) {
    ++count;
  }
  std::optional<KeptGame> chosen;
  while (!chosen || (pick == 0 && chosen->game != kind.info().id)) {
    std::optional<KeptGame> next = games.next();
    if (!next) {
      break;
    }
    ++count;
    chosen = std::move(next);
  }
  while (games.skip()) {
    ++count;
  }
  if (!chosen && pick > 0) {
    return refuse(codes::bad_request,
                  fmt::format("there is no game {}; the file has {}", pick, count));
  }
  if (!chosen && !games.is_blank()) {
    return refuse(codes::bad_notation, "the file holds no game");
  }
  const KeptGame kept = chosen.value_or(KeptGame{});
  if (count > 1 && pick == 0) {
    print_complaint(fmt::format(
        "this is {} of {} games; --list lists them, and --pick N shows another",
        kept.place.game == 1 ? "the first" : fmt::format("number {}", kept.place.game), count));
  }
  if (kept.transcript) {
    for (const Caveat caveat : kept.transcript->caveats) {
      print_complaint(std::string(explain(caveat)));
    }
  }
  return to_shown_game(tabuleiro::games::all_games(), kind, kept);
}

Result<> run_show(const ShowOptions& options) {
  // The game comes first, so that a mistyped one does not wait for the keyboard.
  return games::all_games().find(options.game).and_then([&](const GameKind* kind) -> Result<> {
    Result<KeptGames> kept = open_kept_games(*kind, options.file);
    if (!kept) {
      return refuse(kept.error());
    }
    if (options.list) {
      return print_text(list_kept_games(*kept));
    }
    return choose_game(*kind, *kept, options.pick)
        .and_then([&](const ShownGame& game) { return present_game(game, options); })
        .and_then(print_text);
  });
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
  command.flag("--list", options.list, "List the file's games, one a line");
  command.number("--pick", options.pick, {1, 100'000'000}, "Show the file's game of this number");
  command.exclude_each_other("--json", "--as");
  for (const char* other : {"--json", "--as", "--pick"}) {
    command.exclude_each_other("--list", other);
  }
  command.example("echo 'f5 d6 c3' | tabuleiro show reversi");
}

}  // namespace tabuleiro::app
