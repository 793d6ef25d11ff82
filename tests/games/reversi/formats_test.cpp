#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "game/game_reader.hpp"
#include "games/reversi/game.hpp"

namespace tabuleiro::reversi {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

const std::string eight_moves = "c4e3f5c6f4d3b7g6";
const std::string late_board = "XOOOO---OOOO----OOOOO---OOOXO-O--OOOXO--OOOOOX--OXXXOXX-OX-XXXX-";

std::vector<FoundGame> games_in(const std::string& bytes, const Companions& companions = {}) {
  auto reader = GameReader::of_file(*game().analyst(), bytes, companions);
  if (!reader) {
    return {{{}, tl::unexpected(reader.error())}};
  }
  std::vector<FoundGame> games;
  while (auto found = reader->next()) {
    games.push_back(*found);
  }
  return games;
}

/// Each game's board, moves and caveats, or its flaw and the text to blame.
std::string summary_of(const std::string& bytes) {
  std::vector<std::string> parts;
  for (const auto& [place, read] : games_in(bytes)) {
    parts.push_back(read ? fmt::format("{}{}", read->line.start, fmt::join(read->line.log, ""))
                         : fmt::format("{} {}", name_of(read.error().flaw), read.error().text));
    for (const Caveat caveat : read ? read->caveats : std::vector<Caveat>()) {
      parts.back() += fmt::format(" ({})", name_of(caveat));
    }
  }
  return fmt::format("{}", fmt::join(parts, " | "));
}

TEST(ReversiFormats, OneGameIsTheSameInEveryFormat) {
  for (
      const std::string text : {
          "[Event \"Copa\"]\r\n\r\n1. c4 e3 2. f5 c6 3. f4 d3 4. b7 g6\r\n{Ana, a1, wins} 1-0\r\n",
          "[Event \"A \"B\" [c3]\"] 1.C4 E3! 2.F5 $2 2...C6?! ; a1\n3.F4 D3 4.B7 G6 1/2-1/2",
          "1. c4 e3 2. f5 c6 3. f4 d3 4. b7 g6 *",
          ("(;FF[4]GM[2]AB[e4][d5]AW[d4][e5]PL[B];B[c4]C[a \\] (b];W[e3];B[f5];W[c6];B[f4];W[d3];"
           "B[b7];W[g6])"),
          "(;GM[2]\n;B[cd];W[ec];B[fe];W[cf];B[fd];W[dc];B[bg];W[gf])",
          R"({"position": {"moves": [{"m": "c4e3f5c6f4d3b7"}, {"m": "g6"}, {"s": "LOSE:RESIGN"}]}})",
          ("Sent from my app https://example.org\nDate: 3 May 2026\n\nMoves: c4e3f5c6f4d3b7g6\n\n"
           "Ana (B) 6:6 (W) Bia"),
          "Olha meu jogo: c4 e3 f5 c6 f4 d3 b7 g6, ganhei!",
          "Moves:\nc4e3f5c6\nf4d3b7g6\nBye",
          "17,Ana,Bia,c4e3f5c6f4d3b7g6,6-6",
          "17,1,c4e3f5c6f4d3b7g6",
          "```json\n{\"moves\": \"c4e3f5c6f4d3b7g6\",}\n```",
          "id;winner;game_moves\n17;1;c4e3f5c6f4d3b7g6\n;;\n",
          "https://example.org/view?id=a1&moves=C4E3%20F5C6F4D3B7G6#top",
          "https://example.org/games/c4e3f5c6f4d3b7g6",
          "See http://club/analysis#game=reversi&log=c4.e3.f5.c6.f4.d3.b7.g6.d2&at=8&review=1.",
          "/analysis#game=reversi&log=c4.c3&variation=c4.e3.f5.c6.f4.d3.b7.g6",
          "Some Opening = C4e3F5c6F4d3B7g6",
          "Black,Moves,Transcript\nAna,8,c4e3f5c6f4d3b7g6",
          R"({"games": [{"moves": 8, "transcript": "c4e3f5c6f4d3b7g6"}], "next": null})",
          "(;GM[2];B[cd];W[ec];B[fe];W[cf];B[fd];W[dc];B[bg];W[gf];B[resign])",
      }) {
    EXPECT_EQ(summary_of(text), eight_moves) << text;
  }
}

TEST(ReversiFormats, PgnKeepsItsParticularsAndABadGameSpoilsNoOther) {
  const auto games = games_in(
      "[Event \"Copa\"]\n[Date \"2026.05.??\"]\n[Black \"Ana Luz\"]\n[White \"?\"]\n"
      "[Result \"28-36\"]\n1. f5 d6\n\n[Event \"\"]\n1. f5 a1\n\n[Event \"\"]\n1. e6 (1. f5 d6) f4 "
      "0-1");
  ASSERT_EQ(games.size(), 3);
  EXPECT_EQ(games[0].transcript.value(), (Transcript{.line = {"", {"f5", "d6"}},
                                                     .names = {"Ana Luz", ""},
                                                     .event = "Copa",
                                                     .date = "2026-05",
                                                     .result = RecordedResult{{1}, {{28, 36}}}}));
  EXPECT_EQ(describe(games[1].place), "game 2, line 8");
  EXPECT_EQ(games[1].transcript.error().flaw, Flaw::illegal_move);
  EXPECT_THAT(games[2].transcript->line.log, ElementsAre("e6", "f4"));
  EXPECT_EQ(games[2].transcript->result, RecordedResult{{1}});
  EXPECT_THAT(games[2].transcript->caveats, ElementsAre(Caveat::variations_dropped));
}

TEST(ReversiFormats, ACsvCellMayHaveSeveralLines) {
  EXPECT_EQ(summary_of("notes,moves\n\"Close.\n\nBetter,f5f4\nthan this\",f5d6\n,c4e3\n"),
            "f5d6 | c4e3");
  EXPECT_EQ(summary_of("moves;notes\r\nf5d6;\"Or:\r\nf5f6\"\r\nc4e3;\r\n"), "f5d6 | c4e3");
  EXPECT_EQ(summary_of("black,moves\nAna,\"f5 d6\nc3 d3\""), "f5d6c3d3");
  EXPECT_EQ(summary_of("black,moves\n\"Ana,f5d6\nBia,c4e3\n"), "no_game \"Ana,f5d6 | c4e3");
}

TEST(ReversiFormats, NamesGoToTheirOwnSides) {
  for (const std::string text :
       {R"({"players": [{"name": "Bia", "color": "White"}, {"name": "Ana"}], "moves": "f5d6"})",
        "whitePlayerName,blackPlayerName,transcript\nBia,Ana,f5d6"}) {
    EXPECT_THAT(games_in(text).at(0).transcript.value().names, ElementsAre("Ana", "Bia")) << text;
  }
}

TEST(ReversiFormats, WthorTakesItsNamesFromItsCompanions) {
  const std::string header = "\x14\x1a\1\1\2\0\0\0\0\0\xea\7\x8\0\x16\0"s;
  const std::string record = "\0\0\1\0\0\0\x28\x28\x38\x40"s + std::string(58, '\0');
  const std::string players = header + "???" + std::string(17, '\0') + "Jo\xe3o\0"s;
  const auto games = games_in(header + record + record.substr(0, 9), {{"WTH.JOU", players}});
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].transcript.value(), (Transcript{.line = {"", {"f5", "d6"}},
                                                     .names = {"João", ""},
                                                     .date = "2026",
                                                     .result = RecordedResult{{0}, {{40, 24}}}}));
  EXPECT_EQ(describe(games[1].place), "game 2, byte 84");
  EXPECT_EQ(games[1].transcript.error().flaw, Flaw::bad_record);
}

