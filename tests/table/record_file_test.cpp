#include "table/record_file.hpp"

#include "bare_table.hpp"

namespace tabuleiro::inline table {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Files like this one are on people's disks, so every later version must read it.
const std::string first_version_record = R"({"format": "tabuleiro-record", "version": 1,
  "game": "race", "rules_version": 1, "chance_version": 1, "options": {"track": "sand"},
  "seed": "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f",
  "seats": [{"kind": "person", "name": "Zé", "nickname": "ana"},
            {"kind": "bot", "name": "", "level": 3}],
  "entries": [{"seat": 0, "action": "2"}, {"seat": 1, "action": "1"},
              {"seat": 0, "event": "resignation"}],
  "ending": "resignation", "winners": [1]})";

class RecordFileTest : public BareTableTest {
protected:
  Result<Table> read(const std::string& text) const {
    return read_record_file(toy_games(), text, now);
  }

  /// Why the sample is refused once `good` in it becomes `bad`.
  std::string fault_with(const std::string& good, const std::string& bad) const {
    std::string text = first_version_record;
    const auto table = read(text.replace(text.find(good), good.size(), bad));
    EXPECT_EQ(code_of(table), "bad_record") << bad;
    return table ? "" : table.error().message;
  }

  void expect_round_trip(const Table& table) const {
    const std::string file = write_record_file(table).value();
    const Table copy = read(file).value();
    EXPECT_EQ(view_of(copy, nobody).log, view_of(table, nobody).log);
    EXPECT_EQ(copy.conclusion(), table.conclusion());
    EXPECT_EQ(write_record_file(copy), file);
  }
};

TEST_F(RecordFileTest, AFirstVersionFileIsReadAndItsSeatsBelongToNobody) {
  const TableView view = view_of(*read(first_version_record), nobody);
  EXPECT_EQ(view.position, 3);
  EXPECT_EQ(view.seed->back(), 0x1f);
  EXPECT_EQ(view.setup.at("track"), "sand");
  EXPECT_EQ(view.seats[0], (Occupant{OccupantKind::person, nobody, "Zé"}));
  EXPECT_TRUE(view.imported);
  EXPECT_EQ(code_of(read("\xEF\xBB\xBF" + first_version_record + "\r\n")), "ok");
}

TEST_F(RecordFileTest, AWholeNumberMayBeWrittenWithAPoint) {
  std::string text = first_version_record;
  EXPECT_EQ(code_of(read(text.replace(text.find("[1]"), 3, "[1.0]"))), "ok");
}

TEST_F(RecordFileTest, ATurnHoldsNoMoreActionsThanItCouldAtATable) {
  Table table = duel("bids");
  for (int count = 0; count < Table::most_actions_a_turn; ++count) {
    play(table, 0, "1");
  }
  expect_round_trip(table);

  std::string file = write_record_file(table).value();
  const std::string action = R"({"seat":0,"action":"1"},)";
  EXPECT_THAT(read(file.insert(file.find(action), action)).error().message,
              HasSubstr("entry 301: a turn has at most 300 actions"));
}

TEST_F(RecordFileTest, ASeatLeavesOnlyOnce) {
  Table table = trio();
  ASSERT_TRUE(depart(table, caio.id, 2, Departure::resignation, now));
  play(table, 0, "3");
  play(table, 1, "3");
  std::string file = write_record_file(table).value();
  const std::string leaving = R"({"seat":2,"event":"resignation"},)";
  EXPECT_THAT(read(file.insert(file.find(leaving), leaving)).error().message,
              HasSubstr("entry 2: this seat has already left"));
}

