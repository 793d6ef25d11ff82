#include <gmock/gmock.h>

#include "storage/schema.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"
#include "test_club/test_store.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;

/// User 1 is a guest who logged in elsewhere, 2 signed up after playing, and 3 is still a guest.
constexpr const char* rows_of_schema_1 = R"(
  INSERT INTO users (id, name, created_at) VALUES (1, 'Ida', 0), (2, 'rita', 0), (3, 'Ana', 0);
  INSERT INTO tokens VALUES ('hash', 3, 0);
  INSERT INTO player_ids VALUES (0);
  INSERT INTO players (key, id, user_id, nickname, nickname_key, name, name_key, registered_at)
    VALUES (1, 0, 2, 'rita', 'rita', 'Rita Lobo', 'rita lobo', 5);
  INSERT INTO tournaments (key, public_id, name, game, setup, clock_initial, clock_increment,
      clock_turn, format, rounds, cycles, no_show, pause, listed, host_id, created_at, status)
    VALUES (1, 'ghosts', '', 'race', '{}', 0, 0, 0, 'swiss', 0, 1, 9, 0, 1, 1, 1, 'open'),
           (2, 'anas', '', 'race', '{}', 0, 0, 0, 'swiss', 0, 1, 9, 0, 1, 3, 1, 'open');
  INSERT INTO entrants VALUES (2, 0, 'person', 1, 'Ida', 0, 'active'),
    (2, 1, 'person', 2, 'Rita Lobo', 0, 'active'), (2, 2, 'person', 3, 'Ana', 0, 'active');
)";

TEST(OlderStore, LosesItsGhostsAndTypedNamesAndKeepsItsTieBreaks) {
  const TemporaryFolder folder;
  {
    const auto database = connect_to_test_database(folder.path());
    ASSERT_TRUE(storage::migrate(*database, storage::schema_migrations(tested_dialect()).first(1)));
    database->script(rows_of_schema_1);
  }
  TestClub server(folder.path());
  const auto stored = [&](const std::string& id) {
    const auto look = [&](const auto& reply) { server.club.tournaments.look(id, reply); };
    return server.loop.await<Tournaments::View>(look).value()->tournament;
  };
  server.tick();
  server.tick();
  EXPECT_EQ(stored("ghosts").status, TournamentStatus::cancelled);
  const Tournament kept = stored("anas");
  EXPECT_EQ(kept.status, TournamentStatus::open);
  EXPECT_THAT(kept.active_entrants(), ElementsAre(1, 2));
  EXPECT_EQ(kept.entrants[1].who.name, "rita");
  EXPECT_EQ(kept.tie_break_rule, TieBreakRule::opponents_only);
}

}  // namespace
}  // namespace tabuleiro::club
