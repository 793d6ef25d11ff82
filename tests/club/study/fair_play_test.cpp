#include "club/study/fair_play.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "club/study/hint.hpp"
#include "club/study/retry.hpp"
#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "games/velha/game.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club::study {
namespace {

/// The games are played in one process and studied in another, which never loads them.
class FairPlayTest : public testing::Test {
protected:
  enum class Stakes { none, rating, tournament };

  Replayed game_of(std::string_view game, std::string_view text) const {
    const Subject subject = find_subject(games, game).value();
    return replay(subject, subject.analyst->read(text).value().line).value();
  }

  /// Starts a game, which becomes `table`.
  void start(const std::string& game, std::string_view text, Stakes stakes = Stakes::rating,
             ClockRule clock = {}) {
    TableRequest request{.game = game, .rated = stakes == Stakes::rating, .settings = {clock}};
    for (User user : players) {
      user.nickname = user.name;
      request.seats.push_back(Occupant::person(user));
    }
    if (stakes == Stakes::tournament) {
      request.settings.tournament = "spring";
      request.settings.no_show = std::chrono::minutes(1);
    }
    table = host.create(players[0].id, request).id;
    for (const std::string& action : game_of(game, text).line.log) {
      play(action);
    }
  }

  TableView seen_from(Seat seat) { return host.look(table, players.at(seat).id).value(); }

  void play(const std::string& action) {
    const Seat seat = seen_from(0).to_act.list().front();
    host.act(table, players.at(seat).id, {seat, seen_from(seat).mine[0].next_number, action})
        .value();
  }

  void propose(Seat seat, OfferKind kind, Stance stance) {
    const Proposal proposal{seat, kind, stance, seen_from(seat).mine[0].next_number};
    host.loop
        .await<TableView>([&](const auto& reply) {
          host.club.tables.propose(table, players.at(seat).id, proposal, reply);
        })
        .value();
  }

  void agree_on(OfferKind kind, Seat by) {
    propose(by, kind, Stance::offer);
    propose(opponent_of(by), kind, Stance::accept);
  }

  bool is_scored(std::string_view game, std::string_view text) {
    const std::string_view code = code_of(node.loop.await<Scores>(
        [&](const auto& reply) { engine.score({}, game_of(game, text), Purpose::glance, reply); }));
    EXPECT_THAT(code, testing::AnyOf("ok", "no_assistance"));
    return code == "ok";
  }

  std::string_view admission_of(const Replayed& game) {
    return code_of(node.loop.await<void>([&](const auto& reply) { engine.admit(game, reply); }));
  }

  Result<Review> whole_review(const Replayed& game) {
    Result<Review> review;
    while (review && !review->is_complete) {
      review = node.loop.await<Review>([&](const auto& reply) { engine.review({}, game, reply); });
    }
    return review;
  }

  Result<Replayed> best_line_of(const Replayed& game) {
    return node.loop.await<Replayed>([&](const auto& reply) { engine.best_line({}, game, reply); });
  }

  Result<Retry> retry_of(const Replayed& faulted, const std::optional<std::string>& action) {
    return node.loop.await<Retry>(
        [&](const auto& reply) { retry(engine, {}, faulted, action, reply); });
  }