TEST_F(RecordFileTest, AFaultIsNamedWithItsPlace) {
  EXPECT_THAT(fault_with("\"seats\":", "seats:"), HasSubstr("not JSON in UTF-8: line 4"));
  EXPECT_THAT(fault_with("tabuleiro-record", "pgn"), HasSubstr("\"format\""));
  EXPECT_THAT(fault_with("\"version\": 1", "\"version\": 3"), HasSubstr("newer Tabuleiro"));
  EXPECT_THAT(fault_with("race", "chess"), HasSubstr("chess"));
  EXPECT_THAT(fault_with("\"rules_version\": 1", "\"rules_version\": 9"), HasSubstr("version"));
  EXPECT_THAT(fault_with("sand", "ice"), HasSubstr("grass, sand"));
  EXPECT_THAT(fault_with("0a0b", "0a0g"), HasSubstr("64 hexadecimal digits"));
  EXPECT_THAT(fault_with("person", "open"), HasSubstr("seat 0: \"kind\""));
  EXPECT_THAT(fault_with("Zé", "a\\nb"), HasSubstr("seat 0: a name"));
  EXPECT_THAT(fault_with("\"level\": 3", "\"level\": 11"), HasSubstr("level"));
  EXPECT_THAT(fault_with("\"seat\": 1", "\"seat\": 0"), HasSubstr("entry 2: it is not this seat"));
  EXPECT_THAT(fault_with("\"seat\": 1", "\"seat\": -1"), HasSubstr("entry 2: there is no such"));
  EXPECT_THAT(fault_with("\"2\"", "\"0\""), HasSubstr("entry 1: \"0\" is not legal"));
  EXPECT_THAT(fault_with("resignation", "rematch"), HasSubstr("entry 3: \"event\""));
  EXPECT_THAT(fault_with("\"event\": \"resignation\"", "\"action\": \"1\""),
              HasSubstr("before the game is over"));
  EXPECT_THAT(fault_with("\"resignation\", ", "\"rules\", "), HasSubstr("must be resignation"));
  EXPECT_THAT(fault_with("[1]", "[0]"), HasSubstr("\"winners\" must be [1]"));
  EXPECT_EQ(code_of(read("[]")), "bad_record");
  EXPECT_EQ(code_of(read("")), "bad_record");
  EXPECT_EQ(code_of(read(std::string(largest_record_file + 1, ' '))), "too_large");
}

TEST_F(RecordFileTest, AGameInPlayHasNoRecord) {
  EXPECT_EQ(code_of(write_record_file(duel("bids"))), "not_over");
}

TEST_F(RecordFileTest, EveryEndingSurvivesTheRoundTrip) {
  Table drawn = duel("race");
  play(drawn, 0, "1");
  ASSERT_TRUE(say(drawn, 0, Stance::offer, OfferKind::takeback));
  ASSERT_TRUE(say(drawn, 1, Stance::accept, OfferKind::takeback));
  play(drawn, 0, "2");
  ASSERT_TRUE(say(drawn, 0, Stance::offer, OfferKind::draw));
  ASSERT_TRUE(say(drawn, 1, Stance::accept, OfferKind::draw));
  expect_round_trip(drawn);

  for (const TableSettings& settings : {TableSettings{.clock = {.turn = 1s}},
                                        {.no_show = 1s},
                                        {.tournament = "cup", .no_show = 1s}}) {
    Table late = duel("bids", settings);
    play(late, 1, "2");
    expire(late, now + 1s);
    expect_round_trip(late);
  }

  Table relay = trio({.clock = {.turn = 1s}});
  expire(relay, now + 1s);
  ASSERT_TRUE(play_plan(relay, 0, 0, {"3"}, now));
  ASSERT_TRUE(depart(relay, caio.id, 2, Departure::walkover, now));
  play(relay, 1, "3");
  expect_round_trip(relay);
}

TEST_F(RecordFileTest, StepsFollowTheLineThatWasKept) {
  Table table = open("race", {Occupant::person(ana), {}});
  ASSERT_TRUE(join(table, bia, now));
  play(table, 0, "1");
  play(table, 1, "3");
  ASSERT_TRUE(say(table, 1, Stance::offer, OfferKind::takeback));
  ASSERT_TRUE(say(table, 0, Stance::accept, OfferKind::takeback));
  play(table, 1, "1");
  ASSERT_TRUE(depart(table, ana.id, 0, Departure::resignation, now));
  for (const int step : {0, 1, 2}) {
    const TableView view = view_after(table, step).value();
    EXPECT_EQ(view.position, step);
    EXPECT_EQ(std::ssize(view.log), step);
    EXPECT_EQ(view.status, step < 2 ? TableStatus::playing : TableStatus::over);
  }
  EXPECT_EQ(code_of(view_after(table, 3)), "not_found");
}

TEST_F(RecordFileTest, StepsShowSecretsButOnlyOnceTheGameIsOver) {
  Table table = duel("bids");
  play(table, 0, "2");
  EXPECT_EQ(code_of(view_after(table, 0)), "not_over");
  EXPECT_EQ(code_of(view_after(table, 9)), "not_over");
  play(table, 1, "3");
  ASSERT_TRUE(depart(table, ana.id, 0, Departure::resignation, now));
  EXPECT_EQ(view_after(table, 1)->position, (boost::json::value{2, 0}));
  EXPECT_EQ(view_after(table, 1)->log.size(), 1U);
}

}  // namespace
}  // namespace tabuleiro::inline table
