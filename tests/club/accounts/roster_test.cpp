#include <gtest/gtest.h>

#include "club/ratings/profiles.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

class RosterTest : public testing::Test {
protected:
  /// Calls a member of the roster and waits for its reply.
  template <class T, class Member, class... Arguments>
  Result<T> ask(Member member, const Arguments&... arguments) {
    return server.loop.await<T>(
        [&](const Reply<T>& reply) { (server.club.roster.*member)(arguments..., reply); });
  }
  Result<Player> add(const std::string& nickname, const std::string& name = "Ana") {
    return ask<Player>(&Roster::add, nickname, name);
  }
  Result<> remove(const std::string& nickname) { return ask<void>(&Roster::remove, nickname); }
  Player find(const std::string& nickname) { return ask<Player>(&Roster::find, nickname).value(); }
  std::vector<Player> list() { return ask<std::vector<Player>>(&Roster::list).value(); }
  ImportReport import_players(const std::vector<ImportedPlayer>& rows,
                              const std::optional<std::string>& digest = {}) {
    return ask<ImportReport>(&Roster::import_players, rows, digest).value();
  }

  TemporaryFolder folder;
  TestClub server{folder.path()};
};

TEST_F(RosterTest, IdsCountFromZeroAndAreNeverGivenTwice) {
  server.guest("Not a player");
  EXPECT_EQ(add("iara")->id, 0);
  EXPECT_EQ(add("IARA")->id, 1);
  EXPECT_EQ(code_of(add("iara")), "nickname_taken");
  EXPECT_EQ(code_of(remove("IARA")), "ok");
  EXPECT_EQ(code_of(remove("IARA")), "not_found");
  EXPECT_EQ(add("IARA")->id, 2);
}

TEST_F(RosterTest, ANicknameIsAsciiLettersAndDigits) {
  for (const char* nickname : {"", "a b", "zé", "bot:1", "<b>", "=1", "a\n"}) {
    EXPECT_EQ(code_of(add(nickname)), "bad_nickname") << nickname;
  }
  EXPECT_EQ(code_of(add(std::string(longest_nickname + 1, 'a'))), "bad_nickname");
  EXPECT_EQ(code_of(add(std::string(longest_nickname, '7'))), "ok");
}

TEST_F(RosterTest, ANameIsCheckedTrimmedAndComposed) {
  for (const char* name : {"", "   ", "R2", "<b>Zé</b>", "=A", "a\tb", "a,b", "\xe9", "\u0301a"}) {
    EXPECT_EQ(code_of(add("x", name)), "bad_name") << name;
  }
  EXPECT_EQ(code_of(add("x", std::string(longest_player_name + 1, 'a'))), "bad_name");
  EXPECT_EQ(code_of(add("long", std::string(longest_player_name - 1, 'a') + "ã")), "ok");
  EXPECT_EQ(add("x", " Joa\u0303o Luz\r")->name, "João Luz");
}

TEST_F(RosterTest, ANameFindsTheEarliestPlayerWithExactlyThatName) {
  import_players({{9, "lower", "joão"}, {8, "first", "João"}, {1, "second", "João"}});
  EXPECT_EQ(ask<Player>(&Roster::find_by_name, "João")->nickname, "first");
  EXPECT_EQ(code_of(ask<Player>(&Roster::find_by_name, "Joao")), "not_found");
}

TEST_F(RosterTest, AnImportKeepsFreeIdsAndFiguresAndSaysWhatItSkipped) {
  ASSERT_TRUE(add("old") && add("gone") && remove("gone"));
  const Statistics figures{.total = {9, 1}, .by_game = {{"race", {2, 0}}}};
  const ImportReport report = import_players({{0, "a", "A", figures},
                                              {1, "b", "B"},
                                              {2, "c", "C"},
                                              {2, "d", "D"},
                                              {50, "old", "E"},
                                              {51, "a", "F"},
                                              {52, "g", "7"},
                                              {53, "h", "H", {.total = {-1}}}});
  std::string outcomes;
  for (const auto& row : report.rows) {
    outcomes += (row ? std::to_string(*row) : std::string(code_of(row))) + " ";
  }
  EXPECT_EQ(outcomes, "3 4 2 5 nickname_taken nickname_taken bad_name bad_request ");
  EXPECT_EQ(find("a").statistics, figures);
  EXPECT_EQ(list().at(3).nickname, "c");
}

TEST_F(RosterTest, AnImportNotesItsDigest) {
  import_players({{0, "a", "A"}}, "one");
  EXPECT_EQ(ask<bool>(&Roster::has_imported, "one"), true);
  EXPECT_EQ(ask<bool>(&Roster::has_imported, "two"), false);
}

