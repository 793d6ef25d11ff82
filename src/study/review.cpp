#include "study/review.hpp"

#include <algorithm>

namespace tabuleiro::study {
namespace {

constexpr int certain_win = 1000;
constexpr int even_chances = 500;
/// How far from even the chances must be for one side to count as winning.
constexpr int clear_lead = 150;

constexpr int inaccuracy_loss = 60;
constexpr int mistake_loss = 120;
constexpr int blunder_loss = 240;

using Moves = std::vector<std::optional<ReviewedMove>>;

int loss_of(const ReviewedMove& move) {
  return move.best.worth.chances - move.played.worth.chances;
}

Verdict verdict_of(const ReviewedMove& move) {
  const int loss = loss_of(move);
  if (loss >= blunder_loss) {
    return Verdict::blunder;
  }
  if (loss >= mistake_loss) {
    return Verdict::mistake;
  }
  if (loss >= inaccuracy_loss) {
    return Verdict::inaccuracy;
  }
  return move.played.action == move.best.action ? Verdict::best : Verdict::good;
}

/// What the next position says of the move that led to it, which is more than the search before it
/// saw. Without this the graph could fall where no move is to blame.
ScoredAction with_hindsight(ScoredAction played, Seat seat, const ReviewedMove& next) {
  const Worth& later = next.best.worth;
  if (!played.worth.exact) {
    played.worth = next.seat == seat ? Worth{later.hundredths, false, later.chances}
                                     : Worth{-later.hundredths, false, certain_win - later.chances};
  }
  return played;
}

bool is_better(const Worth& one, const Worth& other) {
  return std::pair(one.chances, one.hundredths) > std::pair(other.chances, other.hundredths);
}

/// `next` is the move after it, if that has been reviewed.
ReviewedMove review_move(Seat seat, const std::string& action, const Scores& scores,
                         const std::optional<ReviewedMove>& next) {
  ScoredAction played = *std::ranges::find(scores, action, &ScoredAction::action);
  if (next) {
    played = with_hindsight(played, seat, *next);
  }
  ReviewedMove move{seat, played, played};
  for (const ScoredAction& other : scores) {
    if (other.action != action && is_better(other.worth, move.best.worth)) {
      move.best = other;
    }
  }
  move.verdict = verdict_of(move);
  return move;
}

int first_seats_share(Seat seat, const ScoredAction& best) {
  return seat == 0 ? best.worth.chances : certain_win - best.worth.chances;
}

std::optional<int> final_chances_of(const Position& last, const std::optional<Scores>& scores) {
  if (!last.outcome) {
    return scores ? std::optional(first_seats_share(*last.view.mover, scores->front()))
                  : std::nullopt;
  }
  if (last.outcome->winners.empty()) {
    return even_chances;
  }
  return last.outcome->winners.contains(0) ? certain_win : 0;
}

/// The earliest of the costliest moves of `seat` from `first` on, if any was at least inaccurate.
std::optional<int> costliest_move(const Moves& moves, Seat seat, int first) {
  std::optional<int> costliest;
  int greatest_loss = inaccuracy_loss - 1;
  for (int index = first; index < std::ssize(moves); ++index) {
    if (moves[index]->seat == seat && loss_of(*moves[index]) > greatest_loss) {
      costliest = index;
      greatest_loss = loss_of(*moves[index]);
    }
  }
  return costliest;
}

/// Earlier slips were forgiven, so the search starts where the loser last stood level.
std::optional<int> losing_move(const Moves& moves, Seat loser) {
  int last_level = 0;
  for (int index = 0; index < std::ssize(moves); ++index) {
    if (moves[index]->seat == loser && moves[index]->best.worth.chances >= even_chances) {
      last_level = index;
    }
  }
  const std::optional<int> decisive = costliest_move(moves, loser, last_level);
  return decisive ? decisive : costliest_move(moves, loser, 0);
}

std::optional<int> last_missed_win(const Moves& moves) {
  for (int index = static_cast<int>(moves.size()) - 1; index >= 0; --index) {
    const ReviewedMove& move = *moves[index];
    if (move.verdict == Verdict::blunder && move.best.worth.chances > even_chances + clear_lead) {
      return index;
    }
  }
  return std::nullopt;
}

/// A game that was given up is judged by where it stood.
std::optional<TurningPoint> turning_point_of(const Moves& moves, int final_chances) {
  const bool is_decided = std::abs(final_chances - even_chances) > clear_lead;
  const std::optional<int> index = is_decided
                                       ? losing_move(moves, final_chances < even_chances ? 0 : 1)
                                       : last_missed_win(moves);
  if (!index) {
    return std::nullopt;
  }
  return TurningPoint{*index,
                      is_decided ? TurningKind::lost_the_game : TurningKind::missed_the_win};
}

}  // namespace

Review make_review(const std::vector<Position>& positions, const std::vector<std::string>& log,
                   const std::vector<std::optional<Scores>>& scores) {
  Review review{std::vector<std::optional<int>>(positions.size()), Moves(log.size())};
  review.chances.back() = final_chances_of(positions.back(), scores.back());
  std::optional<ReviewedMove> next;
  if (scores.back() && !positions.back().outcome) {
    next = ReviewedMove{.seat = *positions.back().view.mover, .best = scores.back()->front()};
  }
  for (std::size_t index = log.size(); index-- > 0; next = review.moves[index]) {
    if (scores[index]) {
      const Seat seat = *positions[index].view.mover;
      review.moves[index] = review_move(seat, log[index], *scores[index], next);
      review.chances[index] = first_seats_share(seat, review.moves[index]->best);
    }
  }
  review.is_complete = std::ranges::count(review.chances, std::optional<int>()) == 0;
  if (review.is_complete) {
    review.turning_point = turning_point_of(review.moves, *review.chances.back());
  }
  return review;
}

}  // namespace tabuleiro::study
