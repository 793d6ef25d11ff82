#include "club/mining/miner.hpp"

#include <set>

#include <gmock/gmock.h>

#include "club/mining/mining_store.hpp"
#include "club/tables/insertion.hpp"
#include "club/tables/table_store.hpp"
#include "game/puzzle_proof.hpp"
#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

/// A game that ends in a puzzle which is not built in, and a move that throws its win away.
struct Slip {
  std::string game;
  Puzzle puzzle;
  std::string wrong;
};

/// From a random game, in which it is the first seat's first win.
Slip random_slip(const GameKind& kind, Chance& chance) {
  const Analyst& analyst = *kind.analyst();
  while (true) {
    const std::unique_ptr<Match> match = kind.start_from({}).value();
    std::vector<std::string> log;
    while (!match->outcome()) {
      const Seat seat = match->to_act().list().front();
      const auto proven = seat == 0 && log.size() > 10 ? prove_puzzle(analyst, log) : std::nullopt;
      if (proven && proven->puzzle.goal == PuzzleGoal::win) {
        return {std::string(kind.info().id), proven->puzzle, proven->scores[0].back().action};
      }
      log.push_back(match->play(seat, chance.pick(match->legal_actions(seat))).value().action);
    }
  }
}

class MinerTest : public testing::Test {
protected:
  static inline const TableSettings listed{.listed = true};

  User player(const std::string& nickname) {
    return node->loop
        .await<Player>([&](const auto& reply) { node->club.roster.add(nickname, "Nome", reply); })
        .value()
        .user();
  }

  template <class T>
  T in_store(const std::function<Result<T>(Store&)>& work) {
    return node->loop
        .await<T>([&](const auto& reply) { node->club.services.writer.run<T>(work, reply); })
        .value();
  }

  /// Stores a game in which the first seat plays `last` in the puzzle and then resigns.
  std::string play(const Slip& slip, const std::string& last, const std::vector<Occupant>& seats,
                   const TableSettings& settings,
                   const std::function<void(TableRecord&)>& alter = {}) {
    const Time now = node->loop.time;
    TableRecord record =
        new_record(games, {.game = slip.game, .seats = seats, .settings = settings}, {now},
                   random_identity())
            .value();
    Line line{.log = slip.puzzle.log};
    line.log.push_back(last);
    const auto positions = games.find(slip.game).value()->analyst()->replay(line).value();
    for (std::size_t step = 0; step < line.log.size(); ++step) {
      record.entries.push_back(
          {EntryKind::action, *positions[step].view.mover, line.log[step], now});
    }
    if (!positions.back().outcome) {
      record.entries.push_back({EntryKind::resignation, 0, "", now});
    }
    if (alter) {
      alter(record);
    }
    return in_store<TableRecord>([&](Store& store) { return insert_record(store, games, record); })
        .id;
  }
  /// The same with a slip that no game has had yet.
  std::string miss(const User& user, const TableSettings& settings = listed,
                   const std::function<void(TableRecord&)>& alter = {}) {
    const Slip slip = next_slip();
    return play(slip, slip.wrong, {Occupant::person(user), Occupant::bot(0)}, settings, alter);
  }
  Slip next_slip() { return random_slip(lig4::game(), chance); }

  static void sweep(TestClub& club) {
    club.club.miner.sweep();
    club.loop.run_until([&] { return !club.club.miner.is_busy(); });
  }
  int waiting() {
    return in_store<int>([](Store& store) { return std::ssize(store.mining().unmined(1000)); });
  }
  std::vector<MinedPuzzle> stored(const std::string& game = "lig4") {
    return in_store<std::vector<MinedPuzzle>>(
        [&](Store& store) { return store.mining().newest(game, 1000); });
  }
  /// Lets the miner go through all that waits.
  std::vector<MinedPuzzle> mine(const std::string& game = "lig4") {
    for (int turn = 0; turn < 100 && waiting() > 0; ++turn) {
      node->loop.time += Miner::idle_rest;
      sweep(*node);
    }
    EXPECT_EQ(waiting(), 0);
    return stored(game);
  }
  std::set<std::string> mined_tables() {
    std::set<std::string> ids;
    for (const MinedPuzzle& mined : mine()) {
      ids.insert(mined.table_id);
    }
    return ids;
  }