TEST_F(RosterTest, AnInterruptedImportIsCompletedWithItsIdsThoughSomeoneSignedUp) {
  constexpr auto last = static_cast<PlayerId>(2 * Roster::most_rows_a_commit);
  std::vector<ImportedPlayer> rows{{std::nullopt, "blank", "A"}};
  for (PlayerId id = 0; id <= last; ++id) {
    rows.push_back({id, "p" + std::to_string(id), "A"});
  }
  {
    // Its loop stops for good once a batch is stored, so at most one more follows.
    TestClub importer(folder.path());
    importer.club.roster.import_players(rows, "one", [](const auto&) { ADD_FAILURE(); });
    importer.loop.run_until([&] { return ask<Player>(&Roster::find, "blank").has_value(); });
  }
  EXPECT_EQ(find("blank").id, last + 1);
  EXPECT_LT(list().size(), rows.size());
  EXPECT_EQ(ask<bool>(&Roster::has_imported, "one"), false);
  EXPECT_EQ(add("newcomer")->id, last + 2);

  import_players(rows, "one");
  std::vector<Player> players = list();
  std::erase_if(players, [](const Player& player) { return player.nickname == "newcomer"; });
  ASSERT_EQ(players.size(), rows.size());
  for (std::size_t index = 1; index < rows.size(); ++index) {
    ASSERT_EQ(players[index].nickname, rows[index].nickname);
    ASSERT_EQ(players[index].id, rows[index].id);
  }
}

TEST_F(RosterTest, AnImportThatFailsLeavesNoRowAndNoDigest) {
  server.faults.next = CommitFaults::Failure::before_commit;
  const std::vector<ImportedPlayer> rows{{0, "a", "A"}};
  EXPECT_EQ(code_of(ask<ImportReport>(&Roster::import_players, rows, "one")), "unavailable");
  EXPECT_TRUE(list().empty());
  EXPECT_EQ(import_players(rows, "one").rows.at(0), 0);
}

class StatisticsTest : public RosterTest {
protected:
  std::string seat(const User& first, const User& second, bool rated = false) {
    const std::vector seats{Occupant::person(first), Occupant::person(second)};
    return server.create(first.id, {.game = "race", .seats = seats, .rated = rated}).id;
  }
  std::string play(const User& winner, const User& loser, bool rated = false) {
    std::string id = seat(loser, winner, rated);
    EXPECT_TRUE(server.act(id, loser.id, {0, 0, "3"}) && server.act(id, winner.id, {1, 0, "3"}));
    return id;
  }
  Result<TableView> depart(const std::string& id, const User& user, Departure departure) {
    return server.loop.await<TableView>(
        [&](const auto& reply) { server.club.tables.depart(id, user.id, 0, departure, reply); });
  }
  Profile profile(const std::string& nickname) {
    return server.loop
        .await<Profile>(
            [&](const auto& reply) { Profiles(server.club.services).find({}, nickname, reply); })
        .value();
  }

  const User ana = add("ana")->user();
  const User bia = add("bia")->user();
};

TEST_F(StatisticsTest, ResultsCountUnderTheirGameAndInTheTotal) {
  play(ana, bia);
  play(ana, server.guest("Guest").user);
  ASSERT_TRUE(depart(seat(ana, bia), ana, Departure::resignation));
  const auto bids = server.create(ana.id, {"bids", {Occupant::person(ana), Occupant::person(bia)}});
  ASSERT_TRUE(server.act(bids.id, ana.id, {0, 0, "0"}) && server.act(bids.id, bia.id, {1, 0, "0"}));

  EXPECT_EQ(find("ana").statistics,
            (Statistics{{2, 1, 1}, {{"race", {2, 1}}, {"bids", {0, 0, 1}}}}));
  EXPECT_EQ(find("bia").statistics.total, (Tally{1, 1, 1}));
  EXPECT_TRUE(profile("ana").ratings.empty());
}

TEST_F(StatisticsTest, CancelledGamesAndGamesAgainstOneselfCountForNobody) {
  play(ana, ana);
  ASSERT_TRUE(depart(seat(ana, bia, true), ana, Departure::cancellation));
  EXPECT_EQ(find("ana").statistics, Statistics{});
  EXPECT_EQ(find("bia").statistics, Statistics{});
}

TEST_F(StatisticsTest, ARatedGameMovesBothRatingsFromWhereTheyStood) {
  play(ana, bia, true);
  const Rating winner = profile("ana").ratings.at("race").now;
  EXPECT_NEAR(winner.value, 1662.31, 0.01);
  EXPECT_NEAR(winner.deviation, 290.32, 0.01);
  EXPECT_NEAR(profile("bia").ratings.at("race").now.value, 1337.69, 0.01);

  server.loop.time += std::chrono::days(70);
  EXPECT_EQ(profile("ana").ratings.at("race").now, after_rest(winner, 10));
}

