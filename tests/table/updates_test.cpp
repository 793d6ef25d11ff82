#include "table/updates.hpp"

#include <random>

#include <boost/algorithm/string/split.hpp>
#include <boost/json.hpp>

#include "bare_table.hpp"
#include "games/all_games.hpp"
#include "table/json.hpp"

namespace tabuleiro {
namespace {

namespace json = boost::json;
using namespace std::chrono_literals;

/// A client, written from docs/programmers/api.md.
class AmendingClient {
public:
  void read(const std::string& text) {
    const json::value message = json::parse(text);
    if (message.at("type") == "table") {
      table = message.at("table");
      return;
    }
    amend(table, message.at("table"));
    if (json::value* targets = table.at("view").as_object().if_contains("targets")) {
      expand(*targets);
    }
  }

  json::value table;

private:
  static void amend(json::value& old, const json::value& change) {
    if (!change.is_object() || change.get_object().contains("=")) {
      old = change.is_object() ? change.at("=") : change;
      return;
    }
    for (const auto& field : change.get_object()) {
      if (old.is_object()) {
        amend(old.get_object()[field.key()], field.value());
        continue;
      }
      std::vector<std::string> places;
      boost::split(places, std::string(field.key()), [](char letter) { return letter == ','; });
      for (const std::string& place : places) {
        json::array& list = old.as_array();
        amend(std::stoul(place) == list.size() ? list.emplace_back(nullptr)
                                               : list.at(std::stoul(place)),
              field.value());
      }
    }
  }

  void expand(json::value& targets) {
    if (targets.is_array()) {
      const int columns = table.at_pointer("/view/columns").to_number<int>();
      json::object named;
      for (const json::value& each : targets.get_array()) {
        const int cell = each.to_number<int>();
        named[static_cast<char>('a' + cell % columns) + std::to_string(1 + cell / columns)] = cell;
      }
      targets = named;
    }
    for (json::value& own : table.at("mine").as_array()) {
      if (json::value& legal = own.at("legal"); legal == "targets") {
        legal.emplace_array();
        for (const auto& target : targets.as_object()) {
          legal.get_array().emplace_back(target.key());
        }
      }
    }
  }
};

struct Follower {
  UserId user;
  TableUpdates updates;
  AmendingClient client;
};

/// Games of random actions between people, each followed by them and by a spectator.
class UpdatesTest : public BareTableTest {
protected:
  Table start(const std::string& game, unsigned seed, const ClockRule& clock) {
    dice.seed(seed);
    followers = {{nobody}};
    TableRequest request{.game = game, .settings = {.clock = clock}};
    const int seats = games::all_games().find(game, 1).value()->info().seats;
    for (UserId user = 1; user <= seats; ++user) {
      request.seats.push_back(Occupant::person({user, R"(A "quoted", [odd] {name}\)"}));
      followers.push_back({user});
    }
    const TableIdentity identity{"first", {static_cast<std::uint8_t>(seed)}};
    return Table::replay(games::all_games(),
                         new_record(games::all_games(), request, now, identity).value())
        .value();
  }

  template <class List>
  auto any_of(const List& list) {
    return list[dice() % list.size()];
  }

  void play_any(Table& table) {
    const Seat seat = any_of(table.to_act().list());
    const std::vector<std::string> legal = table.history().match().legal_actions(seat);
    const bool ends_turn = dice() % 6 == 0 && std::ranges::count(legal, "ready") > 0;
    now += std::chrono::milliseconds(dice() % 3000);
    play(table, seat, ends_turn ? "ready" : any_of(legal));
  }

  /// Returns the length of the longest message.
  std::size_t tell_everyone(const Table& table) {
    std::size_t longest = 0;
    for (Follower& follower : followers) {
      const TableView view = view_of(table, follower.user, now);
      const std::string message = follower.updates.next(view);
      follower.client.read(message);
      EXPECT_EQ(follower.client.table, json::parse(json_text(view))) << message;
      longest = std::max(longest, message.size());
    }
    return longest;
  }

  /// Returns whether a move was taken back.
  bool negotiate(Table& table) {
    const Seat seat = static_cast<Seat>(dice() % table.record().seats.size());
    const OfferKind kind = dice() % 3 == 0 ? OfferKind::draw : OfferKind::takeback;
    const std::size_t moves = table.history().steps().size();
    std::ignore = say(table, seat, Stance::offer, kind);
    for (Seat other = 0; other < std::ssize(table.record().seats); ++other) {
      tell_everyone(table);
      if (other != seat) {
        std::ignore =
            say(table, other, kind == OfferKind::draw ? Stance::decline : Stance::accept, kind);
      }
    }
    return table.history().steps().size() < moves;
  }

  std::mt19937 dice;
  std::vector<Follower> followers;
};

class UpdatesOfEachGameTest : public UpdatesTest,
                              public testing::WithParamInterface<std::string> {};

TEST_P(UpdatesOfEachGameTest, TheAmendedCopyIsTheWholeViewOfEveryViewer) {
  constexpr int least_actions = 150;
  int actions = 0;
  int takebacks = 0;
  bool is_hidden_or_random = false;
  for (unsigned seed = 0; (seed < 2 || actions < least_actions) && !HasFailure(); ++seed) {
    Table table = start(GetParam(), seed, seed % 2 == 0 ? ClockRule{} : ClockRule{3600s, 5s});
    is_hidden_or_random = table.info().hidden || table.info().chance;
    for (int played = 0; table.status() != TableStatus::over && !HasFailure();
         ++played, ++actions) {
      if (played == least_actions / 2) {
        depart(table, 1, 0, Departure::resignation, now).value();
        break;
      }
      if (dice() % 10 == 0) {
        followers[dice() % followers.size()].updates = {};
      }
      // A watcher may be told of several changes at once.
      if (dice() % 5 != 0) {
        tell_everyone(table);
      }
      takebacks += static_cast<int>(dice() % 8 == 0 && negotiate(table));
      play_any(table);
    }
    tell_everyone(table);
  }
  EXPECT_TRUE(takebacks > 0 || is_hidden_or_random);
}

INSTANTIATE_TEST_SUITE_P(, UpdatesOfEachGameTest, testing::ValuesIn(games::all_game_ids()),
                         [](const auto& game) { return game.param; });

TEST_F(UpdatesTest, AMoveInReversiIsAtMost400BytesBeforeTheResultAndTheSeed) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    Table table = start("reversi", seed, seed % 2 == 0 ? ClockRule{} : ClockRule{600s, 5s});
    tell_everyone(table);
    while (table.status() != TableStatus::over) {
      play_any(table);
      const std::size_t most = table.status() == TableStatus::over ? 500 : 400;
      EXPECT_LE(tell_everyone(table), most)
          << "game " << seed << ", move " << table.history().steps().size();
    }
  }
}

}  // namespace
}  // namespace tabuleiro
