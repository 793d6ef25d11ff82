#include "game/lesson.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace tabuleiro::inline game {
namespace {

/// One try at a step, as it is played.
class StepRun {
public:
  StepRun(const LessonStep& step, std::unique_ptr<Match> start)
      : step_(step), start_(std::move(start)), now_(start_->clone()) {
    add_frame(std::nullopt);
  }

  /// Plays the learner's action, and the answers to it.
  Result<> take(std::string_view action) {
    if (is_decided()) {
      return refuse(codes::game_over, "the step was already decided");
    }
    Result<> played = play(step_.learner, action);
    while (played && rivals_are_due()) {
      played = play_rival(now_->to_act().list().front());
    }
    const bool may_go_on = !now_->outcome() && so_far().count_by(step_.learner) < most_step_actions;
    if (!is_decided() && !may_go_on) {
      judged_.ruling = Ruling::wrong(unfinished_fault);
    }
    return played;
  }

  JudgedTry finish() && { return std::move(judged_); }

private:
  StepTry so_far() const { return {*start_, *now_, step_.learner, log_}; }
  bool is_decided() const { return judged_.ruling.kind != Ruling::Kind::go_on; }
  bool rivals_may_act() const { return !is_decided() || judged_.ruling.answered; }

  bool rivals_are_due() const {
    const SeatSet to_act = now_->to_act();
    return rivals_may_act() && !to_act.empty() && !to_act.contains(step_.learner);
  }

  Result<> play_rival(Seat seat) {
    const std::vector<std::string> actions = step_.rivals(so_far(), seat);
    if (actions.empty()) {
      return refuse(codes::unavailable, fmt::format("seat {} has no answer", seat));
    }
    for (const std::string& action : actions) {
      if (!rivals_may_act()) {
        break;
      }
      if (Result<> played = play(seat, action); !played) {
        return played;
      }
    }
    return {};
  }

  Result<> play(Seat seat, std::string_view action) {
    Result<Played> played = now_->play(seat, action);
    if (!played) {
      return refuse(played.error());
    }
    log_.push_back({seat, std::move(played->action)});
    if (seat == step_.learner || played->disclosure != Disclosure::secret) {
      add_frame(log_.back());
    }
    if (!is_decided()) {
      judged_.ruling = step_.judge(so_far());
    }
    return {};
  }

  void add_frame(std::optional<StepAction> last) {
    judged_.frames.push_back({std::move(last), now_->view(Viewer{step_.learner}), now_->to_act(),
                              now_->legal_actions(step_.learner), now_->outcome()});
  }

  const LessonStep& step_;
  std::unique_ptr<Match> start_;
  std::unique_ptr<Match> now_;
  std::vector<StepAction> log_;
  JudgedTry judged_;
};

}  // namespace

std::size_t StepTry::count_by(Seat seat) const {
  return static_cast<std::size_t>(std::ranges::count(log, seat, &StepAction::seat));
}

Rivals bot_rivals(int level) {
  return [level](const StepTry& so_far, Seat seat) {
    BotTurn turn{.seat = seat, .level = level, .chance = Chance(so_far.count_by(seat))};
    return so_far.now.bot_task(seat)(turn);
  };
}

Rivals scripted_rivals(std::vector<StepAction> script, Rivals otherwise) {
  return [lines = std::move(script), fallback = std::move(otherwise)](const StepTry& so_far,
                                                                      Seat seat) {
    std::vector<StepAction> own = lines;
    std::erase_if(own, [&](const StepAction& line) { return line.seat != seat; });
    const std::size_t made = so_far.count_by(seat);
    const std::vector<std::string> legal = so_far.now.legal_actions(seat);
    if (made < own.size() && std::ranges::find(legal, own[made].action) != legal.end()) {
      return std::vector{own[made].action};
    }
    return fallback(so_far, seat);
  };
}

Result<JudgedTry> try_step(const GameKind& kind, const LessonStep& step,
                           std::span<const std::string> actions) {
  Result<std::unique_ptr<Match>> start = kind.start_from(step.start);
  if (!start) {
    return refuse(start.error());
  }
  StepRun run(step, std::move(*start));
  for (std::size_t done = 0; done < actions.size(); ++done) {
    if (const Result<> taken = run.take(actions[done]); !taken) {
      return refuse(taken.error().code,
                    fmt::format("action {}: {}", done + 1, taken.error().message));
    }
  }
  return std::move(run).finish();
}

}  // namespace tabuleiro::inline game
