#include <boost/json/value.hpp>

#include "base/enum_names.hpp"
#include "games/dino/classic/lava.hpp"
#include "games/dino/classic/rules.hpp"
#include "games/dino/writing.hpp"

namespace tabuleiro::dino::classic {
namespace {

namespace json = boost::json;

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
                       {"fatal", death_json(foreseen_death(position, seat, target))}};
    }
  }
  return steps;
}

}  // namespace

json::value view_json(const View& view) {
  const Position& position = view.position;
  json::array dinos;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    dinos.emplace_back(dino_json(position.dinos[seat], territories[seat]));
  }
  json::array trails;
  for (const Trail& trail : position.trails) {
    trails.emplace_back(cells_json(trail.cells()));
  }
  return json::object{
      {"size", board_size},
      {"round", position.round},
      {"last_round", last_round},
      {"egg_value", egg_value(position.round)},
      {"dinos", std::move(dinos)},
      {"trails", std::move(trails)},
      {"craters", cells_json(position.craters)},
      {"boxes", cells_json(position.boxes)},
      {"steps", steps_json(position)},
      {"last", view.last ? json::value(events_json(*view.last, volcano_cells)) : json::value()}};
}

std::string picture_of(const Position& position) {
  const std::array<Mark, 6> marks{{{'^', "volcano", volcanoes},
                                   {'~', "lava", position.lava},
                                   {'#', "crater", position.craters},
                                   {'?', "box", position.boxes},
                                   {'e', "egg", uncollected_eggs(position)},
                                   {'F', "fort", forts}}};
  return draw_board(position.dinos, position.round, marks);
}

}  // namespace tabuleiro::dino::classic
