#include "games/dino/daily.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "games/dino/expedition/routes.hpp"
#include "games/dino/rules.hpp"

namespace tabuleiro::dino {
namespace {

/// Runs for home, and takes a bump or a prize that is one step away. It is not one of the built-in
/// levels, since a release may improve those in the middle of a day.
Action daily_rival_action(const expedition::Position& position, Seat seat) {
  const Cell here = position.dinos[seat].cell;
  const auto gains = [&](Action action) {
    if (!is_step(action)) {
      return false;
    }
    const Cell cell = destination(here, action);
    return position.boxes.contains(cell) || position.fruit.contains(cell) ||
           expedition::bump_at(position, seat, cell).has_value();
  };
  const std::vector<Action> quickest = expedition::quickest_actions(position, seat);
  if (const auto found = std::ranges::find_if(quickest, gains); found != quickest.end()) {
    return *found;
  }
  constexpr int last_round_to_stray = 12;
  const std::vector<Action> all = expedition::actions_for(position, seat);
  const auto detour = std::ranges::find_if(all, gains);
  return detour != all.end() && position.round <= last_round_to_stray ? *detour : quickest.front();
}

std::vector<std::string> notate_actions(const std::vector<Action>& actions) {
  std::vector<std::string> texts(actions.size());
  std::ranges::transform(actions, texts.begin(), Rules::notate);
  return texts;
}

/// A game on the day's island, at one of Red's turns or at its end.
class IslandRun {
public:
  IslandRun(const Setup& setup, const Seed& seed)
      : chance_(seed), state_(Rules::start(setup, chance_)) {}

  const expedition::Position& position() const {
    return std::get<expedition::State>(state_).position;
  }
  const std::vector<Action>& taken() const { return taken_; }
  bool is_over() const { return !position().mover; }

  std::optional<int> score() const {
    const bool has_scored = is_over() && expedition::is_home(position(), red);
    return has_scored ? std::optional(position().dinos[red].points()) : std::nullopt;
  }

  std::vector<Action> legal() const {
    return position().mover == red ? Rules::legal_actions(state_, red) : std::vector<Action>{};
  }

  StepFrame frame(std::optional<StepAction> last = {}) const {
    return {std::move(last), Rules::to_json(Rules::view(state_, Viewer{red})),
            Rules::to_act(state_), notate_actions(legal()), Rules::outcome(state_)};
  }

  /// Before the rivals answer.
  Dino red_after(Action action) const {
    Chance chance = chance_;
    const Rules::State after = Rules::apply(state_, red, action, chance);
    return std::get<expedition::State>(after).position.dinos[red];
  }

  /// Plays a legal action of Red's and the rivals' answers, each with a frame if `frames` is given.
  void take(Action action, std::vector<StepFrame>* frames = nullptr) {
    taken_.push_back(action);
    for (Seat seat = red;;) {
      state_ = Rules::apply(state_, seat, action, chance_);
      if (frames != nullptr) {
        frames->push_back(frame(StepAction{seat, Rules::notate(action)}));
      }
      seat = position().mover.value_or(red);
      if (seat == red) {
        return;
      }
      action = daily_rival_action(position(), seat);
    }
  }

private:
  Chance chance_;
  Rules::State state_;
  std::vector<Action> taken_;
};

Result<Action> read_action(const IslandRun& run, std::string_view text) {
  if (run.is_over()) {
    return refuse(codes::game_over, "the game is over");
  }
  const std::optional<Action> action = Rules::parse(text);
  if (!action) {
    return refuse(bad_notation(Rules::info()));
  }
  if (std::ranges::count(run.legal(), *action) == 0) {
    return refuse(illegal_action(Rules::notate(*action), notate_actions(run.legal())));
  }
  return *action;
}

/// One of Red's actions, and what Red would score by running for home after it.
struct Prospect {
  const IslandRun* run = nullptr;
  Action action{};
  Dino dino;
  int promise = 0;
};

/// The most promising ways on from `runs`, spread over the island, since lava may yet spoil any.
std::vector<Prospect> best_prospects(const std::vector<IslandRun>& runs, int most) {
  std::vector<Prospect> all;
  for (const IslandRun& run : runs) {
    const expedition::Routes routes(run.position(), red);
    for (const Action action : run.legal()) {
      const Dino dino = run.red_after(action);
      const int arrival = run.position().round + routes.turns_left(dino.cell, dino.has_egg);
      if (arrival <= last_round) {
        all.push_back({&run, action, dino, dino.box_points + expedition::egg_value(arrival)});
      }
    }
  }
  std::ranges::stable_sort(all, std::greater{}, &Prospect::promise);
  constexpr std::size_t most_in_one_place = 3;
  std::vector<Prospect> best;
  std::array<expedition::ByCell<std::vector<int>>, 2> promises_by_egg;
  for (const Prospect& prospect : all) {
    std::vector<int>& kept = promises_by_egg[prospect.dino.has_egg ? 1 : 0][prospect.dino.cell];
    if (std::ssize(best) < most && kept.size() < most_in_one_place &&
        std::ranges::count(kept, prospect.promise) == 0) {
      kept.push_back(prospect.promise);
      best.push_back(prospect);
    }
  }
  return best;
}

/// A beam search, which knows what the boxes hold, as a player does after a few tries.
std::optional<IslandRun> best_run(const IslandRun& start, int routes, const std::stop_token& stop) {
  std::optional<IslandRun> best;
  std::vector<IslandRun> runs{start};
  while (!runs.empty() && !stop.stop_requested()) {
    std::vector<IslandRun> longer;
    for (const Prospect& prospect : best_prospects(runs, routes)) {
      IslandRun run = *prospect.run;
      run.take(prospect.action);
      if (!run.is_over()) {
        longer.push_back(std::move(run));
      } else if (run.score() > (best ? best->score() : std::nullopt)) {
        best = std::move(run);
      }
    }
    runs = std::move(longer);
  }
  return best;
}

}  // namespace

DailyTerms DailyIsland::terms() const {
  return {Rules::info(), {{"map", name_of(Map::expedition)}}};
}

DailyDeal DailyIsland::deal(const Seed& seed, const std::stop_token& stop) const {
  DailyDeal dealt{.seed = seed};
  while (!stop.stop_requested()) {
    if (const auto best = best_run(IslandRun(terms().setup, dealt.seed), routes_, stop)) {
      dealt.par = best->score().value();
      dealt.proof = notate_actions(best->taken());
      break;
    }
    ++dealt.seed.back();
  }
  return dealt;
}

StarMarks DailyIsland::marks(const DailyDeal& dealt) const {
  const auto share = [&](int percent) { return dealt.par * percent / 100 / 5 * 5; };
  return {share(65), share(85)};
}

Result<DailyTry> DailyIsland::play(const DailyDeal& dealt,
                                   std::span<const std::string> actions) const {
  IslandRun run(terms().setup, dealt.seed);
  std::vector<StepFrame> frames;
  for (std::size_t number = 1; number <= actions.size(); ++number) {
    const Result<Action> action = read_action(run, actions[number - 1]);
    if (!action) {
      return refuse(action.error().code,
                    fmt::format("action {}: {}", number, action.error().message));
    }
    run.take(*action, number == actions.size() ? &frames : nullptr);
  }
  if (actions.empty()) {
    frames.push_back(run.frame());
  }
  return DailyTry{std::move(frames), run.is_over(), run.score()};
}

const DailyRules& daily() {
  static const DailyIsland island;
  return island;
}

}  // namespace tabuleiro::dino
