#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> ids_of(const std::vector<TableSummary>& tables) {
  std::vector<std::string> ids;
  ids.reserve(tables.size());
  for (const TableSummary& table : tables) {
    ids.push_back(table.id);
  }
  return ids;
}

class LobbyTest : public testing::Test {
protected:
  using OwnAnswer = Lobby::OwnLists::Answer;

  std::string table_for(std::vector<Occupant> seats, const TableSettings& settings = {}) {
    return server.create(ana.id, {.game = "race", .seats = std::move(seats), .settings = settings})
        .id;
  }
  std::string duel() { return table_for({Occupant::person(ana), Occupant::person(bia)}); }
  std::string listed_table() { return table_for({Occupant::person(ana), {}}, {.listed = true}); }

  Listing listing() {
    return *server.loop
                .await<Lobby::PublicList::Answer>(
                    [&](const auto& reply) { server.club.lobby.look(reply); })
                .value();
  }

  /// Each table's id, with a star if it awaits the user.
  static std::vector<std::string> marked(const OwnAnswer& tables) {
    std::vector<std::string> ids;
    for (const OwnTable& own : *tables) {
      ids.push_back(own.table.id + (own.my_turn ? "*" : ""));
    }
    return ids;
  }
  std::vector<std::string> own_tables(const User& user) {
    return marked(server.loop
                      .await<OwnAnswer>([&](const auto& reply) {
                        server.club.lobby.tables_of(user.id, 0s, reply);
                      })
                      .value());
  }
  void wait_for_turn(const User& user) {
    server.club.lobby.tables_of(user.id, 20s, [this](const Result<OwnAnswer>& tables) {
      answers.push_back(marked(tables.value()));
    });
    server.tick();
  }

  TemporaryFolder folder;
  TestClub server{folder.path()};
  User ana = server.guest("Ana").user;
  User bia = server.guest("Bia").user;
  std::vector<std::vector<std::string>> answers;
};

TEST_F(LobbyTest, ShowsAListedTableAsOpenThenRunningUntilItEndsAndNeverAPrivateOne) {
  table_for({Occupant::person(ana), {}});
  duel();
  const std::string id = listed_table();
  EXPECT_THAT(ids_of(listing().open), ElementsAre(id));
  EXPECT_THAT(listing().running, IsEmpty());

  server.join(id, bia).value();
  EXPECT_THAT(listing().open, IsEmpty());
  ASSERT_THAT(ids_of(listing().running), ElementsAre(id));
  EXPECT_EQ(listing().running[0].seats[1].name, "Bia");

  server.act(id, ana.id, {0, 0, "3"}).value();
  server.act(id, bia.id, {1, 0, "3"}).value();
  EXPECT_EQ(listing(), Listing{});
}

TEST_F(LobbyTest, ListsOnlyTheNewestAndDropsDesertedTablesButNotSlowOnes) {
  std::string newest;
  for (int count = 0; count <= Lobby::most_listed; ++count) {
    const User maker = server.guest("").user;
    newest =
        server
            .create(maker.id, {"race", {Occupant::person(maker), {}}, {}, false, {.listed = true}})
            .id;
  }
  EXPECT_EQ(listing().open.size(), Lobby::most_listed);
  EXPECT_EQ(listing().open.front().id, newest);

  const std::string slow =
      table_for({Occupant::person(ana), {}}, {.clock = {.turn = 24h}, .listed = true});
  server.pass(Lobby::deserted_after + 1s);
  EXPECT_THAT(ids_of(listing().open), ElementsAre(slow));
}

TEST_F(LobbyTest, OneUserFillsOnlyThreePlacesHoweverManyTablesTheyMake) {
  const std::string others =
      server.create(bia.id, {"race", {Occupant::person(bia), {}}, {}, false, {.listed = true}}).id;
  for (int count = 0; count < 700; ++count) {
    listed_table();
  }
  const std::vector<std::string> ids = ids_of(listing().open);
  EXPECT_EQ(ids.size(), 4);
  EXPECT_EQ(ids.back(), others);
}

TEST_F(LobbyTest, AnAddressWithManyGuestsGetsOnlyThePlacesThatNobodyElseWants) {
  const std::string others = listed_table();
  for (int count = 0; count < 40; ++count) {
    const User maker = server.guest("").user;
    server.club.services.shares.meet(maker.id, "192.0.2.66");
    server.create(maker.id, {"race", {Occupant::person(maker), {}}, {}, false, {.listed = true}});
  }
  const std::vector<std::string> ids = ids_of(listing().open);
  EXPECT_EQ(ids.size(), Lobby::most_listed);
  EXPECT_EQ(ids.back(), others);
}

