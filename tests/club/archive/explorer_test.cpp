#include <algorithm>
#include <set>

#include "archive_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// A board as text, from the mover's side, with a star on `played`: the least of its images. It
/// shares no code with `Symmetries`.
std::string least_picture(const GridView& view, int played = -1) {
  std::vector<std::string> rows(view.rows);
  for (int cell = 0; cell < view.rows * view.columns; ++cell) {
    const std::optional<Seat> owner = view.owner_of(cell);
    const char piece = owner == view.mover ? 'x' : 'o';
    const char gap = cell == played ? '*' : '.';
    rows[cell / view.columns] += owner ? piece : gap;
  }
  std::set<std::string> images;
  const auto mirror_and_keep = [&] {
    std::string image;
    for (std::string& row : rows) {
      std::ranges::reverse(row);
      image += row;
    }
    images.insert(image);
  };
  for (int quarter = 0; quarter < 4; ++quarter) {
    mirror_and_keep();
    mirror_and_keep();
    const std::vector<std::string> before = rows;
    for (int cell = 0; view.rows == view.columns && cell < view.rows * view.rows; ++cell) {
      rows[cell % view.rows][view.rows - 1 - cell / view.rows] =
          before[cell / view.rows][cell % view.rows];
    }
  }
  return *images.begin();
}

class ExplorerTest : public ArchiveFixture {
protected:
  /// Imports random games, and compares the explorer with a plain count along some of them.
  void expect_plain_counts(std::string_view game, int count, int lines_checked) {
    const Analyst& analyst = *subject(game).analyst;
    Chance chance(7);
    std::vector<Line> lines(count);
    std::map<std::string, MoveCounts> expected;
    std::string file;
    for (Line& line : lines) {
      const std::unique_ptr<Match> match = games.find(game).value()->start_from({}).value();
      while (!match->outcome()) {
        const Seat seat = match->to_act().list().front();
        const std::vector<std::string> legal = match->legal_actions(seat);
        line.log.push_back(legal[chance.below(static_cast<int>(legal.size()))]);
        match->play(seat, line.log.back()).value();
        file += line.log.back();
      }
      file += '\n';
      const SeatSet winners = match->outcome()->winners;
      const std::vector<Position> positions = analyst.replay(line).value();
      for (int at = 0; at < std::ssize(line.log) && at < explored_depth; ++at) {
        const GridView& view = positions[at].view;
        MoveCounts& counts = expected[least_picture(view, *positions[at + 1].view.last)];
        ++counts.games;
        ++(winners.empty() ? counts.draws
                           : (winners.contains(*view.mover) ? counts.wins : counts.losses));
      }
    }
    ASSERT_THAT(import(game, file), ElementsAre(count, 0, 0));

    for (const Line& line : std::span(lines).first(lines_checked)) {
      for (int at = 0; at < std::ssize(line.log) && at < explored_depth; ++at) {
        expect_position(game, line.first(at), expected);
      }
    }
  }

  void expect_position(std::string_view game, const Line& line,
                       const std::map<std::string, MoveCounts>& expected) {
    SCOPED_TRACE(testing::PrintToString(line.log));
    const Analyst& analyst = *subject(game).analyst;
    const GridView view = analyst.replay(line).value().back().view;
    std::map<std::string, MoveCounts> wanted;
    std::set<std::string> different_moves;
    for (const auto& [action, cell] : view.targets) {
      if (const auto counts = expected.find(least_picture(view, cell)); counts != expected.end()) {
        wanted[action] = counts->second;
        different_moves.insert(counts->first);
      }
    }
    const Exploration found = explore(game, line);
    std::map<std::string, MoveCounts> told;
    for (const ExploredMove& move : found.moves) {
      told[move.action] = move.counts;
      for (const std::string& action : move.same) {
        told[action] = move.counts;
      }
    }
    EXPECT_EQ(told, wanted);
    EXPECT_EQ(found.moves.size(), different_moves.size());
    EXPECT_THAT(found.examples, testing::Not(IsEmpty()));
    for (const ExampleGame& example : found.examples) {
      EXPECT_EQ(analyst.replay({.log = example.log}).value().at(example.at).view.pieces,
                view.pieces);
    }
  }

