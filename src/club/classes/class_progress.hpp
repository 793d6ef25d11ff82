#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "club/classes/class_store.hpp"
#include "club/lessons/syllabus.hpp"
#include "club/players/player.hpp"
#include "club/ratings/glicko.hpp"
#include "club/services/store.hpp"
#include "game/catalogue.hpp"

namespace tabuleiro::club {

/// What a class page says of one member.
struct PupilProgress {
  Pupil pupil;
  Statistics statistics;
  /// By game id, for the games in which they have one.
  std::map<std::string, Rating, std::less<>> ratings;
  /// Likewise, from puzzles.
  std::map<std::string, Rating, std::less<>> puzzle_ratings;
  /// When their last game ended.
  std::optional<Time> last_played;
  /// Those whose every step they have done, in the catalogue's order.
  std::vector<ListedLesson> lessons_done;
};

struct ClassProgress {
  ClassSummary summary;
  /// In order of name.
  std::vector<PupilProgress> members;
};

ClassProgress progress_of(Store& store, const Catalogue& catalogue, const ClassSummary& summary,
                          Time now);

/// A row a member, with the totals and then the figures in each of `games`, for a spreadsheet.
/// The puzzle ratings in `puzzle_games` follow.
std::string progress_csv(const ClassProgress& progress, const std::vector<std::string>& games,
                         const std::vector<std::string>& puzzle_games = {});

}  // namespace tabuleiro::club
