#include "club/study/review.hpp"

#include <algorithm>

namespace tabuleiro::club::study {
namespace {

constexpr int certain_win = 1000;
constexpr int even_chances = 500;
/// How far from even the chances must be for one side to count as winning.
constexpr int clear_lead = 150;

/// The least that a move must give away to be a fault of each kind.
struct Thresholds {
  int inaccuracy = 0;
  int mistake = 0;
  int blunder = 0;

  Verdict judge(int loss) const {
    if (loss >= blunder) {
      return Verdict::blunder;
    }
    if (loss >= mistake) {
      return Verdict::mistake;
    }
    return loss >= inaccuracy ? Verdict::inaccuracy : Verdict::good;
  }
};

constexpr Thresholds for_chances{60, 120, 240};
/// In hundredths of a piece.
constexpr Thresholds for_margin{600, 1200, 1800};
/// In moves.
constexpr Thresholds for_resistance{3, 6, 10};
/// A loss that the search could not time is taken to be this far off, since it times nearer ones.
constexpr int least_untimed_resistance = 4;

using Moves = std::vector<std::optional<ReviewedMove>>;

int loss_of(const ReviewedMove& move) {
  return move.best.worth.chances - move.played.worth.chances;
}

/// In a game that is lost anyway, by how much sooner the move loses it.
Verdict judge_resistance(const ReviewedMove& move) {
  if (move.best.worth.chances > 0 || !move.played.moves_to_win) {
    return Verdict::good;
  }
  const int left = *move.played.moves_to_win;
  const int thrown_away = move.best.moves_to_win.value_or(least_untimed_resistance) - left;
  const bool missed_a_block = left == 1 && thrown_away > 0;
  return std::max(for_resistance.judge(thrown_away),
                  missed_a_block ? Verdict::mistake : Verdict::good);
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

/// `next` is the move after it, if that has been reviewed.
ReviewedMove review_move(Seat seat, const std::string& action, const Scores& scores,
                         const std::optional<ReviewedMove>& next, Scale scale) {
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
  move.verdict = verdict_of(move, scale);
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
  int greatest_loss = for_chances.inaccuracy - 1;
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
    if (loss_of(move) >= for_chances.blunder &&
        move.best.worth.chances > even_chances + clear_lead) {
      return index;
    }
  }
  return std::nullopt;
}

std::optional<TurningPoint> turning_point_at(std::optional<int> index, TurningKind kind) {
  return index ? std::optional(TurningPoint{*index, kind}) : std::nullopt;
}

/// A move lost the game only if its player both stood worse at the end and did lose. A line with no
/// known end is judged by where it stands.
std::optional<TurningPoint> turning_point_of(const Moves& moves, int final_chances,
                                             const std::optional<EarlyEnd>& end) {
  const bool is_decided = std::abs(final_chances - even_chances) > clear_lead;
  const bool is_drawn = end ? end->winners.empty() : !is_decided;
  if (is_drawn) {
    return turning_point_at(last_missed_win(moves), TurningKind::missed_the_win);
  }
  const Seat behind = final_chances < even_chances ? 0 : 1;
  if (!is_decided || (end && end->winners.contains(behind))) {
    return std::nullopt;
  }
  return turning_point_at(losing_move(moves, behind), TurningKind::lost_the_game);
}

}  // namespace

Verdict verdict_of(const ReviewedMove& move, Scale scale) {
  if (move.played.action == move.best.action) {
    return Verdict::best;
  }
  // Chances alone cannot tell good moves from bad once a game is decided.
  const Verdict by_score =
      scale == Scale::margin
          ? for_margin.judge(move.best.worth.hundredths - move.played.worth.hundredths)
          : judge_resistance(move);
  return std::max(for_chances.judge(loss_of(move)), by_score);
}

bool is_better(const Worth& one, const Worth& other) {
  return std::pair(one.chances, one.hundredths) > std::pair(other.chances, other.hundredths);
}

Review make_review(ScoredGame game) {
  for (const int index : game.withheld) {
    game.scores[index].reset();
  }
  const auto& [positions, log, scores, scale, early_end, withheld, opening_length] = game;
  Review review{std::vector<std::optional<int>>(positions.size()), Moves(log.size()), withheld};
  review.chances.back() = final_chances_of(positions.back(), scores.back());
  std::optional<ReviewedMove> next;
  if (scores.back() && !positions.back().outcome) {
    next = ReviewedMove{.seat = *positions.back().view.mover, .best = scores.back()->front()};
  }
  for (std::size_t index = log.size(); index-- > 0; next = review.moves[index]) {
    if (scores[index]) {
      const Seat seat = *positions[index].view.mover;
      review.moves[index] = review_move(seat, log[index], *scores[index], next, scale);
      review.chances[index] = first_seats_share(seat, review.moves[index]->best);
    }
  }
  review.is_complete =
      std::ranges::count(review.chances, std::optional<int>()) == std::ssize(withheld);
  std::fill_n(review.moves.begin(), opening_length, std::nullopt);
  if (review.is_complete && withheld.empty()) {
    const Moves chosen(review.moves.begin() + opening_length, review.moves.end());
    review.turning_point = turning_point_of(chosen, *review.chances.back(), early_end);
    if (review.turning_point) {
      review.turning_point->index += opening_length;
    }
  }
  return review;
}

}  // namespace tabuleiro::club::study
