#include <sstream>

#include <gtest/gtest.h>
#include <unistd.h>

#include "fake_protocol.hpp"
#include "frontends/velha/player/local_game.hpp"
#include "frontends/velha/player/robot.hpp"
#include "frontends/velha/player/terminal_player.hpp"

namespace tabuleiro::velha_player {
namespace {

struct SittingTest : testing::Test, LocalGameObserver {
  void on_result(const Situation& last) override { results.push_back(last.status); }
  void on_retry(const Refusal& /*failure*/) override { ++retries; }
  void on_end(const Result<>& end) override { outcome = end; }

  void sit(Player& local, int games, bool tries_again) {
    sitting.emplace(loop, LocalGamePlan{protocol.starter(), games, tries_again}, Remote{}, local,
                    *this);
  }

  void finish_game(Status status) {
    protocol.show("XXX OO. ...", status);
    protocol.end({});
  }

  net::EventLoop loop;
  FakeProtocol protocol;
  TestPlayer player;
  std::optional<LocalGame> sitting;
  std::vector<Status> results;
  int retries = 0;
  std::optional<Result<>> outcome;
};

TEST_F(SittingTest, ARequestGetsOneFreeCellAtMost) {
  sit(player, 1, false);
  protocol.show("X.. .O. ...");
  for (const int cell : {4, -1, 9, 64, 2, 3}) {
    player.play({cell});
  }
  EXPECT_EQ(protocol.moves, std::vector{2});
}

TEST_F(SittingTest, AnAnswerToAWithdrawnRequestGoesNowhere) {
  sit(player, 1, false);
  protocol.show("... ... ...");
  const PlayCell stale = player.play;
  protocol.show("... ... ...");
  stale({0});
  sitting.reset();
  player.play({1});
  EXPECT_TRUE(protocol.moves.empty());
  EXPECT_EQ(protocol.open_sessions, 0);
}

TEST_F(SittingTest, ItDialsAgainAfterResultsAndFailuresUntilTheGamesAreDone) {
  sit(player, 2, true);
  finish_game(Status::ganhou);
  run_until(loop, [&] { return protocol.dialled.size() == 2; });
  protocol.end(refuse(unreachable, "refused"));
  run_until(loop, [&] { return protocol.dialled.size() == 3; });
  finish_game(Status::wo);
  run_until(loop, [&] { return outcome.has_value(); });
  EXPECT_EQ(results, (std::vector{Status::ganhou, Status::wo}));
  EXPECT_EQ(retries, 1);
  EXPECT_TRUE(*outcome);
}

TEST_F(SittingTest, WithoutRetriesAFailureEndsIt) {
  sit(player, 1, false);
  protocol.end(refuse(table_busy, "busy"));
  run_until(loop, [&] { return outcome.has_value(); });
  EXPECT_EQ(outcome->error().code, table_busy);
}

TEST_F(SittingTest, TheRobotAnswersOnlyTheLatestRequestAndNeverAtOnce) {
  Robot robot(loop, 10, {}, Chance(1));
  sit(robot, 1, false);
  protocol.show("XX. OO. ...");
  protocol.show("XOX XOO OXX");
  protocol.show("OO. X.. ..X");
  protocol.show("O.O .X. ...");
  EXPECT_TRUE(protocol.moves.empty());
  run_until(loop, [&] { return !protocol.moves.empty(); });
  EXPECT_EQ(protocol.moves, std::vector{1});
}

struct TerminalTest : testing::Test {
  void SetUp() override { ASSERT_EQ(pipe(ends.data()), 0); }

  void TearDown() override {
    person.reset();
    close(ends[0]);
    close(ends[1]);
  }

  void open(bool is_keyboard, std::string_view locale = "C") {
    person.emplace(loop, Terminal{ends[0], screen, wording_for(locale), is_keyboard},
                   [this](const Result<>& outcome) { left = outcome; });
    protocol.player = &*person;
  }

  void type(const std::string& text) {
    ASSERT_EQ(write(ends[1], text.data(), text.size()), std::ssize(text));
  }

  void end_input() { close(std::exchange(ends[1], -1)); }

  bool says(std::string_view text) const { return screen.str().find(text) != std::string::npos; }

  int next_move(std::string_view board) {
    protocol.moves.clear();
    protocol.show(board);
    run_until(loop, [&] { return !protocol.moves.empty(); });
    return protocol.moves.back();
  }

  net::EventLoop loop;
  FakeProtocol protocol;
  std::array<int, 2> ends{};
  std::ostringstream screen;
  std::optional<TerminalPlayer> person;
  std::optional<Result<>> left;
};

TEST_F(TerminalTest, AScriptIsReadALineAMoveAndBadLinesAreExplained) {
  open(false);
  type("9\n04\n\n" + std::string(5000, '1') + "\n4\n 2\r\n7");
  end_input();
  EXPECT_EQ(next_move("... .O. ..."), 2);
  EXPECT_TRUE(says("   3 | O | 5\n"));
  EXPECT_TRUE(says("That is not a cell."));
  EXPECT_TRUE(says("That cell is taken."));
  EXPECT_EQ(next_move("O.X .O. ..."), 7);
  EXPECT_FALSE(left);
}

TEST_F(TerminalTest, AScriptThatRunsOutIsAnError) {
  open(false, "pt_BR.UTF-8");
  end_input();
  protocol.show("... ... ...");
  run_until(loop, [&] { return left.has_value(); });
  EXPECT_TRUE(says("Sua vez"));
  EXPECT_EQ(left->error().message, "a entrada terminou antes da partida");
}

TEST_F(TerminalTest, WhatIsTypedOffTurnIsRefusedAndNotKept) {
  open(true);
  type("0\n1\n");
  EXPECT_EQ(next_move("... ... ..."), 0);
  run_until(loop, [&] { return says("It is not your turn yet."); });
  type("8\n");
  EXPECT_EQ(next_move("X.. .O. ..."), 8);
}

TEST_F(TerminalTest, AtAKeyboardTheEndOfInputLeavesEvenOffTurn) {
  open(true);
  protocol.show("... ... ...", Status::aguarde);
  end_input();
  run_until(loop, [&] { return left.has_value(); });
  EXPECT_TRUE(*left);
}

}  // namespace
}  // namespace tabuleiro::velha_player
