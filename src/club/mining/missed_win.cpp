#include "club/mining/missed_win.hpp"

#include <algorithm>

#include "game/puzzle_proof.hpp"
#include "table/view.hpp"

namespace tabuleiro::club {

std::optional<MissedWin> find_missed_win(const Table& table, SeatSet seats,
                                         const std::stop_token& stop) {
  const Analyst& analyst = *table.kind().analyst();
  const TableView view = view_of(table, nobody);
  std::vector<std::string> log;
  for (const auto& [seat, action] : view.log) {
    std::optional<ProvenPuzzle> proven;
    if (seats.contains(seat) && std::ssize(log) >= view.opening_length && !stop.stop_requested()) {
      proven = prove_puzzle(analyst, log, stop);
    }
    if (proven && proven->puzzle.goal == PuzzleGoal::win && proven->puzzle.solution[0] != action &&
        std::ranges::count(analyst.puzzles(), proven->puzzle.id, &Puzzle::id) == 0) {
      proven->puzzle.rating = first_rating(table.kind(), *proven, stop);
      return MissedWin{std::move(proven->puzzle), seat};
    }
    log.push_back(action);
  }
  return std::nullopt;
}

}  // namespace tabuleiro::club
