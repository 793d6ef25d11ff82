#include "club/study/hint.hpp"

#include <gtest/gtest.h>

#include "games/velha/game.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club::study {
namespace {

class HintTest : public testing::Test {
protected:
  /// The action, or the refusal's code.
  std::string hint_for(Seat seat) {
    std::string answer;
    give_hint(engine, {}, games, table, seat, [&](const Result<Hint>& hint) {
      answer = hint ? hint->best.action : std::string(hint.error().code.name);
    });
    server.loop.run_until([&] { return !answer.empty(); });
    return answer;
  }

  TableView table{.game = "velha",
                  .status = TableStatus::playing,
                  .to_act = {1},
                  .mine = {{.seat = 1}},
                  .log = {{0, "0"}, {1, "4"}, {0, "1"}}};
  Catalogue games{{&velha::game()}};
  TemporaryFolder folder;
  TestClub server{folder.path(), games};
  Scorer scorer{server.loop, 1};
  FairPlay engine{server.club.services, scorer};
};

TEST_F(HintTest, IsTheBestMoveForAnOwnSeatOnItsTurn) {
  EXPECT_EQ(hint_for(1), "2");
  EXPECT_EQ(hint_for(0), "not_your_seat");
  table.to_act = {0};
  EXPECT_EQ(hint_for(1), "not_your_turn");
  table.status = TableStatus::over;
  EXPECT_EQ(hint_for(1), "game_over");
}

TEST_F(HintTest, IsRefusedInARatedGame) {
  table.rated = true;
  EXPECT_EQ(hint_for(1), "no_assistance");
}

TEST_F(HintTest, IsRefusedInATournamentGame) {
  table.settings.tournament = "spring";
  EXPECT_EQ(hint_for(1), "no_assistance");
}

}  // namespace
}  // namespace tabuleiro::club::study
