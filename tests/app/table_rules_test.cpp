// Clocks, takebacks and records with the real games' rules.

#include <gmock/gmock.h>

#include "games/all_games.hpp"
#include "runtime/secrets.hpp"
#include "support/effort.hpp"
#include "table/record_file.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::app {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// One person holds every seat, so offers need no answer.
class TableRulesTest : public testing::Test {
protected:
  void open(const std::string& game, const TableSettings& settings = {},
            const tabuleiro::Setup& options = {}) {
    const Catalogue& games = games::all_games();
    const std::vector seats(games.find(game).value()->info().seats, Occupant::person(ana));
    TableRecord record =
        new_record(games, {.game = game, .seats = seats, .options = options, .settings = settings},
                   now)
            .value();
    record.seed = derive_seed({}, "table rules");
    table = Table::replay(games, record).value();
  }

  TableView view() const { return view_of(*table, ana.id, now); }
  void play(Seat seat, const std::string& action) {
    act(*table, ana.id, {seat, table->history().next_number(seat), action}, now).value();
  }
  void play_in_turn(const std::vector<std::string>& actions) {
    for (const std::string& action : actions) {
      play(view().to_act.list().front(), action);
    }
  }
  std::string_view take_back(Seat seat) {
    const Proposal request{seat, OfferKind::takeback, Stance::offer,
                           table->history().next_number(seat)};
    return code_of(propose(*table, ana.id, request, now, {}));
  }
  std::vector<std::string> actions_of(Seat seat) const {
    std::vector<std::string> actions;
    for (const LoggedAction& logged : view().log) {
      if (logged.seat == seat) {
        actions.push_back(logged.action);
      }
    }
    return actions;
  }

