#include <fmt/format.h>

#include "archive_fixture.hpp"
#include "club/tables/table_store.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ArchiveImportTest : public ArchiveFixture {
protected:
  static std::string pgn(std::string_view black, std::string_view white,
                         std::string_view year = "2021") {
    return fmt::format(
        "[Event \"Open\"]\n[Date \"{}\"]\n[Black \"{}\"]\n[White \"{}\"]\n[Result \"20-44\"]\n"
        "1. F5 D6\n2. C3\n\n",
        year, black, white);
  }

  /// The same game, with no lists of names beside it.
  static std::string wthor(char count) {
    const std::string header{20, 21, 1, 1, count, 0, 0, 0, 0, 0, '\xe5', 7, 8, 0, 0, 0};
    std::string game{0, 0, 0, 0, 1, 0, 20, 20, 56, 64, 33};
    game.resize(68);
    std::string file = header;
    for (int index = 0; index < count; ++index) {
      file += game;
    }
    return file;
  }

  static std::string equal_lines(int count) {
    std::string file;
    for (int index = 0; index < count; ++index) {
      file += "03142\n";
    }
    return file;
  }

  std::vector<RecordedDeed> deeds() {
    return node.loop
        .await<Office::DeedPage>(
            [&](const auto& reply) { node.club.office.list_deeds(std::nullopt, reply); })
        ->deeds;
  }
};

TEST_F(ArchiveImportTest, TakesTheClubsOwnRecordsOfThatGame) {
  const User ana = node.guest("Ana").user;
  const auto resigned = [&](const std::string& game) {
    const std::string id =
        node.create(ana.id, {.game = game, .seats = {Occupant::person(ana), Occupant::person(ana)}})
            .id;
    node.act(id, ana.id, {0, 0, "4"}).value();
    node.loop
        .await<TableView>([&](const auto& reply) {
          node.club.tables.depart(id, ana.id, 1, Departure::resignation, reply);
        })
        .value();
    return node.loop
        .await<std::string>([&](const auto& reply) {
          node.club.services.reader.run<std::string>(
              [&](Store& store) {
                return Table::replay(games, store.tables().find(id).value())
                    .and_then(write_record_file);
              },
              reply);
        })
        .value();
  };
  const std::string velha = resigned("velha");
  const std::string lig4 = resigned("lig4");
  EXPECT_THAT(import("lig4", velha + lig4), ElementsAre(1, 0, 1));
  EXPECT_THAT(import("lig4", R"({"records": [)" + lig4 + R"(], "next": null})"),
              ElementsAre(0, 1, 0));
  EXPECT_EQ(explore("lig4", Line{}).moves.at(0).counts, (MoveCounts{.games = 1, .wins = 1}));
}

TEST_F(ArchiveImportTest, ASecondImportAddsNothing) {
  EXPECT_THAT(import("lig4", "4455667\n4455667\n123\n"), ElementsAre(3, 0, 0));
  EXPECT_THAT(import("lig4", "4455667\n4455667\n123\n"), ElementsAre(0, 3, 0));
  EXPECT_EQ(explore("lig4", "4").moves.at(0).counts, (MoveCounts{.games = 2, .losses = 2}));
  EXPECT_EQ(deeds().size(), 1);
}

TEST_F(ArchiveImportTest, TheSameMovesBetweenOthersOrInAnotherYearAreAnotherGame) {
  EXPECT_THAT(import("reversi", pgn("Ana", "Bia") + pgn("Ana", "Bia")), ElementsAre(1, 1, 0));
  EXPECT_THAT(import("reversi", pgn("Ana", "Caio")), ElementsAre(1, 0, 0));
  EXPECT_THAT(import("reversi", pgn("Ana", "Bia", "2022")), ElementsAre(1, 0, 0));
  EXPECT_THAT(import("reversi", pgn("Ana", "Bia", "2021.05.03")), ElementsAre(0, 1, 0));
  EXPECT_EQ(explore("reversi", "f5").moves.at(0).counts, (MoveCounts{.games = 3, .wins = 3}));
}

TEST_F(ArchiveImportTest, AGameInAnotherFormatOnlyGainsItsNames) {
  EXPECT_THAT(import("reversi", wthor(1)), ElementsAre(1, 0, 0));
  EXPECT_THAT(import("reversi", pgn("Ana", "Bia")), ElementsAre(0, 1, 0));
  EXPECT_EQ(explore("reversi", "f5").examples.at(0).players.at(1).name, "Bia");
  EXPECT_THAT(import("reversi", pgn("Caio", "Davi")), ElementsAre(1, 0, 0));
  EXPECT_THAT(import("reversi", wthor(3)), ElementsAre(1, 2, 0));
}

TEST_F(ArchiveImportTest, ABadGameIsSkippedWithItsPlace) {
  const ArchiveReport report = try_import("reversi", "f5d6c3\n\nf5d6a1\nf5f6\n").value();
  EXPECT_EQ(report.added, 2);
  ASSERT_EQ(report.first_skipped.size(), 1);
  EXPECT_EQ(describe(report.first_skipped[0].place), "game 2, line 3");
  EXPECT_EQ(report.first_skipped[0].why.move, 3);
}

TEST_F(ArchiveImportTest, AnImportThatFailsMidwayLeavesWholeGamesAndIsCompletedByAnother) {
  constexpr int batch = GameImport::games_a_batch;
  const std::string file = equal_lines(2 * batch + 1);
  const auto break_the_store = [&](const ArchiveReport&) {
    node.faults.next = CommitFaults::Failure::before_commit;
  };
  EXPECT_EQ(code_of(try_import("velha", file, break_the_store)), "unavailable");
  EXPECT_EQ(explore("velha", Line{}).source_games, batch);
  EXPECT_EQ(explore("velha", "0314").moves.at(0).counts.games, batch);

  EXPECT_THAT(import("velha", file), ElementsAre(batch + 1, batch, 0));
  EXPECT_EQ(explore("velha", "0314").moves.at(0).counts.wins, 2 * batch + 1);
}

TEST_F(ArchiveImportTest, OnlyAnAdminImports) {
  const User guest = node.guest("Ana").user;
  EXPECT_EQ(code_of(try_import("lig4", "44", {}, guest)), "not_admin");
  EXPECT_THAT(explore("lig4", Line{}).moves, IsEmpty());
}

TEST_F(ArchiveImportTest, EmptyingRemovesOneKindOfGameForGood) {
  import("velha", equal_lines(Shelf::capacity + 1));
  import("lig4", "44");
  ASSERT_TRUE(node.loop.await<void>(
      [&](const auto& reply) { archive.empty({}, subject("velha"), reply); }));
  EXPECT_THAT(explore("velha", Line{}).moves, IsEmpty());
  EXPECT_EQ(explore("lig4", Line{}).source_games, 1);
  EXPECT_EQ(deeds().at(0).deed.kind, "empty_archive");
  EXPECT_THAT(import("velha", equal_lines(1)), ElementsAre(1, 0, 0));
}

}  // namespace
}  // namespace tabuleiro::club
