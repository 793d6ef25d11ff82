#include "games/reversi/engine/root.hpp"

#include <algorithm>
#include <cassert>

namespace tabuleiro::reversi {
namespace {

/// The odd number of discs just below the even one that is nearest to `eighths`.
int nearest_bar(int eighths) {
  // Shifted above zero, where division rounds down.
  const int pairs = (eighths + beyond_eighths - eighths_per_disc) / (2 * eighths_per_disc);
  return 2 * pairs + 1 - beyond_eighths / eighths_per_disc;
}

}  // namespace

Root::Root(Position position, int lines, Searcher& searcher, const Meter& meter)
    : searcher_(searcher), meter_(meter) {
  Bitboard moves = legal_squares(position.own, position.opposing);
  assert(moves != 0);
  moves_.reserve(std::popcount(moves));
  for (; moves != 0; moves &= moves - 1) {
    const Square square{std::countr_zero(moves)};
    const Bitboard flipped = flipped_by(square, position.own, position.opposing);
    const Position next = position.after(square.index, flipped);
    moves_.push_back({square, next, -searcher.estimate(next, 0, -beyond_eighths, beyond_eighths)});
  }
  std::ranges::stable_sort(moves_, std::greater{}, &Line::score);
  lines_ = std::clamp(lines, 1, static_cast<int>(moves_.size()));
}

bool Root::run(Pass pass, const OnBounds& on_bounds) {
  Lines before = moves_;
  for (int line = 0; line < lines_ && !meter_.halted(); ++line) {
    if (pass.certainty) {
      pick_by_margin(moves_.begin() + line, *pass.certainty, on_bounds);
    } else {
      pick_by_estimate(moves_.begin() + line, pass.depth);
    }
  }
  if (meter_.halted()) {
    // Scores of different depths cannot be ranked together.
    if (lines_ > 1 || moves_.front().square == before.front().square) {
      moves_ = std::move(before);
    }
    return false;
  }
  std::ranges::stable_sort(moves_.begin(), moves_.begin() + lines_, std::greater{}, &Line::score);
  depth_ = pass.depth;
  exact_ = pass.certainty == Certainty::proven;
  return true;
}

int Root::estimate_around_last_score(const Line& line, int depth) {
  constexpr int least_depth_worth_narrowing = 4;
  int reach = depth < least_depth_worth_narrowing ? 2 * beyond_eighths : 2 * eighths_per_disc;
  int score = line.score;
  while (true) {
    const int alpha = std::max(score - reach, -beyond_eighths);
    const int beta = std::min(score + reach, beyond_eighths);
    score = -searcher_.estimate(line.next, depth - 1, -beta, -alpha);
    if (meter_.halted() || (alpha < score && score < beta)) {
      return score;
    }
    reach *= 2;
  }
}

void Root::pick_by_estimate(Lines::iterator first, int depth) {
  const int first_score = estimate_around_last_score(*first, depth);
  if (meter_.halted()) {
    return;
  }
  first->score = first_score;
  if (lines_ == std::ssize(moves_)) {
    // Every move gets its turn, and sorting will do the rest.
    return;
  }
  for (auto line = std::next(first); line != moves_.end(); ++line) {
    const int best = first->score;
    const int bound = -searcher_.estimate(line->next, depth - 1, -best - 1, -best);
    if (meter_.halted()) {
      return;
    }
    if (bound <= best) {
      continue;
    }
    const int score = -searcher_.estimate(line->next, depth - 1, -beyond_eighths, -best);
    line->score = meter_.halted() ? bound : score;
    if (line->score > best) {
      std::rotate(first, line, std::next(line));
    }
  }
}

void Root::pick_by_margin(Lines::iterator first, Certainty certainty, const OnBounds& on_bounds) {
  // Null windows close in on the margin from the last pass's score, as in MTD(f).
  const auto last = lines_ == std::ssize(moves_) ? std::next(first) : moves_.end();
  int at_least = -square_count;
  int at_most = square_count;
  int bar = nearest_bar(first->score);
  while (at_least < at_most) {
    bar = std::clamp(bar, at_least + 1, at_most - 1);
    int best = -square_count;
    for (auto line = first; line != last && best < bar; ++line) {
      best = std::max(best, -searcher_.test(line->next, -bar, certainty));
      if (meter_.halted()) {
        return;
      }
      if (best > bar) {
        line->score = best * eighths_per_disc;
        std::rotate(first, line, std::next(line));
      }
    }
    (best > bar ? at_least : at_most) = best;
    bar = best > bar ? best + 1 : best - 1;
    if (on_bounds && certainty == Certainty::proven) {
      on_bounds(at_least, at_most);
    }
  }
  first->score = at_least * eighths_per_disc;
}

Verdict Root::verdict() const {
  constexpr int widest = square_count * eighths_per_disc;
  Verdict verdict{.depth = depth_, .exact = exact_, .nodes = meter_.nodes()};
  for (int line = 0; line < lines_; ++line) {
    const int score = std::clamp(moves_[line].score, -widest, widest);
    verdict.moves.push_back({moves_[line].square, score * 100 / eighths_per_disc});
  }
  return verdict;
}

}  // namespace tabuleiro::reversi
