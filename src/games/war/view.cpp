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

json::value card_json(const Figures& card) {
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
          {"projectile", melee ? json::value() : json::value(name_of(card.weapon))}};
}

json::value slot_json(const std::optional<HandPiece>& piece) {
  if (!piece) {
    return nullptr;
  }
  return {{"kind", name_of(piece->kind)}, {"cell", cell_json(piece->cell)}};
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
      json::object piece = track_json(report.timeline[pieces.size()], figures[held->kind]);
      piece["seat"] = player.side;
      piece["slot"] = slot;
      piece["kind"] = name_of(held->kind);
      piece["cell"] = cell_json(held->cell);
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
          {"offers", list_json(report.offers, name_of<Kind>)},
          {"players", list_json(report.players, settled_json)},
          {"pieces", pieces_json(report, figures)}};
}

json::array zone_json(Seat side) {
  const auto [first, last] = zone_columns(side);
  return {first, last};
}

}  // namespace

json::value view_json(const View& view) {
  const FigureTable& figures = view.shop.figures();
  json::object cards;
  for (const Kind kind : kinds) {
    cards[name_of(kind)] = card_json(figures[kind]);
  }
  const auto player_json = [&](const Player& player) {
    json::object seen = belongings_json(player);
    seen["zone"] = zone_json(player.side);
    seen["ready"] = player.ready;
    seen["live"] = view.viewer.contains(player.side);
    return seen;
  };
  const auto kinds_json = [](const std::vector<Kind>& handled) {
    return list_json(handled, name_of<Kind>);
  };
  const auto& report = view.last_battle.report;
  return {{"round", view.round},
          {"last_round", last_round},
          {"trophies_to_win", trophies_to_win},
          {"columns", board_size},
          {"rows", board_size},
          {"figures", std::move(cards)},
          {"offers", list_json(view.shop.offers, name_of<Kind>)},
          {"players", list_json(view.players, player_json)},
          {"handled", list_json(view.handled, kinds_json)},
          {"battle", report ? battle_json(*report, figures) : json::value()}};
}

}  // namespace tabuleiro::war
