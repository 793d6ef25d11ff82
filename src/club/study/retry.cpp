#include "club/study/retry.hpp"

#include <algorithm>

namespace tabuleiro::club::study {
namespace {

/// `scores` must hold another action than `fault`.
ScoredAction best_instead_of(const std::string& fault, Scores scores) {
  std::erase_if(scores, [&](const ScoredAction& each) { return each.action == fault; });
  // Of equals this gives the first, as a review does.
  return std::ranges::min(scores, is_better, &ScoredAction::worth);
}

Result<Retry> judge_try(const Replayed& before, const Scores& scores, const std::string& fault,
                        const std::optional<std::string>& action) {
  if (scores.size() < 2) {
    return refuse(codes::bad_request, "the last action was the only legal one, so it is no fault");
  }
  const ScoredAction best = best_instead_of(fault, scores);
  const Reading<Replayed> game = extend(before, action.value_or(best.action));
  if (!game) {
    return refuse(codes::illegal_action, to_refusal(game.error()).message);
  }
  Retry judged{*std::ranges::find(scores, game->line.log.back(), &ScoredAction::action),
               std::nullopt, *game};
  if (judged.tried.action != fault) {
    judged.verdict =
        verdict_of({.played = judged.tried, .best = best}, before.subject.analyst->info().scale);
  }
  return judged;
}

/// The verdict stands without an answer, where fair play or a full queue withholds one.
void answer_try(FairPlay& engine, const Requester& requester, const Retry& wrong,
                const Reply<Retry>& reply) {
  engine.score(requester, wrong.game, Purpose::review,
               [wrong, reply](const Result<Scores>& answers) {
                 Retry answered = wrong;
                 if (answers) {
                   answered.game = extend(wrong.game, answers->front().action).value();
                 }
                 reply(std::move(answered));
               });
}

}  // namespace

void retry(FairPlay& engine, const Requester& requester, const Replayed& faulted,
           const std::optional<std::string>& action, const Reply<Retry>& reply) {
  const Replayed before =
      replay(faulted.subject, faulted.line.first(faulted.line.log.size() - 1)).value();
  const auto judge = [&engine, requester, before, fault = faulted.line.log.back(), action,
                      reply](const Result<Scores>& scores) {
    const Result<Retry> judged = scores.and_then(
        [&](const Scores& found) { return judge_try(before, found, fault, action); });
    const Seat opponent = opponent_of(*before.positions.back().view.mover);
    if (judged && !judged->is_solved() && judged->game.positions.back().view.mover == opponent) {
      answer_try(engine, requester, *judged, reply);
    } else {
      reply(judged);
    }
  };
  engine.score(requester, before, Purpose::review, judge);
}

}  // namespace tabuleiro::club::study
