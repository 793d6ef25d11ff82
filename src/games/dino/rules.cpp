#include "games/dino/rules.hpp"

#include "base/enum_names.hpp"

namespace tabuleiro::dino {

const GameInfo& Rules::info() {
  static const GameInfo info{
      .id = "dino",
      .seats = dino_count,
      .chance = true,
      .hidden = true,
      .leaver = Leaver::replaced_by_bot,
      .notation = "one of n, ne, e, se, s, sw, w, nw, capture and wait",
      .level_marks = {800, 1143, 1304, 1386, 1472, 1529, 1544, 1544, 1544, 1544, 1544}};
  return info;
}

Rules::State Rules::start(const Setup& /*setup*/, Chance& chance) {
  return {.position = opening_position(), .contents = BoxContents::fill(chance)};
}

SeatSet Rules::to_act(const State& state) {
  return state.position.mover ? SeatSet{*state.position.mover} : SeatSet{};
}

std::vector<Action> Rules::legal_actions(const State& state, Seat seat) {
  return actions_for(state.position, seat);
}

Rules::State Rules::apply(const State& state, Seat /*seat*/, Action action, Chance& chance) {
  State next = state;
  next.last = take_turn(next.position, action, next.contents, chance);
  return next;
}

Disclosure Rules::disclosure(const State& after, Action /*action*/) {
  return after.last && after.last->surprise ? Disclosure::revealing : Disclosure::open;
}

View Rules::view(const State& state, Viewer /*viewer*/) {
  return {.position = state.position, .last = state.last};
}

std::vector<int> Rules::scores(const State& state) {
  std::vector<int> points;
  points.reserve(state.position.dinos.size());
  for (const Dino& dino : state.position.dinos) {
    points.push_back(dino.points());
  }
  return points;
}

std::optional<Outcome> Rules::outcome(const State& state) {
  if (state.position.mover) {
    return std::nullopt;
  }
  return Outcome{.winners = leaders_at_home(state.position)};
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
