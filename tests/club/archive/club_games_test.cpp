#include "archive_fixture.hpp"

namespace tabuleiro::club {
namespace {

class ClubGamesTest : public ArchiveFixture {
protected:
  /// The players take turns at the columns.
  std::string play(std::string_view columns, const TableSettings& settings = {.listed = true}) {
    std::string id =
        node.create(players[0].id,
                    {.game = "lig4",
                     .seats = {Occupant::person(players[0]), Occupant::person(players[1])},
                     .settings = settings})
            .id;
    for (int index = 0; index < std::ssize(columns); ++index) {
      node.act(id, players[index % 2].id, {index % 2, index / 2, {columns[index]}}).value();
    }
    return id;
  }

  void leave(const std::string& id, Departure departure) {
    node.loop
        .await<TableView>([&](const auto& reply) {
          node.club.tables.depart(id, players[0].id, 0, departure, reply);
        })
        .value();
  }

  static void run_round(TestClub& on) {
    bool is_over = false;
    on.club.club_games.after_next_round([&] { is_over = true; });
    on.loop.run_until([&] { return is_over; });
  }

  Exploration explored() {
    run_round(node);
    return explore("lig4", Line{}, GameSource::club);
  }

  User enrol(const std::string& nickname) {
    return node.loop
        .await<Player>([&](const auto& reply) { node.club.roster.add(nickname, "Nome", reply); })
        .value()
        .user();
  }

  static constexpr std::string_view win = "4545454";
  std::array<User, 2> players{node.guest("Ana").user, node.guest("Bia").user};
};

TEST_F(ClubGamesTest, AGameCountsOnceItIsOverAndOnlyOnce) {
  play(win);
  const std::string unfinished = play("44");
  EXPECT_EQ(explored().moves.at(0).counts, (MoveCounts{.games = 1, .wins = 1}));
  leave(unfinished, Departure::resignation);
  TestClub other(folder.path(), games);
  run_round(other);
  EXPECT_EQ(explored().moves.at(0).counts, (MoveCounts{.games = 2, .wins = 1, .losses = 1}));
}

TEST_F(ClubGamesTest, AGameCountsOnlyIfTheLobbyOrAProfileShowsIt) {
  play("1212121", {});
  EXPECT_EQ(explored().source_games, 0);
  play(win);
  players[0] = enrol("caio");
  play(win, {});
  const Exploration found = explored();
  EXPECT_EQ(found.source_games, 2);
  EXPECT_EQ(found.examples.at(0).players.at(0).nickname, "caio");
  EXPECT_EQ(found.examples.at(1).players.at(1).name, "Bia");
}

TEST_F(ClubGamesTest, ADeletedAccountLeavesNoNameAndNoGameThatOnlyItsProfileShowed) {
  players[0] = enrol("caio");
  play(win);
  play(win, {});
  ASSERT_THAT(explored().examples, testing::SizeIs(2));
  ASSERT_TRUE(
      node.loop.await<void>([&](const auto& reply) { node.club.roster.remove("caio", reply); }));
  const std::vector<ExampleGame> examples = explored().examples;
  ASSERT_THAT(examples, testing::SizeIs(1));
  EXPECT_EQ(examples[0].players.at(0).name, "");
}

TEST_F(ClubGamesTest, ABannedPlayersGamesAreNotShown) {
  const User boss = enrol("chefe");
  ASSERT_TRUE(node.loop.await<void>(
      [&](const auto& reply) { node.club.admins.appoint_from_shell("chefe", true, reply); }));
  players[0] = enrol("caio");
  play(win);
  ASSERT_THAT(explored().examples, testing::SizeIs(1));
  ASSERT_TRUE(node.loop.await<Person>(
      [&](const auto& reply) { node.club.people.ban(boss, PersonKey{"caio"}, reply); }));
  EXPECT_THAT(explored().examples, testing::IsEmpty());
}

TEST_F(ClubGamesTest, PrivateCancelledAndPracticeGamesNeverCount) {
  players[0] = enrol("caio");
  play(win, {.spectators = false});
  play(win, {.invite_only = true});
  leave(play("44"), Departure::cancellation);
  const TableRequest practice{.game = "lig4",
                              .seats = {Occupant::person(players[0]), Occupant::bot(1)},
                              .settings = {.opening = OpeningKind::position},
                              .start = {.log = {"1", "2"}}};
  const TableView table = node.create(players[0].id, practice);
  node.act(table.id, players[0].id, {0, table.mine.at(0).next_number, "4"}).value();
  leave(table.id, Departure::resignation);
  EXPECT_EQ(explored().source_games, 0);
}

TEST_F(ClubGamesTest, ATournamentsGamesCountOnlyIfItIsListed) {
  players[0] = enrol("caio");
  constexpr std::chrono::minutes no_show{5};
  play("1212121", {.tournament = "class", .no_show = no_show});
  EXPECT_EQ(explored().source_games, 0);
  play(win, {.listed = true, .tournament = "open", .no_show = no_show});
  EXPECT_EQ(explored().source_games, 1);
}

TEST_F(ClubGamesTest, SweepsWorkThroughGamesThatNobodyAskedAbout) {
  for (int count = 0; count <= ClubGames::tables_at_once; ++count) {
    leave(play("4"), Departure::resignation);
  }
  node.loop.time += ClubGames::interval;
  while (explore("lig4", Line{}, GameSource::club).source_games <= ClubGames::tables_at_once) {
    node.club.club_games.sweep();
  }
  EXPECT_EQ(explored().moves.at(0).counts.losses, ClubGames::tables_at_once + 1);
}

}  // namespace
}  // namespace tabuleiro::club
