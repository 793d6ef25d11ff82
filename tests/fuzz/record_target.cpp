#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "fuzz/target.hpp"
#include "games/all_games.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::fuzz {
namespace {

/// A few actions, and then seat 0 resigns.
std::string short_record(const GameKind& game, const Setup& setup) {
  const GameInfo& info = game.info();
  const std::unique_ptr<Match> match = game.start(complete_setup(info, setup).value(), {});
  boost::json::array entries;
  while (entries.size() < 4) {
    const Seat seat = match->to_act().list().front();
    const std::string action = match->legal_actions(seat).front();
    entries.push_back({{"seat", seat}, {"action", match->play(seat, action).value().action}});
  }
  entries.push_back({{"seat", 0}, {"event", "resignation"}});
  boost::json::object options;
  for (const auto& [name, value] : setup) {
    options[name] = value;
  }
  boost::json::array seats(info.seats, {{"kind", "bot"}, {"name", ""}, {"level", 3}});
  seats[0] = {{"kind", "person"}, {"name", "Ana"}};
  return serialize(boost::json::value{{"format", "tabuleiro-record"},
                                      {"version", 1},
                                      {"game", info.id},
                                      {"rules_version", info.rules_version},
                                      {"chance_version", 1},
                                      {"options", options},
                                      {"seed", std::string(2 * sizeof(Seed), '0')},
                                      {"seats", seats},
                                      {"entries", entries},
                                      {"ending", "resignation"},
                                      {"winners", boost::json::array(1, 1)}});
}

std::vector<std::string> record_seeds() {
  std::vector<std::string> seeds;
  for (const GameKind* game : games::all_games().current()) {
    seeds.push_back(short_record(*game, {}));
    for (const auto& option : game->info().options) {
      seeds.push_back(short_record(*game, {{option.name, option.values.back()}}));
    }
  }
  require(read_record_file(games::all_games(), seeds.front(), {}).has_value(),
          "the seeds are records");
  return seeds;
}

void consume_record(std::string_view text) {
  const Result<Table> table = read_record_file(games::all_games(), text, {});
  if (!table) {
    require(is_utf8(table.error().message), "a refusal can be sent");
    return;
  }
  const std::string written = write_record_file(*table).value();
  const Result<Table> again = read_record_file(games::all_games(), written, {});
  require(again && write_record_file(*again) == written, "a record survives writing");
}

}  // namespace

Target record_target() {
  return {"record", record_seeds, consume_record};
}

}  // namespace tabuleiro::fuzz
