#include "games/lig4/solver/prover.hpp"

#include "games/lig4/solver/choices.hpp"

namespace tabuleiro::lig4 {
namespace {

/// With fewer discs than this, a branch is worth sharing out among threads.
constexpr int discs_for_sharing = 26;
/// From here on, searching a position costs less than ordering its moves and looking them up.
constexpr int discs_for_ending = 31;

}  // namespace

Instructions best_instructions() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return Instructions::avx2;
  }
#endif
  return Instructions::portable;
}

// The same search is compiled twice, by inlining all of it into these two functions.

template <>
[[gnu::flatten, gnu::noinline]] int Prover::search<Instructions::portable>(const Node& node,
                                                                           int target) {
  return visit<Instructions::portable>(node, target);
}

template <>
#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2,popcnt")]]
#endif
[[gnu::flatten, gnu::noinline]] int
Prover::search<Instructions::avx2>(const Node& node, int target) {
  return visit<Instructions::avx2>(node, target);
}

template <Instructions instructions>
int Prover::visit(const Node& node, int target) {
  if (++nodes_ % nodes_between_polls == 0) {
    poll();
  }
  if (node.discs >= discs_for_ending) {
    return visit_ending<instructions>(node, target);
  }
  Choices choices(target);
  if (!choices.list_lines(node)) {
    // Ranking comes between the prefetch and the look-up, to fill the wait for memory.
    choices.find_keys(node, table_);
    choices.rank(node, options_.weights);
    if (!choices.look_up(table_)) {
      if (options_.crew != nullptr && node.discs < discs_for_sharing) {
        try_with_crew<instructions>(choices);
      } else {
        try_alone<instructions>(choices);
      }
    }
  }
  decisive_move_ = choices.last_move;
  return choices.best;
}

template <Instructions instructions>
int Prover::visit_ending(const Node& node, int target) {
  Choices choices(target);
  bool reached = choices.list_lines(node);
  for (int at = 0; at < choices.count && !reached; ++at) {
    const Line& line = choices.lines[at];
    reached = choices.record(line.move, line.sign * search<instructions>(line.end, line.target));
  }
  decisive_move_ = choices.last_move;
  return choices.best;
}

template <Instructions instructions>
void Prover::try_alone(Choices& choices) {
  while (choices.waiting > 0 && !interrupted_) {
    const int at = choices.take_next();
    const Line& line = choices.lines[at];
    if (choices.record(line.move,
                       line.sign * search_and_store<instructions>(line, choices.keys[at]))) {
      return;
    }
  }
}

template <Instructions instructions>
void Prover::try_with_crew(Choices& choices) {
  // The first line usually decides, so all threads take it. If it fails, the rest probably will.
  std::array<int, 2 * column_count> queue{};
  const int line_count = choices.waiting;
  int queued = line_count;
  for (int turn = 0; turn < queued && !interrupted_; ++turn) {
    const int at = turn < line_count ? choices.take_next() : queue[turn];
    const Line& line = choices.lines[at];
    const std::uint64_t key = choices.keys[at];
    if (turn > 0 && turn < line_count && options_.crew->is_in(key)) {
      queue[queued++] = at;
    } else if (choices.record(line.move, line.sign * search_with_crew<instructions>(line, key))) {
      return;
    }
  }
}

template <Instructions instructions>
int Prover::search_and_store(const Line& line, std::uint64_t key) {
  const std::uint64_t nodes_before = nodes_;
  const int bound = search<instructions>(line.end, line.target);
  if (!interrupted_) {
    table_.store(key, line.target, bound, nodes_ - nodes_before);
  }
  return bound;
}

template <Instructions instructions>
int Prover::search_with_crew(const Line& line, std::uint64_t key) {
  if (const std::optional<int> bound = table_.find(key, line.target)) {
    return *bound;
  }
  options_.crew->enter(key);
  shared_lines_.push_back({key, line.target});
  int bound = search_and_store<instructions>(line, key);
  if (const std::optional<int> found_by_another = shared_lines_.back().bound) {
    bound = *found_by_another;
    interrupted_ = false;
  }
  shared_lines_.pop_back();
  options_.crew->leave(key);
  return bound;
}

[[gnu::noinline]] void Prover::poll() {
  if (interrupted_) {
    return;
  }
  interrupted_ = !options_.keep_going(nodes_);
  for (auto line = shared_lines_.begin(); line != shared_lines_.end() && !interrupted_; ++line) {
    line->bound = table_.find(line->key, line->target);
    interrupted_ = line->bound.has_value();
  }
}

bool Prover::settle(const Board& board, int target, Bracket& bracket) {
  if (!bracket.leaves_open(target)) {
    return true;
  }
  interrupted_ = false;
  const Node root = Node::of(board);
  const int bound = options_.instructions == Instructions::avx2
                        ? search<Instructions::avx2>(root, target)
                        : search<Instructions::portable>(root, target);
  if (interrupted_) {
    return false;
  }
  if (bound >= target) {
    bracket.at_least = bound;
    bracket.move = column_of(decisive_move_);
  } else {
    bracket.at_most = bound;
  }
  return true;
}

bool Prover::find_score(const Board& board, Bracket& bracket) {
  const std::uint64_t nodes_before = nodes_;
  while (!bracket.is_exact()) {
    if (!settle(board, next_target(board, bracket, nodes_ - nodes_before), bracket)) {
      return false;
    }
  }
  return true;
}

}  // namespace tabuleiro::lig4
