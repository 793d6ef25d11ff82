#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "game/game.hpp"

// What a two-player game without chance or secrets may offer beyond its bots. Exact scores follow
// the game's own convention: the margin in discs for Reversi, and how early the win comes for the
// games of alignment. Zero is a draw, and more is better.

namespace tabuleiro::inline game {

/// How much work an appraisal may take. The same effort gives the same answer on every machine.
struct Effort {
  /// From 1 to `top_bot_level`: about the work of one move by a bot of that level.
  int level = top_bot_level;
  /// Once this is requested the answer is thrown away.
  std::stop_token stop;
};

/// What an action is worth to the seat that plays it.
struct Worth {
  /// In hundredths of the game's exact score. An estimate only orders the actions of one position.
  int hundredths = 0;
  bool exact = false;
  /// The expected result, from 0 (lost) through 500 (drawn) to 1000 (won).
  int chances = 500;

  bool operator==(const Worth&) const = default;
};

template <class Action>
struct Appraisal {
  Action action;
  Worth worth;
};

/// The threads that a search may use. The caller provides them, so that the games link without any.
class Threads {
public:
  /// Destroying it waits for its work to end.
  using Running = std::shared_ptr<void>;

  /// Only the caller's.
  Threads() = default;

  /// `count` in all, with the caller's. `Thread` behaves as `std::jthread` does.
  template <class Thread>
  static Threads of(int count) {
    return {count, [](Work work) -> Running { return std::make_shared<Thread>(std::move(work)); }};
  }

  int count() const { return count_; }

  /// Runs `work` on each thread but the caller's, and adds those threads to `running`.
  void start_others(const std::function<void()>& work, std::vector<Running>& running) const {
    running.reserve(running.size() + count_);
    for (int started = 1; started < count_; ++started) {
      running.push_back(start_(work));
    }
  }

private:
  using Work = std::function<void()>;

  Threads(int count, Running (*start)(Work)) : count_(count), start_(start) {}

  int count_ = 1;
  Running (*start_)(Work) = nullptr;
};

struct SolverOptions {
  Threads threads;
  bool use_book = true;
  /// The most memory that the table of positions may take.
  std::size_t table_bytes = std::size_t{64} << 20;
};

/// What is known of a search that is still running.
struct SolverProgress {
  std::uint64_t nodes = 0;
  /// The score is known to lie from `at_least` to `at_most`.
  int at_least = 0;
  int at_most = 0;
};

/// How the caller follows and cancels one search.
struct SolverControl {
  std::stop_token stop;
  /// May be empty. Called every few million positions, by one thread at a time.
  std::function<void(const SolverProgress&)> report;
};

template <class Action>
struct Solution {
  /// For the seat that is to act.
  int score = 0;
  /// An action that achieves the score, if the search came upon one.
  std::optional<Action> best;
  std::uint64_t nodes = 0;
  /// In English, if the position was read from a text that had a second reading.
  std::string caveat;
};

struct Puzzle;

/// `E::Solver` finds exact scores, and keeps its table from one position to the next.
/// It and `appraise` are asked only about games that are not over.
template <class E, class G>
concept EngineFor = Game<G> && std::constructible_from<typename E::Solver, const SolverOptions&> &&
                    requires(typename E::Solver& solver, const typename G::State& state,
                             const Effort& effort, const SolverControl& control) {
                      // Every legal action, best first. It may run on several threads at once.
                      {
                        E::appraise(state, effort)
                      } -> std::same_as<std::vector<Appraisal<typename G::Action>>>;
                      // Nothing if it was cancelled.
                      {
                        solver.solve(state, control)
                      } -> std::same_as<std::optional<Solution<typename G::Action>>>;
                      { E::puzzles() } -> std::same_as<const std::vector<Puzzle>&>;
                    };

}  // namespace tabuleiro::inline game
