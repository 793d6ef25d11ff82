#include "club/services/shares.hpp"

#include <fmt/format.h>

#include "club/services/disk_costs.hpp"
#include "club/tables/insertion.hpp"
#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using enum Shares::Use;

class SharesTest : public testing::Test {
protected:
  /// What `requesters` can take in an hour, each trying every second.
  std::int64_t taken_in_an_hour(const std::vector<Requester>& requesters) {
    constexpr std::int64_t piece = 50'000;
    std::int64_t taken = 0;
    for (int second = 0; second <= 3600; ++second, loop.time += 1s) {
      for (const Requester& requester : requesters) {
        for (; shares.take(requester, play, piece); taken += piece) {
        }
      }
      shares.sweep();
    }
    return taken;
  }

  TemporaryFolder folder;
  FakeTimeLoop loop;
  Shares shares{loop, folder.path()};
  const Requester ana{"school", 1};
  const Requester bia{"school", 2};
};

TEST_F(SharesTest, NoHourGivesAUser20MegabytesOrAnAddress200) {
  for (int hour = 0; hour < 2; ++hour) {
    const std::int64_t taken = taken_in_an_hour({ana});
    EXPECT_LT(taken, 20'000'000);
    EXPECT_GT(taken, 8'000'000);
  }
  std::vector<Requester> crowd;
  for (UserId user = 10; user < 40; ++user) {
    crowd.push_back({"home", user});
  }
  const std::int64_t taken = taken_in_an_hour(crowd);
  EXPECT_LT(taken, 200'000'000);
  EXPECT_GT(taken, 150'000'000);
}

TEST_F(SharesTest, BulkIsRefusedFirstAndGamesThatHaveBegunLast) {
  const auto verdicts = [&] {
    return fmt::format("{} {} {}", code_of(shares.check(ana, bulk)),
                       code_of(shares.check(ana, fresh)), code_of(shares.check(ana, play)));
  };
  shares.charge(ana, Shares::for_a_user * 6 / 10);
  EXPECT_EQ(verdicts(), "too_many_requests ok ok");
  shares.charge(ana, Shares::for_a_user * 3 / 10);
  EXPECT_EQ(verdicts(), "too_many_requests too_many_requests ok");
  EXPECT_TRUE(shares.check(bia, bulk));

  loop.time += std::chrono::seconds(shares.check(ana, bulk).error().retry_after + 1);
  EXPECT_EQ(verdicts(), "ok ok ok");
}

