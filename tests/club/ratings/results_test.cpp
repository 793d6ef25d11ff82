#include "club/ratings/results.hpp"

#include "club/ratings/profiles.hpp"
#include "table/skill.hpp"
#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

/// The relay has three seats. Whoever brings its total to six wins, and its bots add one.
class RatedRelayTest : public RunningClubTest {
protected:
  User sign_up(const std::string& nickname) {
    return server->loop
        .await<Player>([&](const auto& reply) { server->club.roster.add(nickname, "A", reply); })
        ->user();
  }

  std::string seat(const Occupant& third, const tabuleiro::Setup& options = {}) {
    const std::vector seats{Occupant::person(rui), Occupant::person(eva), third};
    return server
        ->create(rui.id, {.game = "relay", .seats = seats, .options = options, .rated = true})
        .id;
  }

  /// Waits for the seat's turn, and adds `step`.
  void add(const std::string& id, const User& user, Seat seat, const std::string& step) {
    await(id, [&](const TableView& table) { return table.to_act.contains(seat); });
    const int number = server->look(id, user.id)->mine.at(0).next_number;
    ASSERT_TRUE(server->act(id, user.id, {seat, number, step}));
  }

  void resign(const std::string& id, const User& user, Seat seat) {
    ASSERT_TRUE(server->loop.await<TableView>([&](const auto& reply) {
      server->club.tables.depart(id, user.id, seat, Departure::resignation, reply);
    }));
  }

  template <class Condition>
  void await(const std::string& id, const Condition& holds) {
    TableView table = server->look(id).value();
    const Subscription watching = server->club.tables.watch(
        id, nobody, [&](const Result<TableView>& update) { table = update.value(); });
    server->loop.run_until([&] { return holds(table); });
  }

  void await_end(const std::string& id) {
    await(id, [](const TableView& table) { return table.conclusion.has_value(); });
  }

  /// Zero for a player who has none.
  double rating_of(const User& user) {
    Profiles profiles(server->club.services);
    const auto profile = server->loop.await<Profile>(
        [&](const auto& reply) { profiles.find({}, user.nickname, reply); });
    return profile->ratings.empty() ? 0 : profile->ratings.at("relay").now.value;
  }

  const User rui = sign_up("rui");
  const User eva = sign_up("eva");
  const User gil = sign_up("gil");
};

TEST_F(RatedRelayTest, TheWinnerTakesWhatTheOthersLose) {
  const std::string id = seat(Occupant::person(gil));
  add(id, rui, 0, "2");
  add(id, eva, 1, "2");
  add(id, gil, 2, "2");
  EXPECT_NEAR(rating_of(gil), 1629.5, 0.1);
  EXPECT_NEAR(rating_of(rui), 1435.25, 0.1);
  EXPECT_EQ(rating_of(eva), rating_of(rui));
}

TEST_F(RatedRelayTest, ABuiltInBotCountsAtItsMark) {
  const std::string id = seat(Occupant::bot(3));
  add(id, rui, 0, "3");
  add(id, eva, 1, "2");
  await_end(id);
  const Skill mark =
      level_mark(server->club.services.catalogue.find("relay").value()->info().level_marks, 3);
  const std::vector<Placing> placings{{{}, 1}, {{}, 1}, {mark, 0}};
  EXPECT_NEAR(rating_of(rui), after_game(placings)[0].value, 1e-6);
}

TEST_F(RatedRelayTest, InAVariantABuiltInBotCountsAtThatVariantsMark) {
  const std::string id = seat(Occupant::bot(3), {{"track", "sand"}});
  add(id, rui, 0, "3");
  add(id, eva, 1, "2");
  await_end(id);
  const std::vector<Placing> placings{{{}, 1}, {{}, 1}, {{1100, 0}, 0}};
  EXPECT_NEAR(rating_of(rui), after_game(placings)[0].value, 1e-6);
}

TEST_F(RatedRelayTest, ALeaverLosesEvenIfTheirBotWins) {
  const std::string id = seat(Occupant::person(gil));
  add(id, rui, 0, "1");
  resign(id, rui, 0);
  add(id, eva, 1, "2");
  add(id, gil, 2, "2");
  await_end(id);
  ASSERT_EQ(server->look(id)->conclusion->outcome.winners, SeatSet{0});
  for (const User& user : {rui, eva, gil}) {
    EXPECT_NEAR(rating_of(user), 1435, 15);
  }
}

TEST_F(RatedRelayTest, NoRatingMovesIfSomeoneLeftBeforeTheirFirstMove) {
  const std::string id = seat(Occupant::person(gil));
  resign(id, eva, 1);
  add(id, rui, 0, "3");
  add(id, gil, 2, "2");
  ASSERT_TRUE(server->look(id)->conclusion);
  EXPECT_EQ(rating_of(gil), 0);
  EXPECT_EQ(rating_of(eva), 0);
}

TEST_F(RatedRelayTest, ThoseWhoRemainAreRatedAfterAnAccountIsRemoved) {
  const std::string id = seat(Occupant::person(gil));
  add(id, rui, 0, "1");
  ASSERT_TRUE(server->loop.await<void>(
      [&](const auto& reply) { server->club.roster.remove("rui", reply); }));
  add(id, eva, 1, "2");
  add(id, gil, 2, "3");
  EXPECT_GT(rating_of(gil), 1500);
  EXPECT_NEAR(rating_of(eva), 1390, 20);
}

TEST_F(RatedRelayTest, TheRematchOfTheLastPersonLeftIsUnrated) {
  const std::string id = seat(Occupant::bot(3));
  add(id, rui, 0, "1");
  add(id, eva, 1, "1");
  resign(id, eva, 1);
  add(id, rui, 0, "3");
  const auto table = server->loop.await<TableView>([&](const auto& reply) {
    server->club.tables.propose(id, rui.id, {0, OfferKind::rematch, Stance::offer}, reply);
  });
  ASSERT_EQ(code_of(table), "ok");
  EXPECT_FALSE(server->look(table->rematch).value().rated);
}

}  // namespace
}  // namespace tabuleiro::club
