#include "games/war/daily.hpp"

#include <algorithm>
#include <limits>

#include "base/enum_names.hpp"
#include "games/war/formation.hpp"
#include "games/war/rules.hpp"
#include "games/war/simulator.hpp"

namespace tabuleiro::war {
namespace {

const FigureTable& daily_figures() {
  return figures_of(FigureSet::legends);
}

int gold_for(const Army& army) {
  return price_of(army, daily_figures());
}

/// Climbs from random armies that cost less than the cheapest winner so far, until one wins too.
class ParSearch {
public:
  ParSearch(Army enemy, Chance& chance) : enemy_(std::move(enemy)), chance_(chance) {}

  /// Empty if none of the armies won.
  Army cheapest_winner(int battles, const std::stop_token& stop) {
    for (int fought = 0; fought < battles && !stop.stop_requested(); ++fought) {
      const bool starts_afresh = climber_.empty() || stale_ > patience;
      if (starts_afresh) {
        lead_ = no_lead;
      }
      judge(affordable(starts_afresh ? fresh_army() : changed(climber_)));
    }
    return winner_;
  }

private:
  /// A climb ends after so many battles that gain nothing.
  static constexpr int patience = 250;
  static constexpr int no_lead = std::numeric_limits<int>::min();

  Army fresh_army() {
    return line_up(random_pieces(hand_size, daily_figures(), chance_), blue, daily_figures(),
                   chance_);
  }

  Army changed(Army army) {
    Placement& piece = army[chance_.below(static_cast<int>(army.size()))];
    const Placement recruit{chance_.pick(kinds), random_cell(blue, chance_)};
    const int change = chance_.below(8);
    if (change < 2) {
      piece.kind = recruit.kind;
    } else if (change == 2) {
      piece.star = !piece.star;
    } else if (change == 3 && check_room(army, blue, recruit.cell)) {
      army.push_back(recruit);
    } else {
      move_one_piece(army, blue, chance_);
    }
    return army;
  }

  Army affordable(Army army) {
    while (!winner_.empty() && gold_for(army) >= gold_for(winner_)) {
      army.erase(army.begin() + chance_.below(static_cast<int>(army.size())));
    }
    return army;
  }

  void judge(Army army) {
    const BattleResult result = fight(daily_figures(), {army, enemy_});
    const int lead = result.life[blue] - result.life[red];
    stale_ = lead > lead_ ? 0 : stale_ + 1;
    if (result.winner == blue) {
      winner_ = army;
      climber_ = affordable(std::move(army));
      lead_ = no_lead;
    } else if (lead >= lead_) {
      climber_ = std::move(army);
      lead_ = lead;
    }
  }

  Army enemy_;
  Chance& chance_;
  Army winner_;
  Army climber_;
  /// The climber's life less the enemy's, when their battle ended.
  int lead_ = no_lead;
  int stale_ = 0;
};

Result<Armies> read_daily_armies(const DailyDeal& dealt, std::span<const std::string> actions) {
  std::string text;
  for (const std::string& action : actions) {
    if (action.find('/') != std::string::npos) {
      return refuse(codes::bad_notation, "an action is one of blue's pieces, such as K24 or A*04");
    }
    text += action + ' ';
  }
  return parse_battle(text + '/' + dealt.setting, daily_figures());
}

View view_of_armies(const Armies& armies) {
  View view{.shop = {FigureSet::legends}, .viewer = {blue, red}};
  for (const Seat side : sides) {
    view.players[side] = {.side = side, .gold = 0};
    std::ranges::transform(armies[side], view.players[side].hand.begin(), [](const auto& piece) {
      return HandPiece{piece.kind, piece.cell, piece.star};
    });
  }
  return view;
}

}  // namespace

DailyTerms DailyArmy::terms() const {
  return {Rules::info(), {{"figures", name_of(FigureSet::legends)}}, true};
}

DailyDeal DailyArmy::deal(const Seed& seed, const std::stop_token& stop) const {
  constexpr int fewest_pieces = 5;
  Chance chance(seed);
  Army enemy;
  Army winner;
  while (winner.empty() && !stop.stop_requested()) {
    const int count = fewest_pieces + chance.below(3);
    enemy = line_up(random_pieces(count, daily_figures(), chance), red, daily_figures(), chance);
    winner = ParSearch(enemy, chance).cheapest_winner(battles_, stop);
  }
  DailyDeal dealt{notate_army(enemy), seed, gold_for(winner)};
  for (const Placement& piece : winner) {
    dealt.proof.push_back(notate_army({piece}));
  }
  return dealt;
}

StarMarks DailyArmy::marks(const DailyDeal& dealt) const {
  const int enemys_gold = gold_for(read_daily_armies(dealt, {}).value()[red]);
  const int two_stars = std::max(enemys_gold, dealt.par + 2);
  return {two_stars, (two_stars + dealt.par) / 2};
}

Result<DailyTry> DailyArmy::play(const DailyDeal& dealt,
                                 std::span<const std::string> actions) const {
  return read_daily_armies(dealt, actions).map([](const Armies& armies) {
    View view = view_of_armies(armies);
    if (armies[blue].empty()) {
      return DailyTry{{StepFrame{.view = view_json(view), .to_act = {blue}}}};
    }
    BattleReport report{.round = 1, .players = view.players};
    report.result = fight(daily_figures(), armies, &report.timeline);
    const std::optional<Seat> winner = report.result.winner;
    view.last_battle = {std::make_shared<const BattleReport>(std::move(report))};
    const StepFrame frame{.last = StepAction{blue, notate_army(armies[blue])},
                          .view = view_json(view),
                          .outcome = winner ? Outcome{.winners = {*winner}} : Outcome{}};
    return DailyTry{
        {frame}, true, winner == blue ? std::optional(gold_for(armies[blue])) : std::nullopt};
  });
}

const DailyRules& daily() {
  static const DailyArmy army;
  return army;
}

}  // namespace tabuleiro::war