  const Catalogue games{{&lig4::game(), &reversi::game()}};
  TemporaryFolder folder;
  std::optional<TestClub> node{std::in_place, folder.path(), games};
  const User ana = player("ana");
  Chance chance{1};
};

TEST_F(MinerTest, AMissedWinBecomesARatedPuzzleOfItsTable) {
  for (const Slip& slip : {next_slip(), random_slip(reversi::game(), chance)}) {
    const Time ended = node->loop.time;
    const std::string table =
        play(slip, slip.wrong, {Occupant::person(ana), Occupant::bot(0)}, listed);
    const std::vector<MinedPuzzle> mined = mine(slip.game);
    ASSERT_THAT(mined, SizeIs(1));
    MinedPuzzle expected{slip.puzzle, table, ended};
    expected.puzzle.rating = mined[0].puzzle.rating;
    EXPECT_EQ(mined[0], expected);
    EXPECT_GE(mined[0].puzzle.rating, 600);
    EXPECT_EQ(in_store<std::optional<MinedPuzzle>>(
                  [&](Store& store) { return store.mining().find(slip.game, slip.puzzle.id); }),
              expected);
  }
}

TEST_F(MinerTest, AWinThatWasFoundAndABotsMissAreNoPuzzles) {
  const Slip slip = next_slip();
  play(slip, slip.puzzle.solution[0], {Occupant::person(ana), Occupant::bot(0)}, listed);
  play(slip, slip.wrong, {Occupant::bot(0), Occupant::bot(0)}, listed);
  EXPECT_THAT(mine(), IsEmpty());
}

TEST_F(MinerTest, APositionIsKeptOnceAndNeverIfItIsBuiltIn) {
  const Slip slip = next_slip();
  for (int count = 0; count < 2; ++count) {
    play(slip, slip.wrong, {Occupant::person(ana), Occupant::bot(0)}, listed);
  }
  EXPECT_THAT(mine(), SizeIs(1));

  const Analyst& analyst = *lig4::game().analyst();
  const Puzzle built_in = *std::ranges::find_if(
      analyst.puzzles(), [](const Puzzle& puzzle) { return puzzle.log.size() == 16; });
  play({"lig4", built_in}, analyst.appraise({.log = built_in.log}, {}).back().action,
       {Occupant::person(ana), Occupant::bot(0)}, listed);
  EXPECT_THAT(mine(), SizeIs(1));
}

TEST_F(MinerTest, OnlyWhatTheLobbyOrAProfileShowsIsMined) {
  const User guest = node->guest("Gil").user;
  const std::set shown{miss(guest, listed), miss(ana, {})};
  miss(guest, {});
  miss(ana, {.spectators = false});
  miss(ana, {.invite_only = true});
  EXPECT_EQ(mined_tables(), shown);
}

TEST_F(MinerTest, UploadedStoppedPractisedAndOldGamesAreNotMined) {
  miss(ana);
  node->loop.time += Miner::oldest_game;
  miss(ana, listed, [](TableRecord& record) { record.imported = true; });
  miss(ana, listed, [](TableRecord& record) { record.entries.back().kind = EntryKind::stop; });
  miss(ana, listed, [](TableRecord& record) { record.settings.opening = OpeningKind::position; });
  EXPECT_THAT(mine(), IsEmpty());
}

TEST_F(MinerTest, AGameIsMinedOnlyOnceItIsOver) {
  const std::string table =
      miss(ana, listed, [](TableRecord& record) { record.entries.pop_back(); });
  sweep(*node);
  EXPECT_THAT(stored(), IsEmpty());
  ASSERT_TRUE(node->loop.await<TableView>([&](const auto& reply) {
    node->club.tables.depart(table, ana.id, 0, Departure::resignation, reply);
  }));
  EXPECT_EQ(mined_tables(), std::set{table});
}

