#include "games/war/view.hpp"

#include <boost/json/value.hpp>

#include "base/enum_names.hpp"

namespace tabuleiro::war {
namespace {

namespace json = boost::json;

template <class Items, class Convert>
json::array list_json(const Items& items, Convert convert) {
  json::array list;
  list.reserve(std::size(items));
  for (const auto& item : items) {
    list.emplace_back(convert(item));
  }
  return list;
}

json::array triple_json(int first, int second, int third) {
  return {first, second, third};
}

json::value cell_json(std::optional<Cell> cell) {
  return cell ? json::value(json::array{cell->x, cell->y}) : json::value();
}

json::object card_json(const Figures& card) {
  const auto from_tenths = [](int tenths) { return tenths / 10.0; };
  const bool melee = card.weapon == Weapon::melee;
  return {{"life", card.life},
          {"endurance", from_tenths(card.endurance)},
          {"damage", card.damage},
          {"range", card.range},
          {"speed", from_tenths(card.speed)},
          {"attack_speed", from_tenths(card.attack_speed)},
          {"price", card.price},
          {"sale", card.sale},
          {"bounty", card.bounty},
          {"attack_ticks", card.attack_ticks()},
          {"step_ticks", card.step_ticks()},
          {"projectile", melee ? json::value() : json::value(name_of(card.weapon))},
          {"ability", card.ability == Ability::none ? json::value() : name_of(card.ability)},
          {"power", card.power}};
}

json::object cards_json(const Shop& shop) {
  json::object cards;
  for (const Kind kind : kinds_in(shop.figures())) {
    json::object card = card_json(shop.figures()[kind]);
    if (shop.is_legends()) {
      card["starred"] = card_json(shop.figures()[kind].starred());
    }
    cards[name_of(kind)] = std::move(card);
  }
  return cards;
}

json::array offers_json(const Offers& offers) {
  return list_json(offers, name_of<Kind>);
}

json::value slot_json(const std::optional<HandPiece>& piece) {
  if (!piece) {
    return nullptr;
  }
  json::object slot{{"kind", name_of(piece->kind)}, {"cell", cell_json(piece->cell)}};
  if (piece->star) {
    slot["star"] = true;
  }
  return slot;
}

json::object feat_json(const Track::Feat& feat) {
  return {{"start", feat.start},
          {"end", feat.end},
          {"targets", json::array(feat.targets.begin(), feat.targets.end())},
          {"cell", cell_json(feat.cell)}};
}

json::object belongings_json(const Player& player) {
  return {{"gold", player.gold},
          {"trophies", player.trophies},
          {"hand", list_json(player.hand, slot_json)}};
}

json::object track_json(const Track& track, const Figures& card) {
  json::object piece;
  piece["life"] = card.full_life();
  piece["steps"] = list_json(track.steps, [](const Track::Step& step) {
    return triple_json(step.start, step.to.x, step.to.y);
  });
  piece["attacks"] = list_json(track.attacks, [](const Track::Attacks& run) {
    return triple_json(run.start, run.end, run.target);
  });
  piece["shots"] = list_json(track.shots, [](const Track::Shot& shot) {
    return triple_json(shot.launch, shot.landing, shot.target);
  });
  piece["hits"] = list_json(track.hits, [](const Track::Hit& hit) {
    return json::array{hit.tick, hit.life_left};
  });
  piece["feats"] = list_json(track.feats, feat_json);
  piece["dealt"] = track.dealt;
  piece["taken"] = track.taken;
  piece["healed"] = track.healed;
  piece["fall"] =
      track.fall ? json::value{{"tick", *track.fall}, {"bounty", card.bounty}} : json::value();
  return piece;
}

json::array pieces_json(const BattleReport& report, const FigureTable& figures) {
  json::array pieces;
  for (const Player& player : report.players) {
    for (int slot = 0; slot < hand_size; ++slot) {
      const std::optional<HandPiece>& held = player.hand[slot];
      if (!held || !held->cell) {
        continue;
      }
      json::object piece =
          track_json(report.timeline[pieces.size()], figures[held->kind].with_star(held->star));
      piece["seat"] = player.side;
      piece["slot"] = slot;
      piece["kind"] = name_of(held->kind);
      piece["cell"] = cell_json(held->cell);
      if (held->star) {
        piece["star"] = true;
      }
      pieces.emplace_back(std::move(piece));
    }
  }
  return pieces;
}

json::value battle_json(const BattleReport& report, const FigureTable& figures) {
  const BattleResult& result = report.result;
  const auto settled_json = [&](const Player& player) {
    json::object settled = belongings_json(player);
    settled["bounty"] = result.bounty[player.side];
    settled["income"] = report.income[player.side];
    return settled;
  };
  return {{"round", report.round},
          {"ticks_per_second", ticks_per_second},
          {"last_tick", result.last_tick},
          {"winner", result.winner ? json::value(*result.winner) : json::value()},
          {"timed_out", result.timed_out()},
          {"offers", offers_json(report.offers)},
          {"players", list_json(report.players, settled_json)},
          {"pieces", pieces_json(report, figures)}};
}

json::array zone_json(Seat side) {
  const auto [first, last] = zone_columns(side);
  return {first, last};
}

json::object player_json(const View& view, const Player& player) {
  const bool live = view.viewer.contains(player.side);
  json::object seen = belongings_json(player);
  seen["zone"] = zone_json(player.side);
  seen["ready"] = player.ready;
  seen["live"] = live;
  seen["offers"] = offers_json(view.shop_of(player.side).offers);
  seen["rerolled"] = list_json(view.rerolled[player.side], offers_json);
  seen["merges"] = list_json(live ? player.legal_merges(view.shop) : std::vector<Action>{},
                             [](const Action& merge) {
                               return json::array{merge.index, merge.other};
                             });
  return seen;
}

}  // namespace

json::value view_json(const View& view) {
  const FigureTable& figures = view.shop.figures();
  const Income income = view.shop.income();
  const json::value reroll{{"price", reroll_price}, {"most", most_rerolls}};
  const auto seen_json = [&](const Player& player) { return player_json(view, player); };
  const auto kinds_json = [](const std::vector<Kind>& handled) {
    return list_json(handled, name_of<Kind>);
  };
  const auto& report = view.last_battle.report;
  return {{"round", view.round},
          {"last_round", last_round},
          {"trophies_to_win", trophies_to_win},
          {"columns", board_size},
          {"rows", board_size},
          {"figures", cards_json(view.shop)},
          {"offers", offers_json(view.shop.offers)},
          {"reroll", view.shop.is_legends() ? reroll : json::value()},
          {"income", {{"win", income.win}, {"draw", income.draw}, {"loss", income.loss}}},
          {"players", list_json(view.players, seen_json)},
          {"handled", list_json(view.handled, kinds_json)},
          {"battle", report ? battle_json(*report, figures) : json::value()}};
}

}  // namespace tabuleiro::war
