#include "table/start.hpp"

#include <numeric>
#include <set>

#include "bare_table.hpp"
#include "game/analyst.hpp"
#include "games/all_games.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::inline table {
namespace {

using namespace std::chrono_literals;
using games::all_games;
using testing::HasSubstr;

/// White is to move, and has only a1.
const std::string corner_board = "-XO-----" + std::string(48, '-') + "XO------ O";

class StartTest : public BareTableTest {
protected:
  Result<TableRecord> record_for(const TableRequest& request) const {
    return new_record(all_games(), request, now, {"first", {1}});
  }
  Table table_for(const TableRequest& request) const {
    return Table::replay(all_games(), record_for(request).value()).value();
  }
  TableRequest practice(const std::string& game, const Line& line) const {
    return {.game = game,
            .seats = {Occupant::bot(1), Occupant::person(ana)},
            .settings = {.opening = OpeningKind::position},
            .start = line};
  }
  TableRequest random_duel(const std::string& game, const Occupant& second) const {
    return {.game = game,
            .seats = {Occupant::person(ana), second},
            .settings = {.clock = {60s, 5s}, .no_show = 30s, .opening = OpeningKind::random}};
  }
  static std::string any_action(const Table& table, Seat seat) {
    return table.history().match().legal_actions(seat).front();
  }
};

TEST_F(StartTest, TheLogBeginsWithTheOpeningWhichTakesNoNumbers) {
  const TableView view = view_of(table_for(practice("reversi", {.log = {"F5"}})), ana.id);
  EXPECT_EQ(view.log, (std::vector<LoggedAction>{{0, "f5"}}));
  EXPECT_EQ(view.opening_length, 1);
  EXPECT_EQ(view.to_act, SeatSet{1});
  EXPECT_EQ(view.mine.at(0).next_number, 0);
  EXPECT_THAT(view.mine.at(0).may_offer, testing::IsEmpty());
}

TEST_F(StartTest, ASetUpBoardDecidesWhoMovesFirst) {
  const TableView view = view_of(table_for(practice("reversi", {corner_board})), ana.id);
  EXPECT_EQ(view.start, corner_board);
  EXPECT_THAT(view.mine.at(0).legal, testing::ElementsAre("a1"));
}

TEST_F(StartTest, RefusesWhatCannotBePractised) {
  const auto refusal_of = [&](const TableRequest& request) { return code_of(record_for(request)); };
  EXPECT_EQ(refusal_of(practice("velha", {.log = {"0", "3", "1", "4", "2"}})), "game_over");
  EXPECT_EQ(refusal_of(practice("velha", {.log = {"0", "3", "1", "4", "2", "5"}})), "game_over");
  EXPECT_EQ(refusal_of(practice("velha", {.log = {"0", "0"}})), "illegal_action");
  EXPECT_EQ(refusal_of(practice("reversi", {"XO"})), "bad_notation");
  EXPECT_EQ(refusal_of(practice("reversi", {corner_board + ";" + std::string(300, 'a')})),
            "bad_request");
  EXPECT_EQ(refusal_of(practice("war", {.log = {"ready"}})), "bad_request");
  EXPECT_EQ(refusal_of(random_duel("velha", {})), "bad_request");
  TableRequest with_a_friend = practice("lig4", {.log = {"4"}});
  for (const Occupant& friends_seat : {Occupant{}, Occupant::person(bia)}) {
    with_a_friend.seats[0] = friends_seat;
    EXPECT_EQ(refusal_of(with_a_friend), "bad_request");
  }
}

TEST_F(StartTest, NobodySeesARandomOpeningUntilTheTableIsFull) {
  Table table = table_for(random_duel("reversi", {}));
  const auto usual = table.kind().start({}, {})->view({});
  for (const TableView& view : {view_of(table, ana.id), view_after(table, 0).value()}) {
    EXPECT_THAT(view.log, testing::IsEmpty());
    EXPECT_EQ(view.position, usual);
  }
  EXPECT_EQ(code_of(view_after(table, 1)), "not_found");

  join(table, bia, now).value();
  EXPECT_EQ(view_of(table, nobody).log.size(), 8U);
  EXPECT_NE(view_of(table, nobody).position, usual);
}

TEST_F(StartTest, TheOpeningEarnsNoTimeAndIsNoSignOfLife) {
  Table table = table_for(random_duel("lig4", Occupant::person(bia)));
  const TimeView time = view_of(table, ana.id, now).time.value();
  EXPECT_THAT(time.left, testing::Each(Millis(60s)));
  EXPECT_EQ(time.no_show, 30s);
  EXPECT_EQ(expire(table, now + 30s).conclusion.value().ending, Ending::cancelled);
}

TEST_F(StartTest, ATakebackStopsAtTheOpening) {
  Table table = table_for(random_duel("reversi", Occupant::person(bia)));
  const TableView before = view_of(table, nobody);
  play(table, 0, any_action(table, 0));
  EXPECT_EQ(code_of(say(table, 1, Stance::offer, OfferKind::takeback)), "not_allowed");
  say(table, 0, Stance::offer, OfferKind::takeback).value();
  say(table, 1, Stance::accept, OfferKind::takeback).value();
  EXPECT_EQ(view_of(table, nobody).log, before.log);
  EXPECT_EQ(view_of(table, nobody).position, before.position);
  EXPECT_EQ(code_of(say(table, 0, Stance::offer, OfferKind::takeback)), "not_allowed");
}

TEST_F(StartTest, AReplayStepsThroughTheOpeningToo) {
  Table table = table_for(random_duel("reversi", Occupant::person(bia)));
  play(table, 0, any_action(table, 0));
  play(table, 1, any_action(table, 1));
  depart(table, ana.id, 0, Departure::resignation, now).value();
  const std::vector<LoggedAction> log = view_of(table, nobody).log;
  const auto match = table.kind().start({}, {});
  for (int step = 0; step <= 10; ++step) {
    const TableView view = view_after(table, step).value();
    EXPECT_EQ(view.log, std::vector(log.begin(), log.begin() + step));
    EXPECT_EQ(view.position, match->view({0, 1}));
    EXPECT_EQ(view.conclusion.has_value(), step == 10);
    if (step < 10) {
      match->play(log[step].seat, log[step].action).value();
    }
  }
  EXPECT_EQ(code_of(view_after(table, 11)), "not_found");
}

TEST_F(StartTest, ARematchDrawsAnotherOpeningAndPracticeHasNone) {
  Table table = table_for(random_duel("reversi", Occupant::bot(1)));
  depart(table, ana.id, 0, Departure::resignation, now).value();
  const auto rematch = say(table, 0, Stance::offer, OfferKind::rematch).value().rematch;
  EXPECT_EQ(rematch->start_log, table.kind().random_opening(next_identity.seed));

  Table alone = table_for(practice("lig4", {.log = {"4"}}));
  depart(alone, ana.id, 1, Departure::resignation, now).value();
  EXPECT_EQ(code_of(say(alone, 1, Stance::offer, OfferKind::rematch)), "not_allowed");
}

TEST_F(StartTest, ARecordFileKeepsTheStartUnderALaterVersion) {
  Table table = table_for(practice("reversi", {corner_board, {"a1"}}));
  depart(table, ana.id, 1, Departure::resignation, now).value();
  std::string file = write_record_file(table).value();
  EXPECT_THAT(file, HasSubstr(R"("version":2)"));
  const Table copy = read_record_file(all_games(), file, now).value();
  EXPECT_EQ(view_of(copy, nobody).position, view_of(table, nobody).position);
  EXPECT_EQ(write_record_file(copy), file);

  file.replace(file.find(R"(["a1"])"), 6, R"(["h4"])");
  EXPECT_THAT(read_record_file(all_games(), file, now).error().message,
              HasSubstr(R"("start": action 1)"));
}

/// The lines of a game's even openings, as seeds choose them.
std::set<std::vector<std::string>> drawn_openings(const GameKind& kind, int seeds) {
  std::set<std::vector<std::string>> lines;
  Chance chance(1);
  for (int drawn = 0; drawn < seeds; ++drawn) {
    Seed seed{};
    std::ranges::generate(seed, [&] { return static_cast<std::uint8_t>(chance.next()); });
    lines.insert(kind.random_opening(seed));
  }
  return lines;
}

TEST(EvenOpenings, AreHundredsOfDifferentPositionsWithTheFirstSeatToMove) {
  for (const std::string_view game : {"lig4", "reversi"}) {
    const GameKind& kind = *all_games().find(game).value();
    std::set<std::array<CellSet, 2>> boards;
    for (const auto& log : drawn_openings(kind, 10'000)) {
      const GridView view = kind.analyst()->replay({.log = log}).value().back().view;
      EXPECT_EQ(view.mover, 0);
      boards.insert(view.pieces);
    }
    EXPECT_EQ(boards.size(), kind.even_openings().size());
    EXPECT_GE(boards.size(), 400U);
  }
}

TEST(EvenOpenings, ASampleOfLig4sAreDrawsToTheSolver) {
  const GameKind& kind = *all_games().find("lig4").value();
  const auto solver = kind.analyst()->solver({});
  for (const auto& log : drawn_openings(kind, 6)) {
    const std::string columns = std::accumulate(log.begin(), log.end(), std::string());
    EXPECT_EQ(solver->solve(columns, {}).value().value().score, 0) << columns;
  }
}

TEST(EvenOpenings, ASampleOfReversisAreWithinTwoDiscsToAnotherSearch) {
  const GameKind& kind = *all_games().find("reversi").value();
  for (const auto& log : drawn_openings(kind, 12)) {
    const Scores scores = kind.analyst()->appraise({.log = log}, {.level = 8});
    EXPECT_LE(std::abs(scores.front().worth.hundredths), 200) << testing::PrintToString(log);
  }
}

}  // namespace
}  // namespace tabuleiro::inline table