TEST_F(StatisticsTest, AGameThatEndsBeforeBothHaveMovedCountsButMovesNoRating) {
  ASSERT_TRUE(depart(seat(ana, bia, true), ana, Departure::resignation));
  const std::string id = seat(ana, bia, true);
  ASSERT_TRUE(server.act(id, ana.id, {0, 0, "1"}));
  ASSERT_TRUE(depart(id, ana, Departure::resignation));
  EXPECT_EQ(find("bia").statistics.total, (Tally{2, 0, 0}));
  EXPECT_TRUE(profile("bia").ratings.empty());
}

TEST_F(StatisticsTest, TheLastMoveCountsOnceHoweverOftenItIsSent) {
  const std::string id = seat(bia, ana, true);
  ASSERT_TRUE(server.act(id, bia.id, {0, 0, "3"}));
  TestClub other_process(folder.path());
  ASSERT_TRUE(other_process.look(id));

  server.faults.next = CommitFaults::Failure::before_commit;
  EXPECT_EQ(code_of(server.act(id, ana.id, {1, 0, "3"})), "unavailable");
  EXPECT_EQ(find("ana").statistics, Statistics{});
  server.faults.next = CommitFaults::Failure::after_commit;
  EXPECT_EQ(code_of(server.act(id, ana.id, {1, 0, "3"})), "unavailable");
  EXPECT_EQ(code_of(server.act(id, ana.id, {1, 0, "3"})), "ok");
  EXPECT_EQ(code_of(other_process.act(id, ana.id, {1, 0, "3"})), "ok");

  EXPECT_EQ(find("ana").statistics.total, (Tally{1, 0, 0}));
  EXPECT_EQ(profile("ana").ratings.at("race").history.size(), 1U);
}

TEST_F(StatisticsTest, ARemovedPlayerForfeitsAndLeavesOnlyANamelessSeat) {
  const std::string finished = play(ana, bia, true);
  const std::string unfinished = seat(ana, bia, true);
  ASSERT_TRUE(server.act(unfinished, ana.id, {0, 0, "1"}) &&
              server.act(unfinished, bia.id, {1, 0, "1"}));
  const std::string waiting = server.create(ana.id, {"race", {Occupant::person(ana), {}}}).id;
  ASSERT_TRUE(remove("ana"));

  const TableView replayed = server.look(finished).value();
  EXPECT_EQ(replayed.seats, (std::vector{Occupant::person(bia), {OccupantKind::person}}));
  EXPECT_EQ(replayed.log.size(), 2U);
  EXPECT_EQ(server.look(unfinished)->conclusion->ending, Ending::walkover);
  EXPECT_EQ(server.look(waiting)->conclusion->ending, Ending::cancelled);
  EXPECT_EQ(find("bia").statistics.total, (Tally{1, 1, 0}));
  EXPECT_EQ(profile("bia").ratings.at("race").history.size(), 2U);
  EXPECT_EQ(add("ana")->statistics, Statistics{});
}

TEST_F(StatisticsTest, AFinishedTableLeavesMemoryAtTheNextSweep) {
  play(ana, bia);
  seat(ana, bia);
  server.sweep();
  EXPECT_EQ(server.club.tables.in_memory(), 1U);
}

TEST(Glicko, MatchesGlickmansWorkedExample) {
  const std::vector<Encounter> games{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const Rating after = after_games({1500, 200, 0.06}, games);
  // The example rounds at each step, which moves its last digits.
  EXPECT_NEAR(after.value, 1464.06, 0.01);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, AnUpsetRaisesVolatilityAndADrawBetweenEqualsMovesNoRating) {
  const std::vector<Encounter> upset{{{2500, 40}, 1}};
  EXPECT_GT(after_games({1200, 40, 0.06}, upset).volatility, 0.06);
  const std::vector<Encounter> draw{{{}, 0.5}};
  EXPECT_EQ(after_games({}, draw).value, 1500);
}

TEST(Glicko, RestWidensTheDeviationUpToANewcomers) {
  EXPECT_NEAR(after_rest({1500, 200, 0.06}, 1).deviation, 200.27, 0.01);
  EXPECT_EQ(after_rest({1500, 200, 0.06}, 1e6).deviation, 350);
  EXPECT_EQ(after_rest({1500, 200, 0.06}, -1).deviation, 200);
}

}  // namespace
}  // namespace tabuleiro::club
