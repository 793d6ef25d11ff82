#include "club/study/editor.hpp"

#include <gmock/gmock.h>

#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "games/velha/game.hpp"

namespace tabuleiro::club::study {
namespace {

/// `bottom` holds the board's last cells, and those before them are empty.
Reading<Replayed> arranged(const GameKind& kind, std::string_view bottom, Seat turn) {
  const Subject subject{kind.info().id, kind.analyst()};
  std::vector<std::optional<Seat>> cells(cell_count_of(subject) - bottom.size());
  for (const char mark : bottom) {
    cells.push_back(mark == '-' ? std::nullopt : std::optional<Seat>(mark == 'O'));
  }
  return arrange(subject, cells, turn);
}

std::string_view flaw_named_in(const GameKind& kind, std::string_view bottom, Seat turn) {
  const Reading<Replayed> game = arranged(kind, bottom, turn);
  return game ? "none" : name_of(game.error().flaw);
}

TEST(Editor, NamesWhatIsWrongWithAPosition) {
  EXPECT_EQ(flaw_named_in(lig4::game(),
                          "X------"
                          "-O-----",
                          0),
            "floating_piece");
  EXPECT_EQ(flaw_named_in(lig4::game(),
                          "OOOO---"
                          "XXXX---",
                          0),
            "two_winners");
  EXPECT_EQ(flaw_named_in(lig4::game(), "XX", 1), "wrong_counts");
  EXPECT_EQ(flaw_named_in(lig4::game(),
                          "O------"
                          "XXXXOOO",
                          0),
            "already_won");
  EXPECT_EQ(flaw_named_in(lig4::game(), "XO", 1), "wrong_turn");
  EXPECT_EQ(flaw_named_in(velha::game(), "XXXOOO", 0), "two_winners");
  EXPECT_EQ(flaw_named_in(velha::game(), "O", 0), "wrong_counts");
  EXPECT_EQ(flaw_named_in(velha::game(), "X--OOOXX-", 0), "none");
  EXPECT_EQ(flaw_named_in(velha::game(), "X-XOOOXX-", 1), "already_won");
  EXPECT_EQ(flaw_named_in(velha::game(), "X", 0), "wrong_turn");
}

TEST(Editor, AnyPositionOfAGameComesBackWithItsPiecesAndItsScores) {
  for (const GameKind* kind : {&velha::game(), &lig4::game(), &reversi::game()}) {
    const Subject subject{kind->info().id, kind->analyst()};
    const Line played = subject.analyst->read(subject.analyst->info().example)->line;
    for (std::size_t length = 0; length <= played.log.size(); ++length) {
      const GridView view = replay(subject, played.first(length))->positions.back().view;
      std::vector<std::optional<Seat>> cells(cell_count_of(subject));
      for (int cell = 0; cell < std::ssize(cells); ++cell) {
        cells[cell] = view.owner_of(cell);
      }
      const Replayed game = arrange(subject, cells, *view.mover).value();
      EXPECT_EQ(game.line.start.empty(), length == 0);
      EXPECT_EQ(game.positions.front().view.pieces, view.pieces);
      EXPECT_EQ(subject.analyst->appraise(game.line, {1}),
                subject.analyst->appraise(played.first(length), {1}));
    }
  }
}

TEST(Editor, TheEngineAndTheBotsTakeABoardThatNoGameReaches) {
  const Line line = arranged(lig4::game(),
                             "X------"
                             "O------",
                             0)
                        ->line;
  EXPECT_EQ(lig4::game().analyst()->appraise(line, {1}).size(), 7U);
  const auto match = lig4::game().start_from({.board = line.start}).value();
  for (const int level : {0, top_bot_level}) {
    BotTurn turn{.level = level, .chance = Chance(1)};
    EXPECT_TRUE(match->clone()->play(0, match->bot_task(0)(turn).front()));
  }
}

TEST(Editor, ASetUpGameIsWrittenReadAndSolved) {
  const Analyst& analyst = *lig4::game().analyst();
  const Line line{arranged(lig4::game(),
                           "OO-----"
                           "XXX---O",
                           0)
                      ->line.start,
                  {"7", "7"}};
  const std::string text = analyst.write({line}, 0).front().text;
  EXPECT_EQ(analyst.read(text)->line, line);
  const auto solution = analyst.solver({.table_bytes = 1 << 20})->solve(text + "; a remark", {});
  EXPECT_EQ(solution.value()->score, 17);
  EXPECT_EQ(analyst.read(text + "é").error().text, "é");
}

TEST(Editor, ABoardMustBeWholeAndStandAlone) {
  for (const char* board : {"X-------- ", "X------- O", "X--------- O", "X--------O",
                            "X-------- O 4", "X---?---- O", " "}) {
    EXPECT_EQ(velha::game().analyst()->replay({board}).error().flaw, Flaw::bad_board) << board;
    EXPECT_FALSE(velha::game().start_from({.board = board})) << board;
  }
  EXPECT_EQ(velha::game().start_from({.board = "x../.../... o"}).value()->to_act(), SeatSet{1});
}

}  // namespace
}  // namespace tabuleiro::club::study
