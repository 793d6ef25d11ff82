#include <boost/json/value.hpp>

#include "base/enum_names.hpp"
#include "games/dino/lava.hpp"
#include "games/dino/rules.hpp"

namespace tabuleiro::dino {
namespace {

namespace json = boost::json;

int number_of(Cell cell) {
  return cell.row * board_size + cell.column;
}

template <class Cells>
json::array cells_json(const Cells& cells) {
  json::array numbers;
  for (const Cell cell : cells) {
    numbers.emplace_back(number_of(cell));
  }
  return numbers;
}

template <class Enum>
json::value name_or_null(std::optional<Enum> value) {
  return value ? json::value(name_of(*value)) : json::value();
}

json::object dino_json(const Position& position, Seat seat) {
  const Dino& dino = position.dinos[seat];
  return {{"cell", number_of(dino.cell)},
          {"start", number_of(territories[seat].start)},
          {"egg", number_of(territories[seat].egg)},
          {"fort", number_of(territories[seat].fort)},
          {"points", dino.points()},
          {"box_points", dino.box_points},
          {"has_egg", dino.has_egg},
          {"has_star", dino.has_star},
          {"met_meteor", dino.met_meteor},
          {"home", is_home(position, seat)},
          {"death", name_or_null(dino.death)}};
}

json::object steps_json(const Position& position) {
  json::object steps;
  if (!position.mover) {
    return steps;
  }
  const Seat seat = *position.mover;
  for (const Action action : actions_for(position, seat)) {
    if (is_step(action)) {
      const Cell target = destination(position.dinos[seat].cell, action);
      steps[name_of(action)] =
          json::object{{"cell", number_of(target)},
                       {"fatal", name_or_null(foreseen_death(position, seat, target))}};
    }
  }
  return steps;
}

json::object events_json(const TurnEvents& events) {
  json::array eruptions;
  for (int volcano = 0; volcano < volcano_count; ++volcano) {
    if (const auto cell = events.eruptions[volcano]) {
      eruptions.emplace_back(
          json::object{{"volcano", number_of(volcanoes[volcano])}, {"cell", number_of(*cell)}});
    }
  }
  const std::vector<Seat> trapped = events.trapped.list();
  return {{"seat", events.seat},
          {"action", name_of(events.action)},
          {"from", number_of(events.from)},
          {"to", number_of(events.to)},
          {"points", events.points},
          {"surprise", name_or_null(events.surprise)},
          {"sent_to", events.sent_to ? json::value(number_of(*events.sent_to)) : json::value()},
          {"spent_star", events.spent_star},
          {"eruptions", std::move(eruptions)},
          {"trapped", json::array(trapped.begin(), trapped.end())}};
}

}  // namespace

json::value Rules::to_json(const View& view) {
  const Position& position = view.position;
  json::array dinos;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    dinos.emplace_back(dino_json(position, seat));
  }
  json::array trails;
  for (const Trail& trail : position.trails) {
    trails.emplace_back(cells_json(trail.cells()));
  }
  return json::object{{"size", board_size},
                      {"round", position.round},
                      {"last_round", last_round},
                      {"egg_value", egg_value(position.round)},
                      {"dinos", std::move(dinos)},
                      {"trails", std::move(trails)},
                      {"craters", cells_json(position.craters)},
                      {"boxes", cells_json(position.boxes)},
                      {"steps", steps_json(position)},
                      {"last", view.last ? json::value(events_json(*view.last)) : json::value()}};
}

}  // namespace tabuleiro::dino