  Catalogue games{{&velha::game(), &lig4::game(), &reversi::game()}};
  TemporaryFolder folder;
  TestClub host{folder.path(), games};
  TestClub node{folder.path(), games};
  std::array<User, 2> players{host.guest("ana").user, host.guest("bia").user};
  std::string table;
  Scorer scorer{node.loop, 1};
  FairPlay engine{node.club.services, scorer};
};

TEST_F(FairPlayTest, RefusesThePositionHoweverItIsReachedAndThoseNextToIt) {
  start("lig4", "112233");
  EXPECT_FALSE(is_scored("lig4", "112233"));
  EXPECT_FALSE(is_scored("lig4", "332211"));
  EXPECT_FALSE(is_scored("lig4", "776655"));
  EXPECT_FALSE(is_scored("lig4", "1122337"));
  EXPECT_FALSE(is_scored("lig4", "7766551"));
  EXPECT_FALSE(is_scored("lig4", "11223"));
  EXPECT_TRUE(is_scored("lig4", "112244"));
  EXPECT_EQ(admission_of(game_of("lig4", "112233")), "no_assistance");
  EXPECT_EQ(admission_of(game_of("lig4", "11223")), "ok");
}

TEST_F(FairPlayTest, RefusesThePositionWhenItIsSetUp) {
  start("velha", "0418");
  EXPECT_FALSE(is_scored("velha", "XX- -O- --O X"));
  EXPECT_EQ(admission_of(game_of("velha", "-XX -O- O-- X")), "no_assistance");
}

TEST_F(FairPlayTest, TheBestLineEndsWithTheGameOrAtItsLongest) {
  const Replayed won = best_line_of(game_of("velha", "01")).value();
  EXPECT_EQ(won.positions.back().outcome, Outcome{{0}});
  EXPECT_EQ(won.line.log.size(), 7U);
  EXPECT_EQ(best_line_of(won)->line, won.line);
  EXPECT_EQ(best_line_of(game_of("velha", ""))->line.log.size(), FairPlay::longest_best_line);
}

TEST_F(FairPlayTest, TheBestLineStopsBeforeALiveGame) {
  const Line whole = best_line_of(game_of("velha", "01"))->line;
  start("velha", "01");
  for (std::size_t index = 2; index < 5; ++index) {
    play(whole.log[index]);
  }
  const Replayed cut = best_line_of(game_of("velha", "01")).value();
  EXPECT_EQ(cut.line, whole.first(4));
  EXPECT_EQ(code_of(best_line_of(cut)), "no_assistance");
}

TEST_F(FairPlayTest, ARetryJudgesEveryActionAsTheReviewDoes) {
  const Replayed before = game_of("velha", "031");
  const Replayed faulted = extend(before, "4").value();
  for (const GridView::Target& target : before.positions.back().view.targets) {
    const Retry judged = retry_of(faulted, target.action).value();
    const ReviewedMove reviewed = *whole_review(extend(before, target.action).value())->moves[3];
    EXPECT_EQ(judged.verdict,
              target.action == "4" ? std::nullopt : std::optional(reviewed.verdict));
    EXPECT_EQ(judged.is_solved(), target.action == "2");
  }
}

TEST_F(FairPlayTest, ARetryAnswersAWrongTryAndShowsTheReviewsChoice) {
  const Replayed faulted = game_of("lig4", "121213");
  EXPECT_EQ(retry_of(faulted, "7")->game.line, game_of("lig4", "1212171").line);
  const Retry shown = retry_of(faulted, std::nullopt).value();
  EXPECT_EQ(shown.verdict, Verdict::best);
  EXPECT_EQ(shown.game.line, game_of("lig4", "121211").line);
  EXPECT_EQ(code_of(retry_of(faulted, "8")), "illegal_action");
  EXPECT_EQ(code_of(retry_of(game_of("velha", "041263578"), std::nullopt)), "bad_request");
}

TEST_F(FairPlayTest, ARetryNeitherJudgesNorAnswersNearALiveGame) {
  start("velha", "03145");
  EXPECT_EQ(code_of(retry_of(game_of("velha", "03148"), "2")), "no_assistance");
  EXPECT_EQ(retry_of(game_of("velha", "0318"), "4")->game.line, game_of("velha", "0314").line);
}

TEST_F(FairPlayTest, ARefusalDoesNotTellTheOpeningOfAWaitingTable) {
  for (User& user : players) {
    user.nickname = user.name;
  }
  const TableRequest request{.game = "lig4",
                             .seats = {Occupant::person(players[0]), {}},
                             .rated = true,
                             .settings = {.opening = OpeningKind::random},
                             .start = game_of("lig4", "11223355").line};
  table = host.create(players[0].id, request).id;
  EXPECT_TRUE(is_scored("lig4", "11223355"));
  host.loop
      .await<TableView>([&](const auto& reply) { host.club.tables.join(table, players[1], reply); })
      .value();
  EXPECT_FALSE(is_scored("lig4", "11223355"));
  play("7");
  EXPECT_FALSE(is_scored("lig4", "1122335577"));
}

TEST_F(FairPlayTest, RefusesAnotherWayIntoAPositionOneMoveOn) {
  start("velha", "0418");
  // Its score for cell 1 would be that of cell 2 in the game.
  EXPECT_FALSE(is_scored("velha", "0428"));
}

TEST_F(FairPlayTest, RefusesAllEightImagesOfASquareBoard) {
  start("velha", "015", Stakes::tournament);
  for (const char* image : {"015", "213", "675", "873", "037", "257", "631", "851"}) {
    EXPECT_FALSE(is_scored("velha", image)) << image;
  }
  EXPECT_TRUE(is_scored("velha", "402"));
}

TEST_F(FairPlayTest, RefusesASetUpBoardThatIsTurnedOrHasItsColoursExchanged) {
  start("reversi", "f5d6c3d3c4");
  const Replayed game = game_of("reversi", "f5d6c3d3c4");
  std::string board = game.subject.analyst->write({game.line}, 5).back().text;
  EXPECT_FALSE(is_scored("reversi", board));
  for (auto row = board.begin(); row != board.begin() + 64; row += 8) {
    std::reverse(row, row + 8);
  }
  EXPECT_FALSE(is_scored("reversi", board));
  std::ranges::replace(board, 'X', 'x');
  std::ranges::replace(board, 'O', 'X');
  std::ranges::replace(board, 'x', 'O');
  EXPECT_FALSE(is_scored("reversi", board));
}

TEST_F(FairPlayTest, LeavesOpeningsAndCasualGamesAlone) {
  start("velha", "04");
  start("lig4", "1122");
  start("reversi", "f5d6c3d3");
  start("velha", "0152", Stakes::none);
  EXPECT_TRUE(is_scored("velha", "048"));
  EXPECT_TRUE(is_scored("lig4", "11223"));
  EXPECT_TRUE(is_scored("reversi", "f5d6c3d3c4"));
  EXPECT_TRUE(is_scored("velha", "0152"));
  start("velha", "048");
  EXPECT_TRUE(is_scored("velha", "04"));
}

TEST_F(FairPlayTest, FollowsMovesAndTakebacksAndLiftsAtTheEndWhateverIsCached) {
  start("velha", "04");
  EXPECT_TRUE(is_scored("velha", "041"));
  play("1");
  EXPECT_FALSE(is_scored("velha", "041"));
  play("2");
  play("6");
  EXPECT_TRUE(is_scored("velha", "041"));
  agree_on(OfferKind::takeback, 1);
  EXPECT_FALSE(is_scored("velha", "041"));
  EXPECT_TRUE(is_scored("velha", "04126"));
  agree_on(OfferKind::draw, 0);
  EXPECT_TRUE(is_scored("velha", "041"));
}

TEST_F(FairPlayTest, APositionStaysClosedWhileAnyGameIsThere) {
  start("velha", "041");
  start("velha", "041");
  EXPECT_FALSE(is_scored("velha", "041"));
  agree_on(OfferKind::draw, 0);
  EXPECT_FALSE(is_scored("velha", "041"));
}

TEST_F(FairPlayTest, RefusesAnAnswerThatWasAskedForBeforeTheGameGotThere) {
  start("velha", "04");
  const auto scores = node.loop.await<Scores>([&](const auto& reply) {
    engine.score({}, game_of("velha", "041"), Purpose::deep, reply);
    play("1");
  });
  EXPECT_EQ(code_of(scores), "no_assistance");
}

TEST_F(FairPlayTest, RefusesAHintAtACasualTableThatCopiesTheGame) {
  start("velha", "041");
  start("velha", "041", Stakes::none);
  const auto hint = node.loop.await<Hint>(
      [&](const auto& reply) { give_hint(engine, {}, games, seen_from(1), 1, reply); });
  EXPECT_EQ(code_of(hint), "no_assistance");
}

TEST_F(FairPlayTest, AFinishedGameIsReviewedButForTheClosedPositions) {
  const Replayed finished = game_of("velha", "041263578");
  EXPECT_THAT(whole_review(finished)->withheld, testing::IsEmpty());
  start("velha", "0412");
  const Review review = whole_review(finished).value();
  EXPECT_THAT(review.withheld, testing::ElementsAre(3, 4, 5));
  for (int index = 0; index < 9; ++index) {
    EXPECT_EQ(review.moves[index].has_value(), index < 3 || index > 5) << index;
    EXPECT_EQ(review.chances[index].has_value(), index < 3 || index > 5) << index;
  }
  EXPECT_EQ(code_of(whole_review(game_of("velha", "0412635"))), "no_assistance");

  Replayed resigned = game_of("velha", "0412");
  resigned.early_end = {"resignation", {1}};
  EXPECT_EQ(admission_of(resigned), "ok");
  EXPECT_THAT(whole_review(resigned)->withheld, testing::ElementsAre(3, 4));
}

TEST_F(FairPlayTest, OnlyAGameWithNoClockIsEverTakenForAbandoned) {
  start("velha", "015", Stakes::rating, {.turn = ClockRule::longest_turn});
  start("velha", "041");
  node.loop.time += std::chrono::days(29);
  EXPECT_FALSE(is_scored("velha", "041"));
  node.loop.time += std::chrono::days(2);
  EXPECT_TRUE(is_scored("velha", "041"));
  EXPECT_FALSE(is_scored("velha", "015"));
  host.loop.time = node.loop.time;
  play("2");
  EXPECT_FALSE(is_scored("velha", "0412"));
}

}  // namespace
}  // namespace tabuleiro::club::study
