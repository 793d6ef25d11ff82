#include <algorithm>

#include "games/war/guess.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {
namespace {

/// Far more than a match can pay out.
constexpr int most_gold = 10'000;

/// The rounds of a log whose battle has been fought.
struct FoughtRounds {
  int count = 0;
  std::size_t actions = 0;
  /// Of those actions, how many handled a piece.
  BySide<std::size_t> handled{};
};

FoughtRounds fought_rounds(const std::vector<SeatedAction>& log) {
  const std::string ready = notate_action(Action::ready());
  FoughtRounds fought;
  BySide<std::size_t> handled{};
  SeatSet waiting;
  for (std::size_t index = 0; index < log.size(); ++index) {
    if (log[index].action == ready) {
      waiting.insert(log[index].seat);
    } else if (log[index].action != notate_action(Action::reroll())) {
      ++handled[log[index].seat];
    }
    if (waiting == SeatSet{blue, red}) {
      fought = {fought.count + 1, index + 1, handled};
      waiting = {};
    }
  }
  return fought;
}

Kind read_kind(const JsonField& field, const Shop& shop) {
  const Kind kind = field.named<Kind>();
  field.expect(std::ranges::count(kinds_in(shop.figures()), kind) > 0,
               "is not a piece of these figures");
  return kind;
}

Offers read_offers(const JsonField& field, const Shop& shop) {
  Offers offers{};
  std::ranges::transform(field.items(offer_count), offers.begin(),
                         [&](const JsonField& offer) { return read_kind(offer, shop); });
  return offers;
}

Player read_player(const JsonField& field, Seat side, const Shop& shop) {
  Player player{.side = side,
                .gold = field["gold"].number(0, most_gold),
                .trophies = field["trophies"].number(0, trophies_to_win - 1)};
  const std::vector<JsonField> slots = field["hand"].items(hand_size);
  for (int slot = 0; slot < hand_size; ++slot) {
    if (slots[slot].is_null()) {
      continue;
    }
    HandPiece piece{read_kind(slots[slot]["kind"], shop)};
    if (const std::optional<JsonField> star = slots[slot].find("star")) {
      piece.star = star->flag();
      star->expect(shop.is_legends(), "needs the legends figures");
    }
    if (const std::optional<JsonField> placed = slots[slot].find("cell")) {
      const std::vector<JsonField> xy = placed->items(2);
      piece.cell = Cell{xy[0].number(0, board_size - 1), xy[1].number(0, board_size - 1)};
      placed->expect(is_in_zone(side, *piece.cell) && !player.has_piece_on(*piece.cell),
                     "is taken, or outside the zone");
    }
    player.hand[slot] = piece;
  }
  return player;
}

/// Everything public follows from the last battle, so the rules fight it again.
Rules::State after_battle(Rules::State state, const JsonField& battle, Chance& chance) {
  state.shop.offers = read_offers(battle["offers"], state.shop);
  const std::vector<JsonField> players = battle["players"].items(sides.size());
  for (const Seat side : sides) {
    state.players[side] = read_player(players[side], side, state.shop);
  }
  for (const Seat side : sides) {
    state = Rules::apply(state, side, Action::ready(), chance);
  }
  return state;
}

Rules::State opening_of_round(const Sighting& seen, const FoughtRounds& fought, Chance& chance) {
  Rules::State state = Rules::start(seen.setup, chance);
  if (fought.count > 0) {
    seen.view.expect(fought.count <= last_round, "comes after more rounds than a match has");
    state.round = fought.count;
    const std::vector<JsonField> handled = seen.view["handled"].items(sides.size());
    for (const Seat side : sides) {
      const std::vector<JsonField> pieces = handled[side].items();
      handled[side].expect(pieces.size() >= fought.handled[side], "is shorter than the log");
      for (std::size_t index = 0; index < fought.handled[side]; ++index) {
        state.handled[side].push_back(read_kind(pieces[index], state.shop));
      }
    }
    state = after_battle(std::move(state), seen.view["battle"], chance);
  }
  state.shop.offers = read_offers(seen.view["offers"], state.shop);
  for (const Seat side : seen.viewer.list()) {
    const JsonField rerolled = seen.view["players"].items(sides.size())[side]["rerolled"];
    const std::vector<JsonField> brought = rerolled.items();
    rerolled.expect(brought.size() <= most_rerolls, "has more rerolls than a round allows");
    std::ranges::transform(brought, state.reserves[side].begin(), [&](const JsonField& offers) {
      return read_offers(offers, state.shop);
    });
  }
  return state;
}

}  // namespace

Guesswork<Rules::State> Rules::imagine(const Sighting& seen, Chance& chance) {
  const FoughtRounds fought = fought_rounds(seen.log);
  Guesswork<State> guess{opening_of_round(seen, fought, chance), fought.actions};
  for (const Seat side : to_act(guess.start).list()) {
    if (!seen.viewer.contains(side)) {
      std::vector<Action> actions =
          guess_preparation(view(guess.start, Viewer{}), side, chance).plan.finish();
      // Whether it is ready is no secret, so the log has that.
      actions.pop_back();
      for (const Action& action : actions) {
        guess.actions.push_back({side, notate(action)});
      }
    }
  }
  for (const SeatedAction& logged : std::span(seen.log).subspan(fought.actions)) {
    if (seen.viewer.contains(logged.seat) || logged.action == notate(Action::ready())) {
      guess.actions.push_back(logged);
    }
  }
  return guess;
}

}  // namespace tabuleiro::war
