#pragma once

#include "club/puzzles/judge.hpp"
#include "club/puzzles/shelf.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::club {

struct PuzzleAnswer {
  Judgement judgement;
  /// Nothing after a right move that does not solve the puzzle, which stores nothing.
  std::optional<PuzzleAttempt> attempt;
  PuzzleStanding standing;

  /// What would have given the answer away.
  struct Origin {
    std::vector<std::string> log;
    /// Empty for a built-in puzzle.
    std::string table_id;
  };
  /// Only once the puzzle is solved or its solution shown.
  std::optional<Origin> origin;
};

/// Sets puzzles and judges tries at them, on a thread of its own. A verdict that ends a try is told
/// only once it is stored. Call it on the loop.
class Puzzles {
public:
  static constexpr QueueLimits queue{"moves of puzzles to judge", 16, 512, 2048};
  /// The most that one try adds to an SQLite store.
  static constexpr std::int64_t bytes_of_a_try = 256;

  explicit Puzzles(Services& services) : services_(services), judges_(services.loop, queue, 1) {}

  /// Replies with what `read` makes of the user's shelf, on the store's reader.
  template <class T>
  void look(UserId user, std::function<Result<T>(const PuzzleShelf&)> read, Reply<T> reply) {
    services_.reader.run<T>(
        [&catalogue = services_.catalogue, user, now = services_.loop.now(),
         read = std::move(read)](Store& store) {
          return read(PuzzleShelf(store, catalogue, user, now));
        },
        std::move(reply));
  }

  /// `moves` are all the requester's own, from the puzzle's position.
  void play(const Requester& requester, const std::string& id,
            const std::vector<std::string>& moves, const Reply<PuzzleAnswer>& reply) {
    answer(judge_moves, requester, id, moves, reply);
  }
  /// Counts as a miss.
  void give_up(const Requester& requester, const std::string& id,
               const std::vector<std::string>& moves, const Reply<PuzzleAnswer>& reply) {
    answer(show_solution, requester, id, moves, reply);
  }

  /// Refuses with `not_found`.
  void standing_of(const std::string& nickname, Reply<PuzzleStanding> reply);

private:
  using Judge = decltype(&judge_moves);

  void answer(Judge judge, const Requester& requester, const std::string& id,
              const std::vector<std::string>& moves, const Reply<PuzzleAnswer>& reply);
  void count(const Requester& requester, const SetPuzzle& set, const Judgement& judgement,
             const Reply<PuzzleAnswer>& reply);

  Services& services_;
  WorkerPool judges_;
};

}  // namespace tabuleiro::club
