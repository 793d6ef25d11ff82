#include "table/table.hpp"

#include <gmock/gmock.h>

#include "bare_table.hpp"

namespace tabuleiro::inline table {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TableTest : public testing::Test {
protected:
  Table seated(const std::string& game, const std::vector<Occupant>& seats) const {
    const TableRequest request{.game = game, .seats = seats, .settings = {.host = 0}};
    return Table::replay(toy_games(), new_record(toy_games(), request, now, {"first", {1}}).value())
        .value();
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
  EXPECT_EQ(view_of(table, ana.id).status, TableStatus::waiting);
  EXPECT_THAT(view_of(table, ana.id).mine[0].legal, IsEmpty());
  EXPECT_EQ(code_of(act(table, ana.id, {0, 0, "1"}, now)), "not_started");

  EXPECT_EQ(join(table, bia, now)->newcomer, Occupant::person(bia));
  EXPECT_EQ(code_of(act(table, ana.id, {0, 0, "1"}, now)), "ok");
}

TEST_F(TableTest, JoiningTwiceTakesOneSeatAndAFullTableRefuses) {
  Table table = seated("relay", {Occupant::person(ana), {}, {}});
  EXPECT_EQ(join(table, bia, now)->entries.size(), 1U);
  EXPECT_THAT(join(table, bia, now)->entries, IsEmpty());
  EXPECT_EQ(join(table, caio, now)->entries[0].seat, 2);
  EXPECT_EQ(code_of(join(table, {4, "Davi"}, now)), "table_full");
}

TEST_F(TableTest, AnInviteOnlyTableSeatsOnlyTheInvited) {
  const TableRequest request{.game = "race", .seats = {{}, {}}, .settings = {.invite_only = true}};
  Table table = Table::replay(toy_games(), new_record(toy_games(), request, now).value()).value();
  EXPECT_EQ(code_of(join(table, bia, now)), "bad_invite");
  EXPECT_EQ(code_of(join(table, bia, now, true)), "ok");
}

TEST_F(TableTest, ABotsChanceComesFromTheSeedItsSeatAndItsNumber) {
  Table table = seated("race", {Occupant::person(ana), Occupant::bot(1)});
  ASSERT_TRUE(act(table, ana.id, {0, 0, "1"}, now));
  EXPECT_EQ(bot_duty(table, 1, toy_hash).turn.chance, Chance(toy_hash({1}, "bot 1 0")));
}

TEST_F(TableTest, ARefusedMoveNamesItsCauseAndChangesNothing) {
  Table table = duel("race");
  const TableRecord before = table.record();
  EXPECT_EQ(code_of(act(table, bia.id, {1, 0, "1"}, now)), "not_your_turn");
  EXPECT_EQ(code_of(act(table, bia.id, {0, 0, "1"}, now)), "not_your_seat");
  EXPECT_EQ(code_of(act(table, ana.id, {2, 0, "1"}, now)), "bad_request");
  EXPECT_EQ(code_of(act(table, ana.id, {-1, 0, "1"}, now)), "bad_request");
  EXPECT_EQ(code_of(act(table, ana.id, {0, 1, "1"}, now)), "wrong_number");
  EXPECT_EQ(code_of(act(table, ana.id, {0, -1, "1"}, now)), "wrong_number");
  EXPECT_EQ(code_of(act(table, ana.id, {0, 0, "x"}, now)), "bad_notation");
  EXPECT_EQ(code_of(act(table, ana.id, {0, 0, "0"}, now)), "illegal_action");
  EXPECT_EQ(table.record(), before);
}

TEST_F(TableTest, ASpectatorCannotPlayABotsSeat) {
  Table table = seated("race", {Occupant::bot(1), Occupant::person(ana)});
  EXPECT_EQ(code_of(act(table, nobody, {0, 0, "1"}, now)), "not_your_seat");
  EXPECT_THAT(view_of(table, nobody).mine, IsEmpty());
}

TEST_F(TableTest, RepeatingAnAcceptedMoveChangesNothingEvenAfterTheEnd) {
  Table table = duel("race");
  ASSERT_TRUE(act(table, ana.id, {0, 0, "03"}, now));
  EXPECT_THAT(act(table, ana.id, {0, 0, "3"}, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(act(table, ana.id, {0, 0, "2"}, now)), "not_your_turn");

  EXPECT_EQ(act(table, bia.id, {1, 0, "3"}, now)->conclusion,
            (Conclusion{Ending::rules, {{1}}, {Score::loss, Score::win}}));
  EXPECT_THAT(act(table, bia.id, {1, 0, "03"}, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(act(table, ana.id, {0, 1, "1"}, now)), "game_over");
}

TEST_F(TableTest, ResigningLosesOnceAndPublishesTheSeed) {
  Table table = duel("race");
  EXPECT_FALSE(view_of(table, ana.id).seed);
  EXPECT_EQ(depart(table, bia.id, 1, Departure::resignation, now)->conclusion,
            (Conclusion{Ending::resignation, {{0}}, {Score::win, Score::loss}}));
  EXPECT_THAT(depart(table, bia.id, 1, Departure::resignation, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(depart(table, ana.id, 0, Departure::resignation, now)), "game_over");
  EXPECT_EQ(view_of(table, nobody).seed, table.record().seed);
}

TEST_F(TableTest, LeavingBeforeTheStartCountsForNobody) {
  Table table = seated("race", {Occupant::person(ana), {}});
  EXPECT_EQ(depart(table, ana.id, 0, Departure::resignation, now)->conclusion,
            Conclusion{Ending::cancelled});
  EXPECT_EQ(code_of(join(table, bia, now)), "game_over");
}

TEST_F(TableTest, ABotThatTakesOverCannotWinForThePersonWhoLeft) {
  Table table =
      seated("relay", {Occupant::person(ana), Occupant::person(bia), Occupant::person(caio)});
  ASSERT_TRUE(act(table, ana.id, {0, 0, "3"}, now));
  ASSERT_TRUE(act(table, bia.id, {1, 0, "2"}, now));
  EXPECT_FALSE(depart(table, caio.id, 2, Departure::walkover, now)->conclusion);
  EXPECT_EQ(code_of(act(table, caio.id, {2, 0, "1"}, now)), "not_your_seat");
  EXPECT_EQ(table.bots_to_act(), SeatSet{2});

  const Conclusion end = play_plan(table, 2, 0, {"1"}, now)->conclusion.value();
  EXPECT_EQ(end.outcome.winners, SeatSet{2});
  EXPECT_THAT(end.scores, ElementsAre(Score::loss, Score::loss, Score::loss));
}

TEST_F(TableTest, ABotsStalePlanIsIgnoredAndAnIllegalOneRefused) {
  Table table = seated("bids", {Occupant::bot(1), Occupant::person(ana)});
  EXPECT_THAT(play_plan(table, 0, 5, {"1"}, now)->entries, IsEmpty());
  EXPECT_THAT(play_plan(table, 1, 0, {"1"}, now)->entries, IsEmpty());
  EXPECT_EQ(code_of(play_plan(table, 0, 0, {}, now)), "illegal_action");
  EXPECT_EQ(play_plan(table, 0, 0, {"1", "0", "1"}, now)->entries.size(), 2U);
}

TEST_F(TableTest, SecretActionsShowOnlyToTheirSeatUntilRevealed) {
  Table table = duel("bids");
  const TableView rival_before = view_of(table, bia.id);
  const TableView spectator_before = view_of(table, nobody);
  ASSERT_TRUE(act(table, ana.id, {0, 0, "2"}, now));
  EXPECT_EQ(view_of(table, bia.id), rival_before);
  EXPECT_EQ(view_of(table, nobody), spectator_before);
  EXPECT_THAT(view_of(table, ana.id).log, ElementsAre(LoggedAction{0, "2"}));

  ASSERT_TRUE(act(table, ana.id, {0, 1, "0"}, now));
  EXPECT_THAT(view_of(table, bia.id).log, ElementsAre(LoggedAction{0, "0"}));
  ASSERT_TRUE(act(table, bia.id, {1, 0, "0"}, now));
  EXPECT_EQ(view_of(table, nobody).log.size(), 3U);
}

TEST_F(TableTest, AtASharedScreenOneUserHoldsAndSeesBothSeats) {
  Table table = seated("bids", {Occupant::person(ana), Occupant::person(ana)});
  ASSERT_TRUE(act(table, ana.id, {1, 0, "3"}, now));
  EXPECT_EQ(view_of(table, ana.id).mine.size(), 2U);
  EXPECT_EQ(view_of(table, ana.id).position, (boost::json::value{0, 3}));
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
      const auto change = kind < 8    ? join(table, user, now)
                          : kind < 39 ? act(table, user.id, move, now)
                                      : depart(table, user.id, move.seat, Departure::walkover, now);
      ASSERT_EQ(table.record() == before, !change || change->entries.empty());
    }
    const Table replayed = Table::replay(toy_games(), table.record()).value();
    for (const UserId user : {nobody, ana.id, bia.id, caio.id}) {
      ASSERT_EQ(view_of(replayed, user), view_of(table, user));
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
