#pragma once

#include "club/services/services.hpp"
#include "club/study/live_positions.hpp"
#include "club/study/scorer.hpp"

namespace tabuleiro::club::study {

inline constexpr Code no_assistance{"no_assistance", Fault::forbidden};

/// The scorer's answers, less whatever would help in a rated or tournament game that is being
/// played. Each answer is checked once it is ready, against a reading of the store that begins
/// after that. So it makes no difference when it was asked for, whether it was cached, or which
/// process holds the game. Call it on the loop.
class FairPlay {
public:
  /// Both must outlive this.
  FairPlay(Services& services, Scorer& scorer)
      : services_(services),
        scorer_(scorer),
        live_(std::make_shared<LivePositions>(services.catalogue)) {}

  /// Refuses an unfinished game that stands at a live position.
  void admit(const Replayed& game, const Reply<>& reply);
  /// Refuses a position from which a bot's next move could be made in a live position.
  void admit_practice(const Subject& subject, const Line& line, const Reply<>& reply);
  /// Refuses a position that is live or a move before one that is.
  void score(const Requester& requester, const Replayed& game, Purpose purpose,
             const Reply<Scores>& reply);
  /// Withholds such positions from a finished game, and refuses an unfinished one that has any.
  void review(const Requester& requester, const Replayed& game, const Reply<Review>& reply);
  /// Follows the best action from the end of `game`, `longest_best_line` times at most, and replies
  /// with the longer game. It stops at a position that `score` would refuse, and is refused if that
  /// is the first.
  void best_line(const Requester& requester, const Replayed& game, const Reply<Replayed>& reply);

  static constexpr std::size_t longest_best_line = 8;

private:
  /// `game` is `from` actions long before the best line.
  void continue_line(const Requester& requester, const Replayed& game, std::size_t from,
                     const Reply<Replayed>& reply);
  /// Replies with what `decide` returns, which may look at `live_`.
  template <class T>
  void when_current(std::function<Result<T>()> decide, const Reply<T>& reply);
  /// One reading serves all who are waiting.
  void read_store();

  Services& services_;
  Scorer& scorer_;
  /// The store's reader has it during a reading, and the loop between readings.
  std::shared_ptr<LivePositions> live_;
  std::vector<Reply<>> waiting_;
  bool is_reading_ = false;
};

}  // namespace tabuleiro::club::study