  static constexpr std::string_view tiger = "f5 d6 c3 d3 c4";
};

TEST_F(ExplorerTest, CountsVelhaAsAPlainCountDoesAcrossShelves) {
  expect_plain_counts("velha", Shelf::capacity + 100, 6);
}

TEST_F(ExplorerTest, CountsLig4AsAPlainCountDoes) {
  expect_plain_counts("lig4", 300, 5);
}

TEST_F(ExplorerTest, CountsReversiAsAPlainCountDoes) {
  expect_plain_counts("reversi", 80, 3);
}

TEST_F(ExplorerTest, MergesTranspositionsAndAnswersInTheAskersOrientation) {
  import("lig4", "12345\n32145\n");
  const Exploration found = explore("lig4", "7654");
  ASSERT_EQ(found.moves.size(), 1);
  EXPECT_EQ(found.moves[0].action, "3");
  EXPECT_EQ(found.moves[0].counts, (MoveCounts{.games = 2}));
  ASSERT_EQ(found.examples.size(), 2);
  EXPECT_THAT(found.examples[0].log, ElementsAre("5", "6", "7", "4", "3"));
}

TEST_F(ExplorerTest, ActionsThatASymmetryJoinsAreOneMoveUnderTheNameLastPlayed) {
  import("reversi", "d3c5\nf5d6\n");
  const Exploration found = explore("reversi", Line{});
  ASSERT_EQ(found.moves.size(), 1);
  EXPECT_EQ(found.moves[0].action, "f5");
  EXPECT_THAT(found.moves[0].same, UnorderedElementsAre("d3", "c4", "e6"));
  EXPECT_EQ(found.moves[0].counts.games, 2);
}

TEST_F(ExplorerTest, TakesTheClubsGamesWhereTheArchiveHasNone) {
  import("lig4", "44");
  EXPECT_EQ(explore("lig4", Line{}, std::nullopt).source, GameSource::archive);
  EXPECT_EQ(explore("velha", Line{}, std::nullopt).source, GameSource::club);
  EXPECT_THAT(explore("lig4", Line{}, GameSource::club).moves, IsEmpty());
}

TEST_F(ExplorerTest, EachNamedOpeningIsLegalAndAPositionOfItsOwn) {
  const auto openings = subject("reversi").analyst->info().named_openings;
  EXPECT_GE(openings.size(), 48);
  for (const auto& [name, actions] : openings) {
    EXPECT_EQ(explore("reversi", line_of_actions(actions)).opening, name);
  }
}

TEST_F(ExplorerTest, NamesAnOpeningInAnyOrientationOrOrderUntilTheNextName) {
  EXPECT_EQ(explore("reversi", tiger).opening, "Tiger");
  EXPECT_EQ(explore("reversi", "e6 f4 c3 c4 d3").opening, "Tiger");
  EXPECT_EQ(explore("reversi", "f5 d6 c4 d3 c3").opening, "Tiger");
  EXPECT_EQ(explore("reversi", "f5 d6 c3 d3 c4 f4").opening, "Tiger");
  EXPECT_EQ(explore("reversi", "f5").opening, "");
}

TEST_F(ExplorerTest, StoredNumbersNeverChange) {
  const MarkedGame marked =
      GameMarker(subject("reversi")).mark(line_of_actions(tiger).log, std::nullopt).value();
  EXPECT_EQ(marked.game.digest, 1094219822);
  EXPECT_EQ(marked.moves.back().mark.shape, 3726864076499713199);
  EXPECT_EQ(marked.moves.back().mark.cell, 29);
}

}  // namespace
}  // namespace tabuleiro::club
