#include "fuzz/target.hpp"
#include "game/analyst.hpp"
#include "games/all_games.hpp"
#include "games/war/simulator.hpp"

namespace tabuleiro::fuzz {
namespace {

std::vector<std::string> notation_seeds() {
  const std::string with_a_pass =
      "(;GM[Othello]BO[8 *O------ -------- -------- -------- -------- -------- -------- "
      "-------- O]W[PA]B[c1];)";
  return {"4081",
          "1. 4 4 2. 5,3 # a comment",
          "[Black \"Ana\"]\n1. f5 d6 2. c3 33-31",
          "(;GM[Othello]PB[Ana]PW[Bia]TY[8]TI[5:00]B[F5/1.5/0.2]W[D6];)(;GM[Othello];)",
          with_a_pass,
          "---------------------------OX------XO--------------------------- X f5; note",
          "K24 A04 / O74 w91",
          "place 0 2 4",
          "capture"};
}

void check_transcript(const Analyst& analyst, std::string_view text) {
  const Reading<Transcript> transcript = analyst.read(text);
  if (!transcript) {
    require(is_utf8(to_refusal(transcript.error()).message), "a misreading is fit to print");
    return;
  }
  require(is_utf8(transcript->names[0]) && is_utf8(transcript->names[1]), "names are UTF-8");
  const auto positions = analyst.replay(transcript->line);
  require(positions.has_value(), "what was read can be replayed");
  for (const Export& written : analyst.write(*transcript, transcript->line.log.size())) {
    const Reading<Transcript> again = analyst.read(written.text);
    require(again.has_value(), "what was written can be read");
    const bool is_a_position = written.format == "obf";
    require(is_a_position || again->line == transcript->line, "writing keeps the game");
  }
}

void check_action(const GameKind& game, std::string_view text) {
  const std::optional<std::string> action = game.canonical(text);
  require(!action || game.canonical(*action) == action, "an action has one canonical form");
  const Result<Played> played = game.start(complete_setup(game.info()).value(), {})->play(0, text);
  require(!played || played->action == action, "an action is logged in its canonical form");
}

void consume_notation(std::string_view text) {
  for (const GameKind* game : games::all_games().current()) {
    check_action(*game, text);
    if (const Analyst* analyst = game->analyst()) {
      check_transcript(*analyst, text);
    }
  }
  const auto armies = war::parse_battle(text);
  require(armies || is_utf8(armies.error().message), "a refused battle is fit to print");
}

}  // namespace

Target notation_target() {
  return {"notation", notation_seeds, consume_notation};
}

}  // namespace tabuleiro::fuzz
