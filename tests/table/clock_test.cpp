#include "bare_table.hpp"

namespace tabuleiro::inline table {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class TableClockTest : public BareTableTest {
protected:
  TimeView time_at(const Table& table) const { return view_of(table, nobody, now).time.value(); }

  const TableSettings blitz{.clock = {.initial = 60s, .increment = 2s}};
  const TableSettings by_turn{.clock = {.turn = 30s}};
  const TableSettings in_tournament{.tournament = "cup", .no_show = 120s};
};

TEST_F(TableClockTest, SettingsOutOfRangeAreRefused) {
  EXPECT_EQ(code_of(check_clock({.turn = ClockRule::longest_turn})), "ok");
  EXPECT_EQ(code_of(check_clock({.turn = ClockRule::longest_turn + 1s})), "bad_request");
  EXPECT_EQ(code_of(check_clock({.increment = 2s})), "bad_request");
  EXPECT_EQ(code_of(check_clock({.initial = 60s, .increment = -1s})), "bad_request");
  EXPECT_EQ(code_of(check_clock({.initial = 60s, .turn = 5s})), "bad_request");
  EXPECT_EQ(code_of(check_settings({.tournament = "cup"})), "bad_request");
  EXPECT_EQ(code_of(check_settings({.listed = true, .spectators = false})), "bad_request");
}

TEST_F(TableClockTest, ATableWithNoClockWaitsForEver) {
  Table table = duel("race");
  EXPECT_THAT(expire(table, now + 10'000h).entries, IsEmpty());
  EXPECT_EQ(view_of(table, nobody).time, std::nullopt);
  EXPECT_EQ(table.progress().due, std::nullopt);
}

TEST_F(TableClockTest, ATurnCostsItsTimeAndEarnsTheIncrement) {
  Table table = duel("race", blitz);
  now += 10s;
  EXPECT_EQ(play(table, 0, "1").progress->deadline, now + 60s);
  now += 1500ms;
  EXPECT_THAT(time_at(table).left, ElementsAre(52s, 58'500ms));
  EXPECT_EQ(time_at(table).running, SeatSet{1});
  expect_same_after_replay(table);
}

TEST_F(TableClockTest, ALimitByTheTurnStartsAfreshEachTurn) {
  Table table = duel("race", by_turn);
  now += 29s;
  play(table, 0, "1");
  now += 29s;
  play(table, 1, "1");
  EXPECT_THAT(time_at(table).left, ElementsAre(30s, 30s));
}

TEST_F(TableClockTest, ClocksStartWhenTheLastSeatIsTaken) {
  Table table = open("relay", {Occupant::person(ana), {}, {}}, blitz);
  now += 1h;
  EXPECT_THAT(expire(table, now).entries, IsEmpty());
  EXPECT_EQ(join(table, bia, now)->progress->deadline, std::nullopt);
  now += 1h;
  EXPECT_EQ(join(table, caio, now)->progress->deadline, now + 60s);
  expect_same_after_replay(table);
}

TEST_F(TableClockTest, AFlagFallsAtItsDeadlineAndOnlyOnce) {
  Table table = duel("race", blitz);
  play(table, 0, "1");
  play(table, 1, "1");
  EXPECT_THAT(expire(table, now + 61'999ms).entries, IsEmpty());
  now += 62s;
  EXPECT_EQ(expire(table, now).conclusion,
            (Conclusion{Ending::timeout, {{1}}, {Score::loss, Score::win}}));
  EXPECT_THAT(expire(table, now + 1h).entries, IsEmpty());
  EXPECT_THAT(time_at(table).left, ElementsAre(0s, 62s));
  expect_same_after_replay(table);
}

TEST_F(TableClockTest, ABuiltInBotHasNoClockButIsDueToMove) {
  Table table = open("race", {Occupant::bot(1), Occupant::person(ana)}, blitz);
  EXPECT_THAT(expire(table, now + 1h).entries, IsEmpty());
  EXPECT_THAT(time_at(table).left, ElementsAre(std::nullopt, 60s));
  EXPECT_EQ(table.progress().due, now + Table::bot_patience);
}

TEST_F(TableClockTest, WhereBotsReplaceLeaversOneTakesOnlyTheTurnThatRanOut) {
  Table table = trio(by_turn);
  now += 30s;
  EXPECT_EQ(expire(table, now).conclusion, std::nullopt);
  EXPECT_EQ(table.bots_to_act(), SeatSet{0});
  EXPECT_THAT(view_of(table, ana.id).mine[0].legal, IsEmpty());
  EXPECT_EQ(code_of(act(table, ana.id, {0, 0, "3"}, now)), "not_your_turn");

  ASSERT_TRUE(play_plan(table, 0, 0, {"1"}, now));
  EXPECT_EQ(code_of(say(table, 0, Stance::offer, OfferKind::takeback)), "not_allowed");
  play(table, 1, "1");
  play(table, 2, "1");
  EXPECT_EQ(time_at(table).expired, SeatSet{0});
  play(table, 0, "1");
  EXPECT_EQ(time_at(table).expired, SeatSet{});
  expect_same_after_replay(table);
}

TEST_F(TableClockTest, ASecretActionChangesNeitherClocksNorStanding) {
  Table table = duel("bids", blitz);
  const Table untouched = Table::replay(toy_games(), table.record()).value();
  now += 5s;
  EXPECT_EQ(play(table, 0, "2").progress, std::nullopt);
  EXPECT_EQ(table.progress(), untouched.progress());
  // After a crash, club time may resume a little before the last entry.
  for (const Time at : {now - 1s, now + 1s}) {
    EXPECT_EQ(view_of(table, bia.id, at), view_of(untouched, bia.id, at));
  }
}

TEST_F(TableClockTest, DowntimeIsChargedToNobody) {
  Table table = duel("race", blitz);
  const Moment later(now + 3h + 10s, 3h);
  EXPECT_THAT(expire(table, later).entries, IsEmpty());
  ASSERT_TRUE(act(table, ana.id, {0, 0, "1"}, later));
  const Table replayed = Table::replay(toy_games(), table.record()).value();
  EXPECT_THAT(view_of(replayed, nobody, later).time->left, ElementsAre(52s, 60s));
}

TEST_F(TableClockTest, ATournamentLimitsEachSeatsFirstTurnOnly) {
  Table table = duel("race", in_tournament);
  now += 100s;
  EXPECT_EQ(time_at(table).no_show, 20s);
  play(table, 0, "1");
  Table abandoned = Table::replay(toy_games(), table.record()).value();
  EXPECT_EQ(expire(abandoned, now + 120s).conclusion,
            (Conclusion{Ending::no_show, {{0}}, {Score::win, Score::loss}}));
  EXPECT_EQ(play(table, 1, "1").progress->deadline, std::nullopt);
  EXPECT_EQ(code_of(depart(table, ana.id, 0, Departure::cancellation, now)), "not_allowed");
}

TEST_F(TableClockTest, WhenNobodyComesToASimultaneousGameBothLose) {
  Table table = duel("bids", in_tournament);
  EXPECT_EQ(expire(table, now + 120s).conclusion,
            (Conclusion{Ending::no_show, {}, {Score::loss, Score::loss}}));
}

TEST_F(TableClockTest, OutsideTournamentsANoShowCancelsARatedOrPairedGame) {
  Table paired = duel("race", {.no_show = 30s});
  EXPECT_EQ(expire(paired, now + 30s).conclusion->ending, Ending::cancelled);
  TableRecord rated = duel("race", blitz).record();
  rated.rated = true;
  Table table = Table::replay(toy_games(), rated).value();
  EXPECT_EQ(expire(table, now + 60s).conclusion->ending, Ending::cancelled);
}

}  // namespace
}  // namespace tabuleiro::inline table