TEST_F(MinerTest, APuzzleGoesWhenItsGameIsNoLongerPublic) {
  const User bia = player("bia");
  const User boss = player("chefe");
  ASSERT_TRUE(node->loop.await<void>(
      [&](const auto& reply) { node->club.admins.appoint_from_shell("chefe", true, reply); }));
  miss(ana, {});
  const std::string of_bia = miss(bia);
  ASSERT_THAT(mine(), SizeIs(2));

  ASSERT_TRUE(
      node->loop.await<void>([&](const auto& reply) { node->club.roster.remove("ana", reply); }));
  EXPECT_EQ(mined_tables(), std::set{of_bia});
  ASSERT_TRUE(node->loop.await<Person>(
      [&](const auto& reply) { node->club.people.ban(boss, PersonKey{bia.nickname}, reply); }));
  EXPECT_THAT(mine(), IsEmpty());
}

TEST_F(MinerTest, APlayerAndAllTheGuestsTogetherGiveAFewADay) {
  for (int count = 0; count <= Miner::most_a_day_from_a_person; ++count) {
    miss(ana);
    miss(node->guest("Gil").user);
  }
  EXPECT_THAT(mine(), SizeIs(2 * Miner::most_a_day_from_a_person));
  node->loop.time += 24h;
  miss(ana);
  EXPECT_THAT(mine(), SizeIs(2 * Miner::most_a_day_from_a_person + 1));
}

TEST_F(MinerTest, SoManyOfOnePersonsGamesAreSearchedInADay) {
  miss(ana);
  const std::string of_bia = miss(player("bia"));
  for (int count = 0; count < Miner::most_searches_a_day_for_a_person; ++count) {
    play({"lig4"}, "4", {Occupant::person(ana), Occupant::bot(0)}, listed);
  }
  EXPECT_EQ(mined_tables(), std::set{of_bia});
  node->loop.time += 24h;
  miss(ana);
  EXPECT_THAT(mine(), SizeIs(2));
}

TEST_F(MinerTest, TheWholeClubGivesSoManyADayAndKeepsTheLatest) {
  for (int count = 0; count <= Miner::most_a_day; ++count) {
    node->loop.time += 1s;
    miss(player("aluno" + std::to_string(count)));
  }
  std::vector<MinedPuzzle> mined = mine();
  ASSERT_THAT(mined, SizeIs(Miner::most_a_day));
  EXPECT_GT(mined.front().played_at, mined.back().played_at);

  in_store<bool>([](Store& store) {
    store.mining().keep_newest("lig4", 2);
    return true;
  });
  mined.resize(2);
  EXPECT_EQ(stored(), mined);
}

TEST_F(MinerTest, ItRestsBetweenGamesAndLongerAfterALongSearch) {
  for (int count = 0; count < 3; ++count) {
    miss(ana);
  }
  sweep(*node);
  node->loop.time += Miner::shortest_rest - 1ms;
  sweep(*node);
  EXPECT_EQ(waiting(), 2);

  node->loop.time += 1ms;
  node->club.miner.sweep();
  // Each turn of the loop now takes a second.
  node->loop.run_until([&] {
    node->loop.time += 1s;
    return !node->club.miner.is_busy();
  });
  node->loop.time += Miner::rest_for_work * 1s - 2s;
  sweep(*node);
  EXPECT_EQ(waiting(), 1);
}

TEST_F(MinerTest, ARestartFindsWhatWaitsAndKeepsWhatWasFound) {
  const std::set tables{miss(ana), miss(ana)};
  sweep(*node);
  node.emplace(folder.path(), games);
  EXPECT_EQ(waiting(), 1);
  EXPECT_EQ(mined_tables(), tables);
}

TEST_F(MinerTest, OfTwoNodesThatSeeAGameOneTakesIt) {
  miss(ana);
  TestClub other(folder.path(), games);
  {
    // The other node has chosen the game, and cannot write yet.
    const std::lock_guard held(other.faults.gate);
    other.club.miner.sweep();
    ASSERT_TRUE(other.loop.await<bool>([&](const auto& reply) {
      other.club.services.reader.run<bool>([](Store&) { return true; }, reply);
    }));
    sweep(*node);
    ASSERT_THAT(stored(), SizeIs(1));
    // So that a second search would show.
    in_store<bool>([](Store& store) {
      store.mining().keep_newest("lig4", 0);
      return true;
    });
  }
  other.loop.run_until([&] { return !other.club.miner.is_busy(); });
  EXPECT_THAT(stored(), IsEmpty());
}

}  // namespace
}  // namespace tabuleiro::club