TEST_F(SharesTest, BulkFromManyUsersLeavesTheirAddressRoomToPlay) {
  for (UserId user = 10; user < 100; ++user) {
    while (shares.take({"school", user}, bulk, 100'000)) {
    }
  }
  EXPECT_FALSE(shares.check(ana, bulk, 100'000));
  EXPECT_TRUE(shares.check(ana, fresh, Shares::for_a_user / 2));
}

TEST_F(SharesTest, ADepositIsGivenBackOnceOrElseAfterAnHour) {
  shares.deposit("one", ana, Shares::for_a_user / 2);
  shares.deposit("two", ana, Shares::for_a_user / 2);
  EXPECT_TRUE(shares.lets_bots_play(ana));
  shares.release("one");
  shares.release("one");
  EXPECT_FALSE(shares.check(ana, bulk, 1));
  loop.time += Shares::refill_time;
  shares.sweep();
  EXPECT_TRUE(shares.check(ana, bulk, 1));
}

class TableSharesTest : public RunningClubTest {
protected:
  Result<TableView> create(const User& maker, const TableRequest& request) {
    return server->loop.await<TableView>(
        [&](const auto& reply) { server->club.tables.create(maker.id, request, reply); });
  }
  Result<TableView> stop(const std::string& id, const User& user) {
    return server->loop.await<TableView>(
        [&](const auto& reply) { server->club.tables.stop(id, user.id, reply); });
  }
  void spend(const User& user, std::int64_t bytes) {
    shares().charge(shares().requester_of(user.id), bytes);
  }
  Shares& shares() { return server->club.services.shares; }

  /// Stores games among bots that no server has started, as a restart finds them.
  std::vector<std::string> store_bot_games(UserId maker, int count) {
    TableRequest request = among_bots;
    request.maker = maker;
    const auto insert = [&, now = server->loop.now()](Store& store) {
      std::vector<std::string> ids;
      ids.reserve(count);
      for (int made = 0; made < count; ++made) {
        ids.push_back(insert_table(store, toy_games(), request, now).value().id);
      }
      return ids;
    };
    return server->loop
        .await<std::vector<std::string>>([&](const auto& reply) {
          server->club.services.writer.run<std::vector<std::string>>(insert, reply);
        })
        .value();
  }

  const TableRequest among_bots{.game = "race", .seats = {Occupant::bot(1), Occupant::bot(1)}};
};

TEST_F(TableSharesTest, AUserHas50GamesAmongBotsAndMayStopThem) {
  const std::vector<std::string> ids = store_bot_games(ana.id, 50);
  EXPECT_EQ(code_of(create(ana, among_bots)), "too_many_bot_games");
  EXPECT_EQ(code_of(create(bia, among_bots)), "ok");

  spend(ana, Shares::for_a_user * 6 / 10);
  EXPECT_TRUE(server->look(ids[0], ana.id)->may_stop);
  EXPECT_FALSE(server->look(ids[0], bia.id)->may_stop);
  EXPECT_EQ(code_of(stop(ids[0], bia)), "not_host");
  EXPECT_EQ(stop(ids[0], ana)->conclusion->ending, Ending::cancelled);
  EXPECT_EQ(code_of(stop(ids[0], ana)), "ok");
  spend(ana, -Shares::for_a_user);
  EXPECT_EQ(code_of(create(ana, among_bots)), "ok");
  EXPECT_EQ(code_of(stop(duel("race"), ana)), "not_host");
}

TEST_F(TableSharesTest, GamesAmongBotsEndWithTheirMakersAccount) {
  Roster& roster = server->club.roster;
  const User maker =
      server->loop.await<Player>([&](const auto& reply) { roster.add("caio", "Caio", reply); })
          ->user();
  const std::string id = store_bot_games(maker.id, 1).front();
  ASSERT_TRUE(server->loop.await<void>([&](const auto& reply) { roster.remove("caio", reply); }));
  EXPECT_EQ(server->look(id)->conclusion.value().ending, Ending::cancelled);
}

TEST_F(TableSharesTest, AMakerWithNoSeatHasTheInviteAndMayStopTheTableUntilItStarts) {
  const TableRequest request{
      .game = "race", .seats = {{}, Occupant::bot(1)}, .settings = {.invite_only = true}};
  const TableView first = create(ana, request).value();
  EXPECT_EQ(stop(first.id, ana)->conclusion->ending, Ending::cancelled);

  const TableView second = create(ana, request).value();
  ASSERT_TRUE(server->loop.await<TableView>([&](const auto& reply) {
    server->club.tables.join(second.id, bia, second.invite_key, reply);
  }));
  EXPECT_EQ(code_of(stop(second.id, ana)), "not_host");
}

TEST_F(TableSharesTest, BotsAloneWaitForTheirMakersShareWhileHerOwnGamesGoOn) {
  const std::string waiting = store_bot_games(ana.id, 1).front();
  // In steps, because a share is smaller on PostgreSQL.
  while (shares().lets_bots_play(shares().requester_of(ana.id))) {
    spend(ana, Shares::for_a_user / 25);
  }
  ASSERT_TRUE(server->look(waiting));
  EXPECT_EQ(code_of(create(ana, among_bots)), "too_many_requests");

  listen();
  const std::string own =
      create(ana, {.game = "race", .seats = {Occupant::bot(1), Occupant::person(ana)}})->id;
  await_event(TableEvent::Kind::changed);
  EXPECT_EQ(server->look(own)->log.size(), 1);
  EXPECT_EQ(server->look(waiting)->log.size(), 0);

  server->loop.time += 10min;
  server->sweep();
  await_event(TableEvent::Kind::ended);
  EXPECT_EQ(server->look(waiting)->status, TableStatus::over);
}

TEST_F(TableSharesTest, WhoeverHasUsedUpTheirShareCanOnlyResign) {
  const std::string id = duel("race");
  spend(ana, Shares::for_a_user);
  EXPECT_EQ(code_of(server->act(id, ana.id, {0, 0, "1"})), "too_many_requests");
  EXPECT_EQ(code_of(server->loop.await<ChatLine>(
                [&](const auto& reply) { server->club.chat.say(id, ana, "oi", reply); })),
            "too_many_requests");
  EXPECT_TRUE(server->loop.await<TableView>([&](const auto& reply) {
    server->club.tables.depart(id, ana.id, 0, Departure::resignation, reply);
  }));
}

TEST_F(TableSharesTest, AFullMemoryDropsIdleTablesAndARefusedTableIsNotStored) {
  Tables tables(server->club.services, 2);
  const auto open = [&] {
    return server->loop.await<TableView>([&](const auto& reply) {
      tables.create(ana.id, {.game = "race", .seats = {Occupant::person(ana), {}}}, reply);
    });
  };
  ASSERT_TRUE(open());
  ASSERT_TRUE(open());
  const auto ignore = [](const Result<TableView>&) {};
  const Subscription third = tables.watch(open().value().id, ana.id, ignore);
  const Subscription fourth = tables.watch(open().value().id, ana.id, ignore);
  EXPECT_EQ(code_of(open()), "unavailable");

  const auto stored = server->loop.await<Lobby::OwnLists::Answer>(
      [&](const auto& reply) { server->club.lobby.tables_of(ana.id, 0s, reply); });
  EXPECT_EQ((*stored)->size(), 4);
}

TEST_F(TableSharesTest, FlagsFallBehindAnyNumberOfWaitingBots) {
  constexpr int most = most_games_among_bots;
  for (int stored = 0; stored <= Timekeeper::most_woken_at_once; stored += most) {
    const User maker = server->guest("").user;
    shares().meet(maker.id, std::to_string(stored));
    spend(maker, Shares::for_a_user);
    store_bot_games(maker.id, most);
  }
  listen();
  server->pass(Table::bot_patience);
  const std::string id = begun({.clock = {.turn = 1s}});
  for (int second = 0; second < 3; ++second) {
    server->pass(1s);
  }
  // Looking at the table would let its flag fall anyway.
  await_event(TableEvent::Kind::ended);
  EXPECT_EQ(server->look(id)->conclusion->ending, Ending::timeout);
}

}  // namespace
}  // namespace tabuleiro::club
