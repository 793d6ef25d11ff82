#include "table/table.hpp"

#include <gmock/gmock.h>

#include "test_club/test_club.hpp"

namespace tabuleiro::inline table {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TableTest : public testing::Test {
protected:
  Table seated(const std::string& game, const std::vector<Occupant>& seats) const {
    const TableRequest request{.game = game, .seats = seats, .settings = {.host = 0}};
    return Table::replay(toy_games(), new_record(toy_games(), request, now).value()).value();
  }
  Table duel(const std::string& game) const {
    return seated(game, {Occupant::person(ana), Occupant::person(bia)});
  }
  std::string_view request_code(const TableRequest& request) const {
    return code_of(new_record(toy_games(), request, now));
  }

  const Time now{};
  const User ana{1, "Ana"};
  const User bia{2, "Bia"};
  const User caio{3, "Caio"};
};

TEST_F(TableTest, ARequestMustFitItsGame) {
  EXPECT_EQ(request_code({"race", {{}, {}}, {{"track", "sand"}}}), "ok");
  EXPECT_EQ(request_code({"chess", {{}, {}}}), "unknown_game");
  EXPECT_EQ(request_code({"race", {{}}}), "bad_request");
  EXPECT_EQ(request_code({"race", {{}, Occupant::bot(11)}}), "bad_request");
  EXPECT_EQ(request_code({"race", {{}, {}}, {{"track", "ice"}}}), "bad_request");
  EXPECT_EQ(request_code({"race", {Occupant::person({1, "a\nb"}), {}}}), "bad_name");
}

TEST_F(TableTest, NobodyActsUntilEverySeatIsTaken) {
  Table table = seated("race", {Occupant::person(ana), {}});
  EXPECT_EQ(table.seen_by(ana.id).status, TableStatus::waiting);
  EXPECT_THAT(table.seen_by(ana.id).mine[0].legal, IsEmpty());
  EXPECT_EQ(code_of(table.act(ana.id, {0, 0, "1"}, now)), "not_started");

  EXPECT_EQ(table.join(bia, now)->newcomer, Occupant::person(bia));
  EXPECT_EQ(code_of(table.act(ana.id, {0, 0, "1"}, now)), "ok");
}

TEST_F(TableTest, JoiningTwiceTakesOneSeatAndAFullTableRefuses) {
  Table table = seated("relay", {Occupant::person(ana), {}, {}});
  EXPECT_EQ(table.join(bia, now)->entries.size(), 1U);
  EXPECT_THAT(table.join(bia, now)->entries, IsEmpty());
  EXPECT_EQ(table.join(caio, now)->entries[0].seat, 2);
  EXPECT_EQ(code_of(table.join({4, "Davi"}, now)), "table_full");
}

TEST_F(TableTest, ARefusedMoveNamesItsCauseAndChangesNothing) {
  Table table = duel("race");
  const TableRecord before = table.record();
  EXPECT_EQ(code_of(table.act(bia.id, {1, 0, "1"}, now)), "not_your_turn");
  EXPECT_EQ(code_of(table.act(bia.id, {0, 0, "1"}, now)), "not_your_seat");
  EXPECT_EQ(code_of(table.act(ana.id, {2, 0, "1"}, now)), "bad_request");
  EXPECT_EQ(code_of(table.act(ana.id, {-1, 0, "1"}, now)), "bad_request");
  EXPECT_EQ(code_of(table.act(ana.id, {0, 1, "1"}, now)), "wrong_number");
  EXPECT_EQ(code_of(table.act(ana.id, {0, -1, "1"}, now)), "wrong_number");
  EXPECT_EQ(code_of(table.act(ana.id, {0, 0, "x"}, now)), "bad_notation");
  EXPECT_EQ(code_of(table.act(ana.id, {0, 0, "0"}, now)), "illegal_action");
  EXPECT_EQ(table.record(), before);
}

TEST_F(TableTest, ASpectatorCannotPlayABotsSeat) {
  Table table = seated("race", {Occupant::bot(1), Occupant::person(ana)});
  EXPECT_EQ(code_of(table.act(nobody, {0, 0, "1"}, now)), "not_your_seat");
  EXPECT_THAT(table.seen_by(nobody).mine, IsEmpty());
}

TEST_F(TableTest, RepeatingAnAcceptedMoveChangesNothingEvenAfterTheEnd) {
  Table table = duel("race");
  ASSERT_TRUE(table.act(ana.id, {0, 0, "03"}, now));
  EXPECT_THAT(table.act(ana.id, {0, 0, "3"}, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(table.act(ana.id, {0, 0, "2"}, now)), "not_your_turn");

  EXPECT_EQ(table.act(bia.id, {1, 0, "3"}, now)->conclusion,
            (Conclusion{Ending::rules, {{1}}, {Score::loss, Score::win}}));
  EXPECT_THAT(table.act(bia.id, {1, 0, "03"}, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(table.act(ana.id, {0, 1, "1"}, now)), "game_over");
}

TEST_F(TableTest, ResigningLosesOnceAndPublishesTheSeed) {
  Table table = duel("race");
  EXPECT_FALSE(table.seen_by(ana.id).seed);
  EXPECT_EQ(table.depart(bia.id, 1, Departure::resignation, now)->conclusion,
            (Conclusion{Ending::resignation, {{0}}, {Score::win, Score::loss}}));
  EXPECT_THAT(table.depart(bia.id, 1, Departure::resignation, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(table.depart(ana.id, 0, Departure::resignation, now)), "game_over");
  EXPECT_EQ(table.seen_by(nobody).seed, table.record().seed);
}

TEST_F(TableTest, LeavingBeforeTheStartCountsForNobody) {
  Table table = seated("race", {Occupant::person(ana), {}});
  EXPECT_EQ(table.depart(ana.id, 0, Departure::resignation, now)->conclusion,
            Conclusion{Ending::cancelled});
  EXPECT_EQ(code_of(table.join(bia, now)), "game_over");
}

TEST_F(TableTest, ABotThatTakesOverCannotWinForThePersonWhoLeft) {
  Table table =
      seated("relay", {Occupant::person(ana), Occupant::person(bia), Occupant::person(caio)});
  ASSERT_TRUE(table.act(ana.id, {0, 0, "3"}, now));
  ASSERT_TRUE(table.act(bia.id, {1, 0, "2"}, now));
  EXPECT_FALSE(table.depart(caio.id, 2, Departure::walkover, now)->conclusion);
  EXPECT_EQ(code_of(table.act(caio.id, {2, 0, "1"}, now)), "not_your_seat");
  EXPECT_EQ(table.bots_to_act(), SeatSet{2});

  const Conclusion end = table.play_plan(2, 0, {"1"}, now)->conclusion.value();
  EXPECT_EQ(end.outcome.winners, SeatSet{2});
  EXPECT_THAT(end.scores, ElementsAre(Score::loss, Score::loss, Score::loss));
}

TEST_F(TableTest, ABotsStalePlanIsIgnoredAndAnIllegalOneRefused) {
  Table table = seated("bids", {Occupant::bot(1), Occupant::person(ana)});
  EXPECT_THAT(table.play_plan(0, 5, {"1"}, now)->entries, IsEmpty());
  EXPECT_THAT(table.play_plan(1, 0, {"1"}, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(table.play_plan(0, 0, {}, now)), "illegal_action");
  EXPECT_EQ(table.play_plan(0, 0, {"1", "0", "1"}, now)->entries.size(), 2U);
}

TEST_F(TableTest, SecretActionsShowOnlyToTheirSeatUntilRevealed) {
  Table table = duel("bids");
  const TableView rival_before = table.seen_by(bia.id);
  const TableView spectator_before = table.seen_by(nobody);
  ASSERT_TRUE(table.act(ana.id, {0, 0, "2"}, now));
  EXPECT_EQ(table.seen_by(bia.id), rival_before);
  EXPECT_EQ(table.seen_by(nobody), spectator_before);
  EXPECT_THAT(table.seen_by(ana.id).log, ElementsAre(LoggedAction{0, "2"}));

  ASSERT_TRUE(table.act(ana.id, {0, 1, "0"}, now));
  EXPECT_THAT(table.seen_by(bia.id).log, ElementsAre(LoggedAction{0, "0"}));
  ASSERT_TRUE(table.act(bia.id, {1, 0, "0"}, now));
  EXPECT_EQ(table.seen_by(nobody).log.size(), 3U);
}

TEST_F(TableTest, AtASharedScreenOneUserHoldsAndSeesBothSeats) {
  Table table = seated("bids", {Occupant::person(ana), Occupant::person(ana)});
  ASSERT_TRUE(table.act(ana.id, {1, 0, "3"}, now));
  EXPECT_EQ(table.seen_by(ana.id).mine.size(), 2U);
  EXPECT_EQ(table.seen_by(ana.id).position, (boost::json::value{0, 3}));
}

TEST_F(TableTest, AnyCommandsLeaveARecordThatReplaysToTheSameTable) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Chance chance(seed);
    const std::string game = chance.pick(std::array{"race", "relay", "bids"});
    Table table = seated(game, std::vector<Occupant>(game == "relay" ? 3 : 2));
    for (int step = 0; step < 60; ++step) {
      const User user = chance.pick(std::array{ana, bia, caio});
      const Move move{chance.below(3), chance.below(3), std::to_string(chance.below(5))};
      const TableRecord before = table.record();
      const int kind = chance.below(40);
      const auto change = kind < 8    ? table.join(user, now)
                          : kind < 39 ? table.act(user.id, move, now)
                                      : table.depart(user.id, move.seat, Departure::walkover, now);
      ASSERT_EQ(table.record() == before, !change || change->entries.empty());
    }
    const Table replayed = Table::replay(toy_games(), table.record()).value();
    for (const UserId user : {nobody, ana.id, bia.id, caio.id}) {
      ASSERT_EQ(replayed.seen_by(user), table.seen_by(user));
    }
  }
}

TEST_F(TableTest, ARecordThatCannotBeReplayedIsRefusedWithItsCause) {
  TableRecord record = duel("race").record();
  record.entries = {{EntryKind::action, 0, "1"}, {EntryKind::action, 0, "1"}};
  EXPECT_THAT(Table::replay(toy_games(), record).error().message, HasSubstr("entry 1"));
  record.chance_version = 2;
  EXPECT_THAT(Table::replay(toy_games(), record).error().message, HasSubstr("generator"));
  record.rules_version = 2;
  EXPECT_THAT(Table::replay(toy_games(), record).error().message, HasSubstr("version 2 of race"));
}

}  // namespace
}  // namespace tabuleiro::inline table
