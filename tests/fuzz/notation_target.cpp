#include "fuzz/target.hpp"
#include "game/game_reader.hpp"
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
          ("[Event \"A\"]\n[FEN \"8/8/8/3ox3/3xo3/8/8/8 x\"]\n1. f5 {a} (1. e6) d6 1-0\n[Event "
           "\"B\"]\n1. e6"),
          "(;GM[2]SZ[8]RE[W+R]AE[dd:ee]AB[aa]AW[ba][bb];B[ca](;W[])(;W[a3]))",
          R"({"players": [{"name": "Ana"}], "position": {"moves": [{"m": "f5"}]}})",
          "black,moves,date\nAna,f5d6,2026-05-03\n",
          "See /analysis#game=lig4&log=4.4&at=1&name=Z%C3%A9 or /t/abc or /?pos=44",
          "Tiger: f5d6c3d3c4\nMoves: f5 f6 e6",
          ("1 --------\n2 --------\n3 --------\n4 ---OX---\n5 ---XXX--\n6 --------\n7 --------\n8 "
           "--------\nMoves: f5\nO to move"),
          "1. d1 d2\n2. e1\nddec",
          std::string("\x14\x1a\1\1\1\0\0\0\0\0\xea\7\x8\0\x16\0\0\0\0\0\0\0\x28\x28\x38", 25) +
              std::string(59, '\0'),
          "---------------------------OX------XO--------------------------- X f5; note",
          "K24 A04 / O74 w91",
          "G*24 M04 S15 / H74 w*91",
          "place 0 2 4",
          "merge 0 1",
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

void check_file(const Analyst& analyst, std::string_view bytes) {
  Reading<GameReader> reader = GameReader::of_file(analyst, std::string(bytes));
  std::size_t count = 0;
  while (const auto found = reader ? reader->next() : std::nullopt) {
    require(++count <= bytes.size(), "each game takes some of its file");
    const Reading<Transcript>& read = found->transcript;
    require(read ? analyst.replay(read->line) && is_utf8(read->event)
                 : is_utf8(to_refusal(read.error()).message),
            "each game of a file can be replayed, or its misreading printed");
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
      check_file(*analyst, text);
    }
  }
  for (const auto set : {war::FigureSet::classic, war::FigureSet::legends}) {
    const auto armies = war::parse_battle(text, war::figures_of(set));
    require(armies || is_utf8(armies.error().message), "a refused battle is fit to print");
    require(!armies || war::fight(war::figures_of(set), *armies).last_tick <= war::time_limit,
            "a battle that was read is fought to an end");
  }
}

}  // namespace

Target notation_target() {
  return {"notation", notation_seeds, consume_notation};
}

}  // namespace tabuleiro::fuzz