TEST_F(LobbyTest, ACrowdSharesOneReadingAndHearsOnlyOfWhatChangesTheList) {
  std::vector<Lobby::PublicList::Answer> told;
  std::vector<std::shared_ptr<void>> watching;
  constexpr std::size_t crowd = 200;
  for (std::size_t viewer = 0; viewer < crowd; ++viewer) {
    watching.push_back(
        server.club.lobby.watch([&](const auto& answer) { told.push_back(answer.value()); }));
  }
  server.loop.run_until([&] { return told.size() == crowd; });

  told.clear();
  const std::string id =
      table_for({Occupant::person(ana), Occupant::person(bia)}, {.listed = true});
  server.pass(1s);
  ASSERT_EQ(told.size(), crowd);
  EXPECT_THAT(told, testing::Each(told.front()));
  EXPECT_THAT(ids_of(told.front()->running), ElementsAre(id));

  server.act(id, ana.id, {0, 0, "1"}).value();
  server.pass(1s);
  EXPECT_EQ(told.size(), crowd);
}

TEST_F(LobbyTest, WatchersLearnWhatAnotherProcessWrote) {
  std::vector<std::string> open;
  const auto watching =
      server.club.lobby.watch([&](const auto& answer) { open = ids_of(answer.value()->open); });
  server.tick();
  TestClub other(folder.path());
  const TableRequest request{
      .game = "race", .seats = {Occupant::person(bia), {}}, .settings = {.listed = true}};
  const std::string id = other.create(bia.id, request).id;
  server.pass(1s);
  EXPECT_THAT(open, ElementsAre(id));
}

TEST_F(LobbyTest, SomeoneAtATableHearsOfTheirOthersWhicheverProcessChangesThem) {
  const std::string here = duel();
  const std::string there = duel();
  const auto watching = server.club.lobby.watch_other_tables_of(
      bia.id, here, [this](const auto& tables) { answers.push_back(marked(tables.value())); });
  server.tick();
  server.act(here, ana.id, {0, 0, "1"}).value();
  server.act(there, ana.id, {0, 0, "1"}).value();
  server.tick();
  server.sweep();
  TestClub(folder.path()).act(there, bia.id, {1, 0, "1"}).value();
  for (int second = 0; second < 6; ++second) {
    server.sweep();
    server.pass(1s);
  }
  EXPECT_THAT(answers,
              ElementsAre(ElementsAre(there), ElementsAre(there + "*"), ElementsAre(there)));
}

TEST_F(LobbyTest, OwnTablesPutThoseAwaitingMeFirstAndLeaveOutTheFinished) {
  const std::string mine = duel();
  const std::string theirs = duel();
  const std::string finished = duel();
  const std::string waiting = listed_table();
  server.act(theirs, ana.id, {0, 0, "1"}).value();
  server.act(finished, ana.id, {0, 0, "3"}).value();
  server.act(finished, bia.id, {1, 0, "3"}).value();
  EXPECT_THAT(own_tables(ana), ElementsAre(mine + "*", waiting, theirs));
  EXPECT_THAT(own_tables(bia), ElementsAre(theirs + "*", mine));
}

TEST_F(LobbyTest, ASharedScreenIsListedOnceAndASeatLeftToABotIsNotListed) {
  const std::string shared = table_for({Occupant::person(ana), Occupant::person(ana)});
  const std::vector seats{Occupant::person(bia), Occupant::person(ana), Occupant::bot(0)};
  const std::string left = server.create(ana.id, {.game = "relay", .seats = seats}).id;
  server.loop
      .await<TableView>([&](const auto& reply) {
        server.club.tables.depart(left, ana.id, 1, Departure::resignation, reply);
      })
      .value();
  EXPECT_THAT(own_tables(ana), ElementsAre(shared + "*"));
}

TEST_F(LobbyTest, AWaitEndsWhenATableAwaitsMeOrWhenItsTimeIsUp) {
  const std::string id = duel();
  wait_for_turn(bia);
  server.pass(19s);
  EXPECT_THAT(answers, IsEmpty());
  server.pass(1s);
  EXPECT_THAT(answers, ElementsAre(ElementsAre(id)));

  wait_for_turn(bia);
  server.act(id, ana.id, {0, 0, "1"}).value();
  server.loop.run_until([&] { return answers.size() == 2; });
  EXPECT_THAT(answers.back(), ElementsAre(id + "*"));
}

TEST_F(LobbyTest, OneWaitTooManyEndsTheOldest) {
  for (std::size_t count = 0; count <= Lobby::OwnLists::most_waits_for_a_key; ++count) {
    EXPECT_THAT(answers, IsEmpty());
    wait_for_turn(bia);
  }
  EXPECT_EQ(answers.size(), 1);
}

}  // namespace
}  // namespace tabuleiro::club
