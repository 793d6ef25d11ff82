#include "games/dino/rules.hpp"

#include <boost/json/value.hpp>

#include "base/enum_names.hpp"

namespace tabuleiro::dino {

namespace {

bool is_expedition(const Setup& setup) {
  const auto map = setup.find("map");
  return map != setup.end() && map->second == name_of(Map::expedition);
}

}  // namespace

const GameInfo& Rules::info() {
  static const GameInfo info{
      .id = "dino",
      .seats = dino_count,
      .chance = true,
      .hidden = true,
      .leaver = Leaver::replaced_by_bot,
      .notation = "one of n, ne, e, se, s, sw, w, nw, capture and wait",
      .options = {{"map", {name_of(Map::classic), name_of(Map::expedition)}}},
      .level_marks = {800, 1143, 1304, 1386, 1472, 1529, 1544, 1544, 1544, 1544, 1544},
      .variants = {{"map",
                    name_of(Map::expedition),
                    {800, 928, 1012, 1064, 1101, 1152, 1216, 1266, 1311, 1353, 1389}}}};
  return info;
}

Rules::State Rules::start(const Setup& setup, Chance& chance) {
  return is_expedition(setup) ? State(expedition::start(chance)) : State(classic::start(chance));
}

SeatSet Rules::to_act(const State& state) {
  const auto mover = std::visit([](const auto& game) { return game.position.mover; }, state);
  return mover ? SeatSet{*mover} : SeatSet{};
}

std::vector<Action> Rules::legal_actions(const State& state, Seat seat) {
  return std::visit([seat](const auto& game) { return actions_for(game.position, seat); }, state);
}

Rules::State Rules::apply(const State& state, Seat /*seat*/, Action action, Chance& chance) {
  State next = state;
  std::visit(
      [&](auto& game) { game.last = take_turn(game.position, action, game.contents, chance); },
      next);
  return next;
}

Disclosure Rules::disclosure(const State& after, Action /*action*/) {
  const auto opened_box = [](const auto& game) { return game.last && game.last->surprise; };
  return std::visit(opened_box, after) ? Disclosure::revealing : Disclosure::open;
}

Rules::View Rules::view(const State& state, Viewer /*viewer*/) {
  const auto public_part = []<class Played>(const Played& game) {
    return View(typename Played::View{game.position, game.last});
  };
  return std::visit(public_part, state);
}

boost::json::value Rules::to_json(const View& view) {
  return std::visit([](const auto& seen) { return view_json(seen); }, view);
}

std::string Rules::picture(const View& view) {
  return std::visit([](const auto& seen) { return picture_of(seen.position); }, view);
}

Guesswork<Rules::State> Rules::imagine(const Sighting& seen, Chance& chance) {
  return {is_expedition(seen.setup) ? State(expedition::imagine(seen, chance))
                                    : State(classic::imagine(seen, chance)),
          seen.log.size()};
}

std::vector<int> Rules::scores(const State& state) {
  const auto dinos = std::visit([](const auto& game) { return game.position.dinos; }, state);
  std::vector<int> points;
  points.reserve(dinos.size());
  for (const Dino& dino : dinos) {
    points.push_back(dino.points());
  }
  return points;
}

std::optional<Outcome> Rules::outcome(const State& state) {
  if (!to_act(state).empty()) {
    return std::nullopt;
  }
  return Outcome{
      std::visit([](const auto& game) { return leaders_at_home(game.position); }, state)};
}

std::optional<Action> Rules::parse(std::string_view text) {
  const auto action = enum_named<Action>(std::string(text));
  // The look-up stops at a NUL, and so would accept "n\0junk".
  return action && notate(*action) == text ? action : std::nullopt;
}

std::string Rules::notate(Action action) {
  return name_of(action);
}

}  // namespace tabuleiro::dino
