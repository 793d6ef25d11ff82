#include "test_club/table_fixture.hpp"

namespace tabuleiro::inline table {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class TableClockTest : public BareTableTest {
protected:
  TimeView time_at(const Table& table) const { return table.seen_by(nobody, now).time.value(); }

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
  EXPECT_THAT(table.expire(now + 10'000h).entries, IsEmpty());
  EXPECT_EQ(table.seen_by(nobody).time, std::nullopt);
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
  EXPECT_THAT(table.expire(now).entries, IsEmpty());
  EXPECT_EQ(table.join(bia, now)->progress->deadline, std::nullopt);
  now += 1h;
  EXPECT_EQ(table.join(caio, now)->progress->deadline, now + 60s);
  expect_same_after_replay(table);
}

TEST_F(TableClockTest, AFlagFallsAtItsDeadlineAndOnlyOnce) {
  Table table = duel("race", blitz);
  play(table, 0, "1");
  play(table, 1, "1");
  EXPECT_THAT(table.expire(now + 61'999ms).entries, IsEmpty());
  now += 62s;
  EXPECT_EQ(table.expire(now).conclusion,
            (Conclusion{Ending::timeout, {{1}}, {Score::loss, Score::win}}));
  EXPECT_THAT(table.expire(now + 1h).entries, IsEmpty());
  EXPECT_THAT(time_at(table).left, ElementsAre(0s, 62s));
  expect_same_after_replay(table);
}

TEST_F(TableClockTest, ABuiltInBotHasNoClockButIsDueToMove) {
  Table table = open("race", {Occupant::bot(1), Occupant::person(ana)}, blitz);
  EXPECT_THAT(table.expire(now + 1h).entries, IsEmpty());
  EXPECT_THAT(time_at(table).left, ElementsAre(std::nullopt, 60s));
  EXPECT_EQ(table.progress().due, now + Table::bot_patience);
}

TEST_F(TableClockTest, WhereBotsReplaceLeaversOneTakesOnlyTheTurnThatRanOut) {
  Table table = trio(by_turn);
  now += 30s;
  EXPECT_EQ(table.expire(now).conclusion, std::nullopt);
  EXPECT_EQ(table.bots_to_act(), SeatSet{0});
  EXPECT_THAT(table.seen_by(ana.id).mine[0].legal, IsEmpty());
  EXPECT_EQ(code_of(table.act(ana.id, {0, 0, "3"}, now)), "not_your_turn");

  ASSERT_TRUE(table.play_plan(0, 0, {"1"}, now));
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
    EXPECT_EQ(table.seen_by(bia.id, at), untouched.seen_by(bia.id, at));
  }
}

TEST_F(TableClockTest, DowntimeIsChargedToNobody) {
  Table table = duel("race", blitz);
  const Moment later(now + 3h + 10s, 3h);
  EXPECT_THAT(table.expire(later).entries, IsEmpty());
  ASSERT_TRUE(table.act(ana.id, {0, 0, "1"}, later));
  const Table replayed = Table::replay(toy_games(), table.record()).value();
  EXPECT_THAT(replayed.seen_by(nobody, later).time->left, ElementsAre(52s, 60s));
}

TEST_F(TableClockTest, ATournamentLimitsEachSeatsFirstTurnOnly) {
  Table table = duel("race", in_tournament);
  now += 100s;
  EXPECT_EQ(time_at(table).no_show, 20s);
  play(table, 0, "1");
  Table abandoned = Table::replay(toy_games(), table.record()).value();
  EXPECT_EQ(abandoned.expire(now + 120s).conclusion,
            (Conclusion{Ending::no_show, {{0}}, {Score::win, Score::loss}}));
  EXPECT_EQ(play(table, 1, "1").progress->deadline, std::nullopt);
  EXPECT_EQ(code_of(table.depart(ana.id, 0, Departure::cancellation, now)), "not_allowed");
}

TEST_F(TableClockTest, WhenNobodyComesToASimultaneousGameBothLose) {
  EXPECT_EQ(duel("bids", in_tournament).expire(now + 120s).conclusion,
            (Conclusion{Ending::no_show, {}, {Score::loss, Score::loss}}));
}

TEST_F(TableClockTest, OutsideTournamentsANoShowCancelsARatedOrPairedGame) {
  EXPECT_EQ(duel("race", {.no_show = 30s}).expire(now + 30s).conclusion->ending, Ending::cancelled);
  TableRecord rated = duel("race", blitz).record();
  rated.rated = true;
  EXPECT_EQ(Table::replay(toy_games(), rated)->expire(now + 60s).conclusion->ending,
            Ending::cancelled);
}

TEST(Uptime, ARestartOrALongSilenceIsAnOutage) {
  const Time seen{1000s};
  const club::Uptime uptime{seen, 7s};
  EXPECT_EQ(uptime.seen_again(seen + 1s), (club::Uptime{seen + 1s, 7s}));
  EXPECT_EQ(uptime.seen_again(seen + 3s, seen + 2s), (club::Uptime{seen + 3s, 9s}));
  EXPECT_EQ(uptime.seen_again(seen + 60s), (club::Uptime{seen + 60s, 67s}));
  EXPECT_EQ(uptime.seen_again(seen - 1s), uptime) << "another server's calendar is ahead";
  EXPECT_EQ(club::Uptime{}.seen_again(seen), club::Uptime{});
}

class KeepingTimeTest : public RunningClubTest {
protected:
  const TableSettings ten_minutes{.clock = {.turn = 10min}};
};

TEST_F(KeepingTimeTest, AFlagFallsWithNobodyConnectedAndTheTableOutOfMemory) {
  const std::string id = begun(ten_minutes);
  listen();
  server->pass(10min - 50ms);
  server->sweep();
  ASSERT_EQ(server->club.tables.in_memory(), 0U);

  server->pass(50ms);
  await_event(club::TableEvent::Kind::ended);
  server->pass(1h);
  EXPECT_EQ(server->look(id)->conclusion->ending, Ending::timeout);
  EXPECT_THAT(events, ElementsAre(club::TableEvent::Kind::ended));
}

TEST_F(KeepingTimeTest, ALateMoveFindsTheFlagDownEvenBeforeATick) {
  const std::string id = duel("race", {.clock = {.turn = 1s}});
  server->loop.time += 1s;
  EXPECT_EQ(code_of(server->act(id, ana.id, {0, 0, "1"})), "game_over");
}

TEST_F(KeepingTimeTest, AFlagWhoseCommitFailsFallsLaterAndTheMoveStaysOut) {
  const std::string id = begun({.clock = {.turn = 1s}});
  server->loop.time += 1s;
  server->faults.next = CommitFaults::Failure::before_commit;
  EXPECT_EQ(code_of(server->act(id, ana.id, {0, 1, "1"})), "unavailable");
  EXPECT_EQ(server->look(id)->conclusion->ending, Ending::timeout);
}

TEST_F(KeepingTimeTest, ARestartKeepsTheTimeThatWasLeft) {
  const std::string id = duel("race", ten_minutes);
  server->pass(4min);
  restart_after(72h);
  EXPECT_EQ(server->look(id)->time->left[0], 6min) << "before the first tick";
  server->tick();
  listen();
  server->pass(6min - 1s);
  EXPECT_EQ(server->look(id)->time->left[0], 1s);
  server->pass(1s);
  await_event(club::TableEvent::Kind::ended);
}

TEST_F(KeepingTimeTest, AServerThatSleptChargesNobody) {
  const std::string id = duel("race", ten_minutes);
  server->tick();
  server->loop.time += 8h;
  EXPECT_EQ(code_of(server->act(id, ana.id, {0, 0, "1"})), "ok");
  server->tick();
  EXPECT_EQ(server->look(id)->time->left[1], 10min);
}

TEST_F(KeepingTimeTest, TwoServersLetOneFlagFall) {
  const std::string id = duel("race", {.clock = {.turn = 1s}});
  TestClub other(folder.path());
  ASSERT_TRUE(other.look(id));
  other.loop.time += 1s;
  server->loop.time += 1s;
  EXPECT_EQ(server->look(id)->revision, 1);
  EXPECT_EQ(other.look(id)->revision, 1);
}

TEST_F(KeepingTimeTest, ABotsTurnResumesAfterARestartWithNobodyConnected) {
  const std::string id = server->create(ana.id, {"race", {Occupant::bot(1), Occupant::bot(1)}}).id;
  restart_after(1h);
  listen();
  server->tick();
  server->pass(Table::bot_patience);
  await_event(club::TableEvent::Kind::ended);
  EXPECT_EQ(server->look(id)->log.size(), 6U);
}

TEST_F(KeepingTimeTest, AServerWithNothingDueWritesNothing) {
  duel("race");
  TestClub other(folder.path());
  const auto written_elsewhere = [&] {
    return other.loop.await<bool>([&](const auto& reply) {
      other.club.services.writer.run<bool>(&club::Store::written_elsewhere, reply);
    });
  };
  server->pass(2s);
  EXPECT_EQ(written_elsewhere(), false);
  duel("race", ten_minutes);
  EXPECT_EQ(written_elsewhere(), true);
}

}  // namespace
}  // namespace tabuleiro::inline table
