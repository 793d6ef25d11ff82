#include "club/classes/class_progress.hpp"

#include <chrono>
#include <cmath>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "club/players/player_store.hpp"
#include "club/puzzles/standing.hpp"
#include "club/ratings/profile_store.hpp"
#include "club/ratings/results.hpp"

namespace tabuleiro::club {
namespace {

void add_tally_cells(std::vector<std::string>& cells, const Tally& tally) {
  for (const std::int64_t count :
       {tally.wins + tally.draws + tally.losses, tally.wins, tally.draws, tally.losses}) {
    cells.push_back(fmt::to_string(count));
  }
}

std::string rating_cell(const std::map<std::string, Rating, std::less<>>& ratings,
                        const std::string& game) {
  const auto rated = ratings.find(game);
  return rated == ratings.end() ? "" : fmt::to_string(std::lround(rated->second.value));
}

std::string date_cell(Time time) {
  const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(time));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

std::vector<ListedLesson> lessons_done_by(Store& store, const Catalogue& catalogue, UserId user) {
  const std::vector<DoneStep> done = store.lessons().steps_done_by(user);
  std::vector<ListedLesson> lessons = syllabus_of(catalogue);
  std::erase_if(lessons, [&](const ListedLesson& listed) { return !listed.is_complete(done); });
  return lessons;
}

}  // namespace

ClassProgress progress_of(Store& store, const Catalogue& catalogue, const ClassSummary& summary,
                          Time now) {
  ClassProgress progress{summary};
  for (const Pupil& pupil : store.classes().members(summary.key)) {
    PupilProgress& own = progress.members.emplace_back(
        PupilProgress{pupil, store.players().find(pupil.nickname).value().statistics});
    for (const auto& [game, tally] : own.statistics.by_game) {
      if (const auto last = store.results().rating(pupil.user, game)) {
        own.ratings[game] = aged_to(now, *last);
      }
    }
    own.puzzle_ratings = puzzle_ratings_of(store, pupil.user, now);
    if (const auto games = store.profiles().past_games(pupil.user, {0, 1}); !games.items.empty()) {
      own.last_played = games.items.front().ended;
    }
    own.lessons_done = lessons_done_by(store, catalogue, pupil.user);
  }
  progress.summary.members = static_cast<int>(progress.members.size());
  return progress;
}

std::string progress_csv(const ClassProgress& progress, const std::vector<std::string>& games,
                         const std::vector<std::string>& puzzle_games) {
  std::vector<std::string> header{"name", "nickname", "last_played", "games",
                                  "wins", "draws",    "losses"};
  for (const std::string& game : games) {
    for (const char* column : {"games", "wins", "draws", "losses", "rating"}) {
      header.push_back(fmt::format("{}_{}", game, column));
    }
  }
  for (const std::string& game : puzzle_games) {
    header.push_back(game + "_puzzle_rating");
  }
  header.emplace_back("lessons_done");
  // Without the byte order mark, Excel misreads accents.
  std::string text = "\xEF\xBB\xBF" + csv_line(header);
  for (const PupilProgress& own : progress.members) {
    std::vector<std::string> cells{own.pupil.name, own.pupil.nickname,
                                   own.last_played ? date_cell(*own.last_played) : ""};
    add_tally_cells(cells, own.statistics.total);
    for (const std::string& game : games) {
      add_tally_cells(cells, own.statistics.in(game));
      cells.push_back(rating_cell(own.ratings, game));
    }
    for (const std::string& game : puzzle_games) {
      cells.push_back(rating_cell(own.puzzle_ratings, game));
    }
    cells.push_back(fmt::to_string(own.lessons_done.size()));
    text += csv_line(cells);
  }
  return text;
}

}  // namespace tabuleiro::club
