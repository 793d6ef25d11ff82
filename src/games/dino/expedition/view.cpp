#include "base/enum_names.hpp"
#include "games/dino/expedition/lava.hpp"
#include "games/dino/expedition/rules.hpp"
#include "games/dino/writing.hpp"

namespace tabuleiro::dino::expedition {

namespace {

namespace json = boost::json;

json::value bump_json(const std::optional<Bump>& bump) {
  if (!bump) {
    return nullptr;
  }
  return json::object{
      {"seat", bump->seat}, {"from", number_of(bump->from)}, {"to", number_of(bump->to)}};
}

json::object offers_json(const Position& position) {
  json::object steps;
  if (!position.mover) {
    return steps;
  }
  const Seat seat = *position.mover;
  const Cell from = position.dinos[seat].cell;
  const CellSet due = cracks_due(position, position.round);
  for (const Action action : actions_for(position, seat)) {
    if (is_step(action)) {
      const Cell target = destination(from, action);
      const std::optional<Bump> bump = bump_at(position, seat, target);
      const bool burns = bump ? due.contains(from) : (position.lava | due).contains(target);
      steps[name_of(action)] = json::object{{"cell", number_of(target)},
                                            {"fatal", nullptr},
                                            {"burns", burns},
                                            {"bump", bump_json(bump)}};
    }
  }
  return steps;
}

json::object turn_json(const Events& events, const Island& island) {
  json::array caught;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    if (events.caught[seat] != Burn::none) {
      caught.emplace_back(
          json::object{{"seat", seat}, {"spent_star", events.caught[seat] == Burn::spent_star}});
    }
  }
  json::object turn = events_json(events, island.volcanoes);
  turn["ate_fruit"] = events.ate_fruit;
  turn["entered_lava"] = events.entered_lava;
  turn["bump"] = bump_json(events.bump);
  turn["caught"] = std::move(caught);
  return turn;
}

json::object extras_json(const Position& position) {
  json::array cracks;
  for (const Crack& crack : cracks_of(position)) {
    for (Seat seat = 0; seat < dino_count; ++seat) {
      cracks.emplace_back(json::object{{"cell", number_of(turned(crack.cell, seat))},
                                       {"volcano", number_of(position.island.volcanoes[seat])},
                                       {"round", crack.round}});
    }
  }
  return {{"fruit", cells_json(position.fruit)},
          {"cracks", std::move(cracks)},
          {"beach", cells_json(beach)},
          {"points", json::object{{"fruit", fruit_points},
                                  {"bump", bump_points},
                                  {"burn", burn_points},
                                  {"round", round_points}}}};
}

}  // namespace

json::value view_json(const View& view) {
  const Position& position = view.position;
  json::array dinos;
  json::array trails;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    dinos.emplace_back(dino_json(position.dinos[seat], position.island.territories[seat]));
    json::array trail;
    for (const Cell cell : flowed(position)) {
      trail.emplace_back(number_of(turned(cell, seat)));
    }
    trails.emplace_back(std::move(trail));
  }
  return json::object{
      {"size", board_size},
      {"round", position.round},
      {"last_round", last_round},
      {"egg_value", egg_value(position.round)},
      {"dinos", std::move(dinos)},
      {"trails", std::move(trails)},
      {"craters", cells_json(position.island.craters)},
      {"boxes", cells_json(position.boxes)},
      {"steps", offers_json(position)},
      {"last", view.last ? json::value(turn_json(*view.last, position.island)) : json::value()},
      {"expedition", extras_json(position)}};
}

std::string picture_of(const Position& position) {
  std::vector<Mark> marks{{'^', "volcano", twins(position.island.volcanoes[red])},
                          {'~', "lava", position.lava},
                          {'!', "lava after this round", cracks_due(position, position.round)},
                          {'#', "crater", position.island.craters},
                          {'?', "box", position.boxes},
                          {'*', "fruit", position.fruit},
                          {':', "crack", cracks_due(position, last_round)},
                          {'F', "fort", twins(red_fort)}};
  // Unlike the classic island's, an egg's place does not tell whose it is.
  constexpr std::array<std::string_view, dino_count> eggs{"egg of 0", "egg of 1", "egg of 2",
                                                          "egg of 3"};
  for (Seat seat = 0; seat < dino_count; ++seat) {
    if (!position.dinos[seat].has_egg) {
      marks.push_back(
          {static_cast<char>('a' + seat), eggs[seat], {position.island.territories[seat].egg}});
    }
  }
  return draw_board(position.dinos, position.round, marks);
}

}  // namespace tabuleiro::dino::expedition
