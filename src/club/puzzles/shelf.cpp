#include "club/puzzles/shelf.hpp"

#include <algorithm>
#include <utility>

#include "club/mining/mining_store.hpp"
#include "club/puzzles/choice.hpp"
#include "club/study/analysts.hpp"

namespace tabuleiro::club {

Result<SetPuzzle> PuzzleShelf::find(const std::string& id) const {
  const Puzzle* const todays = id == "daily" ? daily() : nullptr;
  const std::string& wanted = todays != nullptr ? todays->id : id;
  const std::vector<study::Subject> subjects = study::subjects_of(catalogue_);
  for (const study::Subject& subject : subjects) {
    const std::vector<Puzzle>& puzzles = subject.analyst->puzzles();
    if (const auto found = std::ranges::find(puzzles, wanted, &Puzzle::id);
        found != puzzles.end()) {
      return set(subject.id, *subject.analyst, *found);
    }
  }
  for (const study::Subject& subject : subjects) {
    if (const auto mined = store_.mining().find(std::string(subject.id), id)) {
      return set(subject.id, *subject.analyst, *mined);
    }
  }
  return refuse(codes::not_found, "there is no such puzzle");
}

Result<SetPuzzle> PuzzleShelf::next(const std::string& game) const {
  return study::find_subject(catalogue_, game)
      .and_then([&](const study::Subject& subject) -> Result<SetPuzzle> {
        const std::vector<Puzzle>& puzzles = subject.analyst->puzzles();
        if (puzzles.empty()) {
          return refuse(codes::not_found, "that game has no puzzles");
        }
        const PuzzleRatings ratings = puzzle_ratings_of(store_, user_, now_);
        const auto rated = ratings.find(game);
        const Rating rating = rated == ratings.end() ? first_puzzle_rating : rated->second;
        return set(game, *subject.analyst,
                   choose_next(puzzles, user_, rating.value, store_.puzzles().tried(user_, game)));
      });
}

PuzzleOverview PuzzleShelf::overview() const {
  PuzzleOverview overview{.day_ends_at = start_of_puzzle_day(puzzle_day(now_) + 1)};
  if (Result<SetPuzzle> todays = find("daily")) {
    overview.daily = std::move(*todays);
  }
  std::vector<std::pair<study::Subject, MinedPuzzle>> missed;
  for (const study::Subject& subject : study::subjects_of(catalogue_)) {
    const std::string game(subject.id);
    const std::vector<Puzzle>& puzzles = subject.analyst->puzzles();
    const std::map<std::string, Time> tried = store_.puzzles().tried(user_, game);
    const auto is_tried = [&](const Puzzle& puzzle) { return tried.contains(puzzle.id); };
    overview.games[game] = {static_cast<int>(puzzles.size()),
                            static_cast<int>(std::ranges::count_if(puzzles, is_tried))};
    for (MinedPuzzle& mined : store_.mining().newest(game, missed_wins_listed)) {
      missed.emplace_back(subject, std::move(mined));
    }
  }
  std::ranges::stable_sort(missed, std::greater(),
                           [](const auto& each) { return each.second.played_at; });
  missed.resize(std::min<std::size_t>(missed.size(), missed_wins_listed));
  for (const auto& [subject, mined] : missed) {
    overview.missed_wins.push_back(set(subject.id, *subject.analyst, mined));
  }
  return overview;
}

const Puzzle* PuzzleShelf::daily() const {
  std::vector<std::span<const Puzzle>> sets;
  for (const study::Subject& subject : study::subjects_of(catalogue_)) {
    sets.emplace_back(subject.analyst->puzzles());
  }
  return choose_daily(sets, puzzle_day(now_));
}

SetPuzzle PuzzleShelf::set(std::string_view game, const Analyst& analyst,
                           const Puzzle& puzzle) const {
  const std::optional<PuzzleAttempt> attempt = store_.puzzles().attempt(user_, puzzle.id);
  const bool is_daily = &puzzle == daily();
  const bool solved = attempt && attempt->solved &&
                      (!is_daily || store_.puzzles().streak(user_).last_day == puzzle_day(now_));
  return {.game = std::string(game),
          .analyst = &analyst,
          .puzzle = puzzle,
          .view = analyst.look_ahead({.log = puzzle.log}).front(),
          .is_daily = is_daily,
          .tried = attempt.has_value(),
          .solved = solved};
}

SetPuzzle PuzzleShelf::set(std::string_view game, const Analyst& analyst,
                           const MinedPuzzle& mined) const {
  SetPuzzle missed = set(game, analyst, mined.puzzle);
  missed.table_id = mined.table_id;
  missed.missed_days_ago = std::max(puzzle_day(now_) - puzzle_day(mined.played_at), 0);
  return missed;
}

}  // namespace tabuleiro::club
