#include <map>

#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;

class SeeksTest : public testing::Test {
protected:
  static Result<Seek> seek_at(TestClub& node, const User& user, const SeekTerms& terms) {
    return node.loop.await<Seek>(
        [&](const auto& reply) { node.club.seeks.open(user, terms, reply); });
  }
  Seek seek(const User& user) { return seek_at(server, user, blitz).value(); }

  /// The seek's state after one renewal, which takes `Seeks::longest_wait` unless it is paired.
  Result<Seek> renew(const Seek& seek, const User& user) {
    std::optional<Result<Seek>> answer;
    server.club.seeks.wait(seek.id, user.id,
                           [&](Result<Seek> given) { answer = std::move(given); });
    server.tick();
    if (!answer) {
      server.pass(Seeks::longest_wait);
    }
    server.loop.run_until([&] { return answer.has_value(); });
    return *answer;
  }

  Result<Seek> cancel(const Seek& seek, const User& user) {
    return server.loop.await<Seek>(
        [&](const auto& reply) { server.club.seeks.cancel(seek.id, user.id, reply); });
  }

  const SeekTerms blitz{.game = "race", .clock = {180s, 2s}};
  TemporaryFolder folder;
  TestClub server{folder.path()};
  User ana = server.guest("Ana").user;
  User bia = server.guest("Bia").user;
};

TEST_F(SeeksTest, TwoWhoAskForTheSameGetOneTableAndTheFirstHearsAtOnce) {
  const Seek first = seek(ana);
  EXPECT_EQ(first.table, "");
  std::string heard;
  server.club.seeks.wait(first.id, ana.id, [&](const auto& seek) { heard = seek.value().table; });
  server.tick();

  const Seek second = seek(bia);
  server.loop.run_until([&] { return !heard.empty(); });
  EXPECT_EQ(heard, second.table);
  const TableView table = server.look(second.table).value();
  EXPECT_EQ(table.status, TableStatus::playing);
  EXPECT_EQ(table.settings.clock, blitz.clock);
  EXPECT_THAT(table.seats,
              testing::UnorderedElementsAre(Occupant::person(ana), Occupant::person(bia)));
}

TEST_F(SeeksTest, ThirtyWhoAskAtOnceOnTwoNodesFillFifteenTables) {
  TestClub other(folder.path());
  std::vector<User> crowd;
  crowd.reserve(30);
  for (int count = 0; count < 30; ++count) {
    crowd.push_back(server.guest("").user);
  }
  std::vector<Seek> seeks;
  for (const User& user : crowd) {
    (user.id % 2 == 0 ? server : other).club.seeks.open(user, blitz, [&](const auto& seek) {
      seeks.push_back(seek.value());
    });
  }
  server.tick();
  other.tick();
  ASSERT_EQ(seeks.size(), crowd.size());
  std::map<std::string, int> seated;
  for (const Seek& each : seeks) {
    ++seated[renew(each, {each.seeker.user}).value().table];
  }
  EXPECT_EQ(seated.size(), 15);
  EXPECT_THAT(seated, testing::Each(testing::Pair(testing::Ne(""), 2)));
}

TEST_F(SeeksTest, NobodyIsPairedWithThemselvesOrOnOtherTerms) {
  const Seek replaced = seek(ana);
  EXPECT_EQ(seek(ana).table, "");
  EXPECT_EQ(code_of(renew(replaced, ana)), "not_found");
  EXPECT_EQ(seek_at(server, bia, {.game = "race", .clock = {180s, 3s}})->table, "");
  EXPECT_EQ(seek_at(server, bia, {.game = "bids", .clock = blitz.clock})->table, "");
}

TEST_F(SeeksTest, SomeoneWhoWalkedAwayIsNotPairedUntilTheyComeBack) {
  const Seek first = seek(ana);
  server.pass(Seeks::lifetime);
  EXPECT_EQ(seek(bia).table, "");
  EXPECT_NE(renew(first, ana)->table, "");
}

TEST_F(SeeksTest, RenewingKeepsASeekAlive) {
  const Seek first = seek(ana);
  for (auto waited = 0s; waited <= Seeks::lifetime; waited += Seeks::longest_wait) {
    EXPECT_EQ(renew(first, ana)->table, "");
  }
  EXPECT_NE(seek(bia).table, "");
}

TEST_F(SeeksTest, OnlyItsOwnerCancelsASeekAndALateCancellationTellsOfTheTable) {
  const Seek first = seek(ana);
  EXPECT_EQ(code_of(cancel(first, bia)), "not_found");
  EXPECT_EQ(code_of(renew(first, bia)), "not_found");
  EXPECT_EQ(cancel(first, ana)->table, "");
  const Seek second = seek(bia);
  EXPECT_EQ(second.table, "");
  const std::string table = seek(ana).table;
  EXPECT_NE(table, "");
  EXPECT_EQ(cancel(second, bia)->table, table);
}

TEST_F(SeeksTest, AGameThatNobodyComesToIsCancelled) {
  seek(ana);
  const std::string table = seek(bia).table;
  server.pass(Seeks::no_show);
  EXPECT_EQ(server.look(table)->conclusion.value().ending, Ending::cancelled);
}

TEST_F(SeeksTest, BotsTakeTheSeatsBeyondTwo) {
  seek_at(server, ana, {.game = "relay"}).value();
  const TableView table = server.look(seek_at(server, bia, {.game = "relay"})->table).value();
  EXPECT_EQ(table.seats.at(2), Occupant::bot(Table::stand_in_level));
}

TEST_F(SeeksTest, RefusesWhatATableWouldRefuse) {
  EXPECT_EQ(code_of(seek_at(server, ana, {.game = "chess"})), "unknown_game");
  EXPECT_EQ(code_of(seek_at(server, ana, {.game = "race", .rated = true})), "players_only");
  EXPECT_EQ(code_of(seek_at(server, ana, {.game = "race", .clock = {.turn = 1000h}})),
            "bad_request");
  EXPECT_EQ(code_of(seek_at(server, {ana.id, "a\nb"}, blitz)), "bad_name");
}

}  // namespace
}  // namespace tabuleiro::club
