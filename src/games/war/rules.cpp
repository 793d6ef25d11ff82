#include "games/war/rules.hpp"

#include <boost/json/value.hpp>

#include "base/enum_names.hpp"
#include "games/war/plan.hpp"

namespace tabuleiro::war {
namespace {

using State = Rules::State;

Offers draw_classic_offers(Chance& chance) {
  constexpr std::array by_draw{Kind::archer, Kind::knight, Kind::orc, Kind::wizard};
  Offers offers{};
  for (Kind& offer : offers) {
    offer = chance.pick(by_draw);
  }
  return offers;
}

Offers draw_different_offers(Chance& chance) {
  std::vector<Kind> left(kinds.begin(), kinds.end());
  Offers offers{};
  for (Kind& offer : offers) {
    offer = chance.pick(left);
    std::erase(left, offer);
  }
  return offers;
}

void stock_shop(State& state, Chance& chance) {
  if (!state.shop.is_legends()) {
    state.shop.offers = draw_classic_offers(chance);
    return;
  }
  state.shop.offers = draw_different_offers(chance);
  for (auto& reserve : state.reserves) {
    for (Offers& offers : reserve) {
      offers = draw_different_offers(chance);
    }
  }
}

BattleReport fight_round(const State& state) {
  BattleReport report{.round = state.round, .offers = state.shop.offers, .players = state.players};
  const Armies armies{state.players[blue].army(), state.players[red].army()};
  report.result = fight(state.shop.figures(), armies, &report.timeline);
  return report;
}

/// `player` must still have its pieces on the board.
int income_of(const Player& player, const BattleResult& result, const Shop& shop) {
  const Income income = shop.income();
  if (!result.winner) {
    return income.draw;
  }
  // A lone piece gives away one bounty, so the loser's extra gold would pay for throwing a round.
  const bool held_back = shop.is_legends() && player.army().size() < 2;
  return result.winner == player.side || held_back ? income.win : income.loss;
}

void clear_board(Player& player) {
  for (auto& piece : player.hand) {
    if (piece) {
      piece->cell.reset();
    }
  }
  player.ready = false;
  player.rerolls = 0;
}

void settle(State& state, BattleReport report) {
  const BattleResult& result = report.result;
  const bool match_won =
      result.winner && ++state.players[*result.winner].trophies == trophies_to_win;
  state.over = match_won || state.round == last_round;
  for (Player& player : state.players) {
    report.income[player.side] = state.over ? 0 : income_of(player, result, state.shop);
    player.gold += result.bounty[player.side] + report.income[player.side];
    clear_board(player);
    state.handled_revealed[player.side] = state.handled[player.side].size();
  }
  state.revealed = state.players;
  state.last_battle = {std::make_shared<const BattleReport>(std::move(report))};
}

}  // namespace

const GameInfo& Rules::info() {
  static const GameInfo info{
      .id = "war",
      .chance = true,
      .hidden = true,
      .simultaneous = true,
      .notation =
          "buy OFFER, sell SLOT, place SLOT X Y, withdraw SLOT or ready, "
          "with OFFER from 0 to 2, SLOT from 0 to 7, and X and Y from 0 to 9; "
          "the legends figures add reroll and merge SLOT SLOT",
      .options = {{"figures",
                   {name_of(FigureSet::classic), name_of(FigureSet::balanced),
                    name_of(FigureSet::legends)}}},
      .level_marks = {800, 1498, 1597, 1810, 1944, 2080, 2229, 2363, 2497, 2883, 2883},
      .variants = {{"figures",
                    name_of(FigureSet::legends),
                    {800, 1720, 1769, 1871, 1973, 2042, 2112, 2181, 2251, 2281, 2311}}}};
  return info;
}

State Rules::start(const Setup& setup, Chance& chance) {
  State state{.shop = {*enum_named<FigureSet>(setup.at("figures"))}};
  stock_shop(state, chance);
  return state;
}

SeatSet Rules::to_act(const State& state) {
  SeatSet preparing;
  for (const Player& player : state.players) {
    if (!state.over && !player.ready) {
      preparing.insert(player.side);
    }
  }
  return preparing;
}

std::vector<Action> Rules::legal_actions(const State& state, Seat seat) {
  return state.players[seat].legal_actions(state.shop_of(seat));
}

State Rules::apply(const State& state, Seat seat, const Action& action, Chance& chance) {
  State next = state;
  const Shop shop = state.shop_of(seat);
  if (action.verb == Verb::buy) {
    next.handled[seat].push_back(shop.offers[action.index]);
  } else if (action.handles_a_piece()) {
    next.handled[seat].push_back(state.players[seat].hand[action.index]->kind);
  }
  next.players[seat].perform(action, shop);
  if (next.players[blue].ready && next.players[red].ready) {
    settle(next, fight_round(next));
    if (!next.over) {
      ++next.round;
      stock_shop(next, chance);
    }
  }
  return next;
}

Disclosure Rules::disclosure(const State& after, const Action& action) {
  if (action.verb != Verb::ready) {
    return Disclosure::secret;
  }
  const bool awaits_opponent = after.players[blue].ready || after.players[red].ready;
  return awaits_opponent ? Disclosure::open : Disclosure::revealing;
}

int Rules::playback_ms(const State& after, const Action& action) {
  constexpr int result_shown_ms = 3000;
  if (disclosure(after, action) != Disclosure::revealing) {
    return 0;
  }
  return after.last_battle.report->result.last_tick * 1000 / ticks_per_second + result_shown_ms;
}

std::vector<Action> Rules::overtime_actions(const State& state, Seat seat) {
  const Player& player = state.players[seat];
  if (player.may(Action::ready(), state.shop_of(seat))) {
    return {Action::ready()};
  }
  Plan plan(player, state.shop_of(seat));
  // Nobody may be ready with an empty hand and the gold to fill it.
  if (player.hand == Hand{}) {
    buy_default_hand(plan);
  }
  place_in_ranks(plan);
  return plan.finish();
}

View Rules::view(const State& state, Viewer viewer) {
  View view{state.round, state.shop, state.revealed, viewer, state.last_battle, state.handled};
  for (const Seat side : sides) {
    if (viewer.contains(side)) {
      view.players[side] = state.players[side];
      const auto seen = std::span(state.reserves[side]).first(state.players[side].rerolls);
      view.rerolled[side].assign(seen.begin(), seen.end());
    } else {
      view.handled[side].resize(state.handled_revealed[side]);
    }
    view.players[side].ready = state.players[side].ready;
  }
  return view;
}

boost::json::value Rules::to_json(const View& view) {
  return view_json(view);
}

std::vector<int> Rules::scores(const State& state) {
  return {state.players[blue].trophies, state.players[red].trophies};
}

std::optional<Outcome> Rules::outcome(const State& state) {
  if (!state.over) {
    return std::nullopt;
  }
  const int lead = state.players[blue].trophies - state.players[red].trophies;
  return lead == 0 ? Outcome{} : Outcome{.winners = {lead > 0 ? blue : red}};
}

}  // namespace tabuleiro::war