TEST(ReversiFormats, SgfHasPassesVariationsAndSetUpStones) {
  EXPECT_EQ(summary_of("(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[];W[e3])"),
            "d3c3b3b2f5a3a1c1e3");
  EXPECT_EQ(summary_of("(;GM[2];B[f5](;W[d6];B[c3])(;W[f6]))\n(;GM[2];B[f4];W[d3])"),
            "f5d6c3 (variations_dropped) | f5d6 (mirrored)");
  EXPECT_EQ(summary_of("(;GM[2]AE[dd:ee]AB[aa]AW[ba];B[ca])"),
            "XO" + std::string(62, '-') + " Xc1");
  EXPECT_EQ(summary_of("(;GM[2]SZ[10];B[f5])"), "other_rules SZ[10]");
  EXPECT_EQ(summary_of("(;GM[2];B[f5];W[d6"), "bad_record ;W[d6");
}

TEST(ReversiFormats, AListHasAGameALineButAGameMayWrap) {
  EXPECT_EQ(summary_of("f5d6c3\nf5d6a1\nf5f6\n"), "f5d6c3 | illegal_move a1 | f5f6");
  EXPECT_EQ(summary_of("Tiger: f5 d6 c3 d3 c4\nCow, F5D6C5\n"), "f5d6c3d3c4 | f5d6c5");
  EXPECT_EQ(summary_of("f5d6c3\nd3c4f4"), "f5d6c3d3c4f4");
  EXPECT_EQ(summary_of("f5d6c5f4\nd3c3c4"), "f5d6c5f4 | d3c3c4");
  EXPECT_EQ(summary_of("1. f5 d6\n2. c3\n\n1. f5 f6"), "f5d6c3 | f5f6");
}

