#include "moderation_fixture.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::club {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

class StopsTest : public ModerationFixture {
protected:
  std::string_view stop_table(const std::string& id) {
    return moderate(&Moderation::stop_table, id);
  }
  std::string_view stop_tournament(const std::string& id) {
    return moderate(&Moderation::stop_tournament, id);
  }
  GoingOn going_on(int page = 0) {
    return ask<GoingOn>(north.club.moderation, &Moderation::going_on, page).value();
  }
  /// Ana and Bia meet three times, with no pause.
  std::string start_match() {
    const TournamentTerms terms{.game = "race",
                                .format = TournamentFormat::round_robin,
                                .cycles = 3,
                                .pause = std::chrono::seconds(0),
                                .listed = false};
    std::string id = direct(&Tournaments::create, maria.id, terms).id;
    direct(&Tournaments::join, id, ana);
    direct(&Tournaments::join, id, bia);
    direct(&Tournaments::start, id, maria.id);
    return id;
  }
  std::string current_table(const std::string& id) { return stored(id).rounds.back().at(0).table; }
};

TEST_F(StopsTest, ARatedGameEndsOnEveryNodeAndCountsForNobody) {
  const User rival = sign_up("", "rival");
  const std::vector seats{Occupant::person(maria), Occupant::person(rival)};
  const std::string id = north.create(maria.id, {"race", seats, {}, true}).id;
  ASSERT_TRUE(north.act(id, maria.id, {0, 0, "1"}) && south.act(id, rival.id, {1, 0, "1"}));
  TableView seen;
  const auto watching =
      south.club.tables.watch(id, rival.id, [&](const Result<TableView>& view) { seen = *view; });
  EXPECT_EQ(stop_table(id), "ok");
  exchange_hints();
  EXPECT_TRUE(seen.stopped);
  EXPECT_EQ(seen.conclusion, Conclusion{Ending::cancelled});
  EXPECT_EQ(code_of(north.act(id, maria.id, {0, 1, "1"})), "game_over");
  EXPECT_EQ(code_of(want_rematch(north, id, maria, 0)), "not_allowed");
  EXPECT_EQ(tally_of(maria), Tally{});
  EXPECT_EQ(tally_of(rival), Tally{});
}

TEST_F(StopsTest, OnlyAnAdminStopsAndOnlyWhatIsUnfinished) {
  const std::string waiting = north.create(ana.id, {"race", {Occupant::person(ana), {}}}).id;
  EXPECT_EQ(code_of(ask<void>(north.club.moderation, &Moderation::stop_table, maria, waiting)),
            "not_admin");
  EXPECT_EQ(stop_table(waiting), "ok");
  EXPECT_EQ(stop_table(waiting), "ok");
  EXPECT_EQ(code_of(north.join(waiting, bia)), "game_over");
  const std::string over = duel("race");
  resign(over, ana, 0);
  EXPECT_EQ(stop_table(over), "game_over");
  EXPECT_FALSE(north.look(over)->stopped);
  EXPECT_EQ(stop_table("none"), "not_found");
  EXPECT_EQ(stop_tournament("none"), "not_found");
  EXPECT_THAT(deeds(), ElementsAre("stop_table " + waiting));
}

TEST_F(StopsTest, ItsRecordFileTellsOfACancelledGame) {
  const std::string id = duel("race");
  ASSERT_EQ(stop_table(id), "ok");
  const auto file = north.loop.await<std::string>([&](const auto& reply) {
    north.club.tables.inspect(id, [reply](const Result<const Table*>& table) {
      reply(write_record_file(*table.value()));
    });
  });
  const Result<Table> read = read_record_file(toy_games(), file.value(), {});
  EXPECT_EQ(read.value().conclusion(), Conclusion{Ending::cancelled});
}

TEST_F(StopsTest, ARoundGoesOnWithoutAStoppedGameAndNobodyScoresOrIsAbsent) {
  const std::string id = start_match();
  for (const std::size_t rounds : {2, 3}) {
    ASSERT_EQ(stop_table(current_table(id)), "ok");
    pass_a_second();
    ASSERT_EQ(stored(id).rounds.size(), rounds);
  }
  const auto view = ask<Tournaments::View>(north.club.tournaments, &Tournaments::look, id).value();
  EXPECT_THAT(view->tournament.rounds[0][0].verdicts, Each(Verdict::stopped));
  EXPECT_EQ(view->tournament.active_entrants().size(), 2U);
  EXPECT_THAT(view->standings, Each(Field(&Standing::points, 0)));
  EXPECT_THAT(view->standings, Each(Field(&Standing::losses, 0)));
}

TEST_F(StopsTest, AStoppedTournamentEndsWithItsGamesAndKeepsItsResults) {
  const std::string id = start_match();
  resign(current_table(id), ana, 0);
  pass_a_second();
  const std::string table = current_table(id);
  EXPECT_EQ(stop_tournament(id), "ok");
  EXPECT_EQ(stop_tournament(id), "ok");
  pass_a_second();
  const Tournament after = stored(id);
  EXPECT_EQ(after.status, TournamentStatus::cancelled);
  ASSERT_EQ(after.rounds.size(), 2U);
  EXPECT_THAT(after.rounds[0][0].verdicts, ElementsAre(Verdict::loss, Verdict::win));
  EXPECT_TRUE(south.look(table)->stopped);
  EXPECT_THAT(deeds(), ElementsAre("stop_tournament " + id));
  EXPECT_THAT(going_on().tournaments, IsEmpty());
  EXPECT_THAT(going_on().tables, IsEmpty());
}

TEST_F(StopsTest, TheListHasWhatIsPrivateAndOpensNoneOfIt) {
  const std::string tournament = start_match();
  for (int count = 1; count < Moderation::page_length; ++count) {
    duel("race");
  }
  const std::string closed = duel("race", {.spectators = false});
  const GoingOn first = going_on();
  EXPECT_TRUE(first.more);
  EXPECT_THAT(first.tournaments, ElementsAre(Field(&TournamentSummary::id, tournament)));
  EXPECT_EQ(first.tables.at(0).summary.id, closed);
  EXPECT_EQ(code_of(north.look(closed, admin.id)), "no_spectators");
  const GoingOn second = going_on(1);
  EXPECT_FALSE(second.more);
  EXPECT_EQ(second.tables.at(0).summary.tournament, tournament);
}

}  // namespace
}  // namespace tabuleiro::club
