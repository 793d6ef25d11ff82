#pragma once

#include <memory>

#include "game/match.hpp"
#include "table/start.hpp"

namespace tabuleiro::inline table {

/// A table's match, and the line of actions that led to it: which of the log's entries they are,
/// how each seat numbers them, and who may see them.
class MoveHistory {
public:
  struct Step {
    /// The action's position in the table's log.
    int entry = 0;
    Seat seat = 0;
    bool secret = false;
  };

  /// What `entry_numbered` gives for a number that a takeback used up.
  static constexpr int skipped = -1;

  MoveHistory(TableStart start, std::size_t seats);

  const Match& match() const { return *match_; }
  /// What was on the board before the first step. It has no numbers, and is never taken back.
  const std::vector<LoggedAction>& opening() const { return opening_; }
  /// What the seats played, without the actions that were taken back.
  const std::vector<Step>& steps() const { return steps_; }

  /// Plays the action that will be the log's entry number `entry`.
  Result<Played> play(Seat seat, std::string_view action, int entry);

  int next_number(Seat seat) const { return static_cast<int>(entries_by_seat_[seat].size()); }
  /// The log position of the seat's action with that number, even if it was taken back since.
  std::optional<int> entry_numbered(Seat seat, int number) const;
  /// Even if the action was taken back since.
  bool has_acted(Seat seat) const;
  /// In a way that everyone has seen.
  bool has_acted_openly(Seat seat) const;
  /// Not counting what was taken back.
  bool have_all_acted() const;

  /// Whether the seat's last action, and all after it, can be undone with nobody the wiser.
  bool can_take_back(Seat seat) const;
  /// Undoes them, and skips a number for each seat, so that no late action fits the new position.
  void take_back(Seat seat, const GameKind& kind, const TableRecord& record);
  /// Puts every action so far beyond the reach of a takeback.
  void seal() { sealed_ = steps_.size(); }

  void reveal_all() { revealed_ = steps_.size(); }
  bool is_hidden_from(Viewer viewer, std::size_t step) const;
  int count_hidden_from(Viewer viewer) const;
  /// How many of the seat's actions are still secret.
  int count_secrets_of(Seat seat) const;

private:
  /// The index of the seat's last step, if it is not sealed.
  std::optional<std::size_t> last_unsealed_step_of(Seat seat) const;

  std::unique_ptr<Match> match_;
  std::vector<LoggedAction> opening_;
  std::vector<Step> steps_;
  std::vector<std::vector<int>> entries_by_seat_;
  // Each is a number of steps from the start.
  std::size_t sealed_ = 0;
  std::size_t revealed_ = 0;
};

}  // namespace tabuleiro::inline table