TEST(ReversiFormats, AMessageLosesNoMoveInSilence) {
  EXPECT_EQ(summary_of("My game: f5 d6 c3 then d3"), "not_a_move then");
  EXPECT_EQ(summary_of("My game: f5 d6 c3 z9"), "not_a_move z9");
  EXPECT_EQ(summary_of("My game: f5d6z9d3c4"), "not_a_move z9");
  EXPECT_EQ(summary_of("Join me: https://club/t/k3x9 now"), "table_link k3x9");
  EXPECT_EQ(summary_of("/analysis#game=lig4&log=4"), "other_rules game=lig4");
}

TEST(ReversiFormats, ABoardMayBeSpeltInOtherWays) {
  for (const std::string& text :
       {"bwwww---wwww----wwwww---wwwbw-w--wwwbw--wwwwwb--wbbbwbb-wb-bbbb- b"s,
        late_board + "\nBlack to move (hard)\nSaved position\n", "[8 " + late_board + " *]",
        "Problem one\n" + late_board + " X"}) {
    EXPECT_EQ(summary_of(text), late_board + " X") << text;
  }
}

TEST(ReversiFormats, ADiagramIsAPositionUnlessItsMovesLeadThere) {
  const std::string rows =
      "  a b c d e f g h\n1 . . . . . . . .\n2 . . . . . . . .\n3 . . . . . . . .\n"
      "4 . . . O X * . .\n5 . . . X X X . .\n6 . . . * . * . .\n7 . . . . . . . .\n"
      "8 . . . . . . . .\n";
  const std::string board = std::string(27, '-') + "OX------XXX" + std::string(26, '-');
  EXPECT_EQ(summary_of(rows + "Moves: f5\nTo move: O"), "f5");
  EXPECT_EQ(summary_of(rows + "Moves: d3"), "contradiction d3");
  EXPECT_EQ(summary_of(rows + "Black's turn"), board + " X");
  EXPECT_EQ(summary_of(rows), board + " O (side_guessed)");
  EXPECT_EQ(
      summary_of("1 - - - - - - - - 1\n2 - - - - - - - - 2 O to move\n3 - - - - - - - - 3\n"
                 "4 - - - O * . - - 4 *: discs = 4\n5 - - - * * * - - 5\n6 - - - . - . - - 6\n"
                 "7 - - - - - - - - 7\n8 - - - - - - - - 8\n"),
      board + " O");
}

TEST(ReversiFormats, AFormatThatCannotBeReadIsNamed) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"PK\3\4 games.wtb", "zip"},
      {"PK\3\4 xl/workbook.xml", "spreadsheet"},
      {"%PDF-1.7 f5d6", "pdf"},
      {"\x89PNG\r\n", "image"},
      {"[White \"Ana\"]\n1. e4 e5 2. Nf3", "chess"},
      {"(;FF[4]GM[1]SZ[19];B[dd])", "go"},
      {"\x14\x1a\2\x10\0\0\0\0\1\0\0\0\0\0\0\0Ana"s, "wthor_names"},
      {"\x14\x1a\2\x10\1\0\0\0\0\0\xea\7\xa\0\0\0"s, "wthor_10x10"}};
  for (const auto& [bytes, id] : files) {
    EXPECT_EQ(summary_of(bytes), "other_format " + id);
  }
}

}  // namespace
}  // namespace tabuleiro::reversi