  Time now{std::chrono::days(20'000)};
  const User ana{1, "Ana"};
  std::optional<Table> table;
};

TEST_F(TableRulesTest, ATakebackIsRightAcrossAReversiPass) {
  // Black must pass after c1, so White plays twice.
  const std::vector<std::string> opening{"d3", "c3", "b3", "b2", "f5", "a3"};
  open("reversi");
  play_in_turn(opening);
  const TableView before = view();
  play_in_turn({"a1", "c1"});
  const TableView passed = view();
  ASSERT_EQ(passed.to_act, SeatSet{1});

  play(1, passed.mine[1].legal.front());
  ASSERT_EQ(take_back(1), "ok");
  EXPECT_EQ(view().position, passed.position);
  EXPECT_EQ(view().to_act, SeatSet{1});

  play(1, passed.mine[1].legal.front());
  ASSERT_EQ(take_back(0), "ok");
  EXPECT_EQ(view().position, before.position);
  EXPECT_EQ(view().to_act, SeatSet{0});
}

TEST_F(TableRulesTest, ADinoTakebackStopsAtAnEruption) {
  open("dino");
  play_in_turn({"wait", "wait", "wait"});
  EXPECT_EQ(take_back(1), "ok");
  play_in_turn({"wait", "wait", "wait"});
  EXPECT_EQ(take_back(3), "not_allowed");
  play(0, "wait");
  EXPECT_EQ(take_back(2), "not_allowed");
  EXPECT_EQ(take_back(0), "ok");
}

TEST_F(TableRulesTest, ADinoTakebackStopsAtAnOpenedBox) {
  open("dino");
  Chance chance(1);
  int boxes_opened_within_a_round = 0;
  while (view().status == TableStatus::playing) {
    const Seat seat = view().to_act.list().front();
    play(seat, chance.pick(view().mine[seat].legal));
    const TableView after = view();
    const bool ends_round = after.to_act.empty() || after.to_act.list().front() <= seat;
    if (!ends_round && !after.position.at_pointer("/last/surprise").is_null()) {
      ++boxes_opened_within_a_round;
      EXPECT_EQ(take_back(seat), "not_allowed");
    }
  }
  EXPECT_GT(boxes_opened_within_a_round, 0);
}

TEST_F(TableRulesTest, WhenTimeRunsOutInDinoABotTakesThatTurn) {
  open("dino", {.clock = {.turn = 30s}});
  now += 30s;
  expire(*table, now);
  BotDuty duty = bot_duty(*table, 0, derive_seed);
  ASSERT_TRUE(play_plan(*table, 0, duty.number, duty.task(duty.turn), now));
  EXPECT_EQ(view().to_act, SeatSet{1});
  EXPECT_EQ(view().seats[0], Occupant::person(ana));
  EXPECT_EQ(table->progress().deadline, now + 30s);
}

const Setup expedition_map{{"map", "expedition"}};

TEST_F(TableRulesTest, AnExpeditionTakebackStopsAtANewCrack) {
  open("dino", {}, expedition_map);
  play_in_turn(std::vector<std::string>(7, "wait"));
  EXPECT_EQ(take_back(2), "ok");
  play_in_turn({"wait", "wait"});
  EXPECT_EQ(take_back(3), "not_allowed");
}

TEST_F(TableRulesTest, TheLastDinoOutHasAFreshClockEachTurnAndTheRecordReplays) {
  open("dino", {.clock = {.turn = 30s}}, expedition_map);
  int turns_alone = 0;
  for (Seat previous = 3; !table->conclusion();) {
    const Seat seat = view().to_act.list().front();
    ASSERT_EQ(table->progress().deadline, now + 30s);
    turns_alone += seat == previous ? 1 : 0;
    previous = seat;
    if (seat == 0) {
      now += 1s;
      play(0, "wait");
      continue;
    }
    now += 30s;
    expire(*table, now);
    BotDuty duty = bot_duty(*table, seat, derive_seed);
    ASSERT_TRUE(play_plan(*table, seat, duty.number, duty.task(duty.turn), now));
  }
  EXPECT_GT(turns_alone, 0);
  EXPECT_EQ(table->conclusion()->ending, Ending::rules);

  const std::string file = write_record_file(*table).value();
  EXPECT_EQ(view_of(read_record_file(games::all_games(), file, now).value(), ana.id).position,
            view().position);
}

TEST_F(TableRulesTest, WhenTimeRunsOutInWarOnlyASeatWithNothingPlacedIsPlacedFor) {
  open("war", {.clock = {.turn = 90s}});
  for (const char* action : {"buy 0", "buy 0", "place 1 0 0"}) {
    play(0, action);
  }
  play(1, "buy 0");
  expire(*table, now + 90s);
  EXPECT_THAT(actions_of(0), ElementsAre("buy 0", "buy 0", "place 1 0 0", "ready"));
  EXPECT_THAT(actions_of(1),
              ElementsAre("buy 0", testing::MatchesRegex("place 0 [78] 4"), "ready"));
  EXPECT_EQ(view().position.at("round"), 2);
}

TEST_F(TableRulesTest, WarsClocksWaitForTheBattleToBeShown) {
  open("war", {.clock = {.turn = 90s}});
  now += 90s;
  expire(*table, now);
  const Millis battle(view().position.at_pointer("/battle/last_tick").as_int64() * 1000 / 30);
  ASSERT_GT(battle, 1s) << "seats with empty hands must have bought";
  EXPECT_EQ(view().time->delay, battle + 3s);
  now += battle + 4s;
  EXPECT_THAT(view().time->left, ElementsAre(89s, 89s));
}

TEST_F(TableRulesTest, AnAbandonedWarMatchPlaysItselfOut) {
  open("war", {.clock = {.initial = 60s}});
  while (const auto deadline = table->progress().deadline) {
    expire(*table, *deadline);
  }
  EXPECT_EQ(table->conclusion()->ending, Ending::rules);
}

TEST_F(TableRulesTest, ALegendsMatchOutlastsItsClocksAndSurvivesItsRecord) {
  open("war", {.clock = {.initial = 60s}});
  TableRecord record = table->record();
  record.setup["figures"] = "legends";
  table = Table::replay(games::all_games(), record).value();
  play(0, "reroll");
  // The gold left buys two of anything else.
  const bool is_golem = view().position.at_pointer("/players/0/offers/0") == "golem";
  const char* buy = is_golem ? "buy 1" : "buy 0";
  for (const char* action : {buy, buy, "merge 1 0"}) {
    play(0, action);
  }
  while (const auto deadline = table->progress().deadline) {
    expire(*table, *deadline);
  }
  EXPECT_EQ(table->conclusion()->ending, Ending::rules);
  const Table read =
      read_record_file(games::all_games(), write_record_file(*table).value(), now).value();
  EXPECT_EQ(view_of(read, ana.id).position.at("battle"), view().position.at("battle"));
  EXPECT_EQ(view_of(read, ana.id).log, view().log);
}

TEST_F(TableRulesTest, AWarMatchThatOneOfTwoPeopleNeverSawIsCancelled) {
  open("war", {.clock = {.turn = 90s}});
  TableRecord record = table->record();
  record.seats[1] = Occupant::person({2, "Bia"});
  table = Table::replay(games::all_games(), record).value();
  play(0, "buy 0");
  EXPECT_EQ(expire(*table, now + 90s).conclusion.value().ending, Ending::cancelled);
}

TEST_F(TableRulesTest, InATournamentAWarSeatThatOnlyShoppedIsNoNoShow) {
  open("war", {.tournament = "cup", .no_show = 60s});
  play(0, "buy 0");
  EXPECT_EQ(expire(*table, now + 60s).conclusion,
            (Conclusion{Ending::no_show, {{0}}, {Score::win, Score::loss}}));
}

TEST_F(TableRulesTest, TheLongestWarMatchFitsARecord) {
  // Mirrored armies draw every round, so the match lasts all fifteen.
  const int rounds = effort(15, 1);
  const std::array<std::string, 2> place{"place 0 2 4", "place 0 7 4"};
  open("war");
  play(0, "buy 0");
  play(1, "buy 0");
  for (int turn = 0; turn < 2 * rounds; ++turn) {
    const Seat seat = turn % 2;
    const int first_number = table->history().next_number(seat);
    for (int made = 0; table->history().count_secrets_of(seat) > 0 || made == 0; ++made) {
      play(seat, made % 2 == 0 ? place[seat] : "withdraw 0");
      if (!table->progress().to_act.contains(seat)) {
        break;
      }
    }
    EXPECT_NEAR(table->history().next_number(seat) - first_number, Table::most_actions_a_turn, 2);
  }
  if (!table->conclusion()) {
    ASSERT_TRUE(depart(*table, ana.id, 0, Departure::resignation, now));
  }
  const std::string file = write_record_file(*table).value();
  EXPECT_LT(file.size() * 15 / rounds, largest_record_file / 2);
  EXPECT_EQ(view_of(*read_record_file(games::all_games(), file, now), ana.id).log, view().log);
}

}  // namespace
}  // namespace tabuleiro::app
