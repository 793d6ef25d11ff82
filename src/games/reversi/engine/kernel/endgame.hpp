#pragma once

#include "games/reversi/engine/kernel/fastest_first.hpp"
#include "games/reversi/engine/kernel/midgame.hpp"
#include "games/reversi/engine/kernel/prelude.hpp"

namespace tabuleiro::reversi {

/// The upper part of a search to the end of the game: the shared table, moves ordered by the
/// evaluation, ProbCut unless a proof is wanted, and the sharing of work among threads. Every
/// window is null, and is given as the odd `bar` that the margin is to be compared with.
template <class Isa>
class Endgame {
public:
  Endgame(const Workbench& bench, Midgame<Isa>& midgame)
      : table_(bench.table),
        meter_(bench.meter),
        team_(bench.team),
        midgame_(midgame),
        fastest_first_(bench.meter) {}

  int test(Position position, int bar, Certainty certainty) {
    const int empties = position.empties();
    if (empties < least_empties_in_table) {
      return fastest_first_.test(position, bar);
    }
    if (meter_.must_halt() || is_cut_short()) {
      return 0;
    }
    meter_.count();
    if (const auto at_most = LastMoves<Isa>::stability_cut(position, bar, empties)) {
      return *at_most;
    }
    const Bitboard moves = Isa::legal(position);
    if (moves == 0) [[unlikely]] {
      const bool is_over = Isa::legal(position.passed()) == 0;
      return is_over ? position.final_margin() : -test(position.passed(), -bar, certainty);
    }
    return test_with_table({position, moves, empties, bar, certainty});
  }

  void serve() {
    while (const std::optional<Team::Job> job = team_->next_job()) {
      run(*job);
    }
  }

private:
  static constexpr int least_empties_in_table = 11;

  /// A position in which the mover can play, and what is asked of it.
  struct Question {
    Position position;
    Bitboard moves;
    int empties;
    int bar;
    Certainty certainty;
  };

  /// The bound in `known` that answers the question, if there is one.
  static std::optional<int> recall(const Table::Entry& known, int bar, Certainty certainty) {
    if (known.draft < draft_of(certainty)) {
      return std::nullopt;
    }
    if (known.lower > bar * eighths_per_disc) {
      return known.lower / eighths_per_disc;
    }
    if (known.upper < bar * eighths_per_disc) {
      return known.upper / eighths_per_disc;
    }
    return std::nullopt;
  }

  int test_with_table(const Question& question) {
    const auto& [position, moves, empties, bar, certainty] = question;
    const Table::Key key = table_.key_of(position);
    const Table::Entry known = Table::find(key);
    if (const std::optional<int> bound = recall(known, bar, certainty)) {
      return *bound;
    }
    if (certainty != Certainty::proven) {
      const ShallowTest shallow = endgame_test(certainty, empties);
      if (const int outlook = midgame_.predict(position, shallow, bar * eighths_per_disc)) {
        return bar + outlook;
      }
    }

    const std::uint64_t nodes_before = meter_.nodes();
    const BestMove best = test_moves(question, known.move);
    if (!is_cut_short()) {
      Table::Entry news{.draft = static_cast<std::uint8_t>(draft_of(certainty))};
      if (best.score > bar) {
        news.lower = best.score * eighths_per_disc;
        news.move = best.square;
      } else {
        news.upper = best.score * eighths_per_disc;
      }
      table_.store(key, news, meter_.nodes() - nodes_before);
    }
    return best.score;
  }

  BestMove test_moves(const Question& question, int hint) {
    const auto& [position, moves, empties, bar, certainty] = question;
    const bool stores_next = empties > least_empties_in_table;
    MoveList list;
    for (Bitboard left = moves; left != 0; left &= left - 1) {
      const int square = std::countr_zero(left);
      const Position next = position.after(square, Isa::flips(position, square));
      list.add(square, next, square == hint ? 1 : 0);
      if (stores_next) {
        Table::prefetch(table_.key_of(next));
      }
    }
    BestMove best = stores_next ? recall_moves(question, list) : BestMove{-beyond_discs};
    if (best.score < bar && hint != no_move && (moves & only({hint})) != 0) {
      test_best_move(question, list, best);
    }
    if (best.score > bar || is_cut_short()) {
      return best;
    }
    if (list.size() > 1) {
      rank_moves(question, list);
    }
    while (list.size() > 0 && best.score < bar) {
      if (team_ != nullptr && empties >= least_empties_to_split && best.square != no_move &&
          list.size() > 1) {
        return share(question, list, best);
      }
      test_best_move(question, list, best);
    }
    return best;
  }

  void test_best_move(const Question& question, MoveList& list, BestMove& best) {
    const Move move = list.take_best();
    best.consider(-test(move.next, -question.bar, question.certainty), move.square);
  }

  /// A move that the table already knows to clear the bar, if any ("enhanced transposition cut").
  BestMove recall_moves(const Question& question, MoveList& list) {
    for (const Move& move : list) {
      const Table::Entry known = Table::find(table_.key_of(move.next));
      const std::optional<int> bound = recall(known, -question.bar, question.certainty);
      if (bound && -*bound > question.bar) {
        return {-*bound, move.square};
      }
    }
    return {-beyond_discs};
  }

  /// The best move to try is one that clears the bar and is quick to prove.
  void rank_moves(const Question& question, MoveList& list) {
    const int lookahead = question.empties < 15 ? 0 : 1 + (question.empties - 15) * 2 / 5;
    // In eighths. A search has already seen part of what the number of replies tells.
    const int cost_of_a_reply = lookahead == 0 ? 26 : 16;
    const int target = question.bar * eighths_per_disc;
    const int hopeless = target - 12 * eighths_per_disc;
    const int safe = target + 8 * eighths_per_disc;
    const int ample = target + 16 * eighths_per_disc;
    for (Move& move : list) {
      const int score = -midgame_.search(move.next, lookahead, -ample, -hopeless);
      // Once a move is sure to clear the bar, more discs matter less than speed.
      const int worth = score < safe ? score : safe + (score - safe) / 2;
      move.promise = worth - cost_of_a_reply * FastestFirst<Isa>::count_replies(move.next);
    }
  }

  BestMove share(const Question& question, MoveList& list, BestMove best) {
    Split split{split_, question.empties, question.bar, question.certainty, list, best};
    team_->open(split);
    while (const std::optional<Team::Job> job = team_->next_job_under(split)) {
      run(*job);
    }
    if (split.halted) {
      meter_.halt();
    }
    return split.best;
  }

  void run(const Team::Job& job) {
    const Split* const outer = std::exchange(split_, job.split);
    const int score = -test(job.move.next, -job.split->bar, job.split->certainty);
    const bool is_valid = !is_cut_short();
    split_ = outer;
    team_->finish(job, is_valid ? std::optional<int>{score} : std::nullopt);
  }

  /// Whether the scores now being returned mean nothing.
  bool is_cut_short() const { return meter_.halted() || (split_ != nullptr && split_->is_moot()); }

  Table& table_;
  Meter& meter_;
  Team* team_;
  Midgame<Isa>& midgame_;
  FastestFirst<Isa> fastest_first_;
  /// The split that this thread is working for.
  const Split* split_ = nullptr;
};

}  // namespace tabuleiro::reversi
