#include "frontends/arena/grades/replays.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <boost/algorithm/string/split.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "game/grid_view.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::arena {
namespace {

namespace json = boost::json;

using Lines = std::vector<std::string>;

/// A word for each cell: X or O for a piece, the legal action that would fill it, or a dot.
Lines lines_of_grid(const GridView& grid) {
  Lines cells(static_cast<std::size_t>(grid.rows) * grid.columns, ".");
  for (const GridView::Target& target : grid.targets) {
    cells[target.cell] = target.action;
  }
  Lines rows(grid.rows);
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (const std::optional<Seat> owner = grid.owner_of(cell)) {
      cells[cell] = *owner == 0 ? "X" : "O";
    }
    rows[cell / grid.columns] += (cell % grid.columns == 0 ? "" : " ") + cells[cell];
  }
  return rows;
}

Lines lines_of_match(const Match& match, Viewer everyone) {
  if (const std::optional<GridView> grid = match.grid()) {
    return lines_of_grid(*grid);
  }
  Lines lines;
  const std::string picture = match.picture(everyone);
  boost::split(lines, picture.substr(0, picture.find_last_not_of('\n') + 1),
               [](char letter) { return letter == '\n'; });
  return lines;
}

/// Each step is `[seat, action, lines]`, where 0 stands for a line that is as it was.
json::array steps_json(const Table& table) {
  const std::unique_ptr<Match> match = start_of(table.kind(), table.record()).value().match;
  Viewer everyone;
  for (Seat seat = 0; seat < table.info().seats; ++seat) {
    everyone.insert(seat);
  }
  json::array steps;
  Lines before;
  const auto add_step = [&](Seat seat, const std::string& action) {
    Lines lines = lines_of_match(*match, everyone);
    json::array changes;
    for (std::size_t row = 0; row < lines.size(); ++row) {
      const bool is_same = row < before.size() && before[row] == lines[row];
      changes.push_back(is_same ? json::value(0) : json::value(lines[row]));
    }
    steps.push_back(json::array{seat, action, std::move(changes)});
    before = std::move(lines);
  };
  add_step(0, "");
  for (const MoveHistory::Step& step : table.history().steps()) {
    const std::string& action = table.record().entries[step.entry].action;
    add_step(step.seat, match->play(step.seat, action).value().action);
  }
  return steps;
}

std::string replay_json(const FinishedContest& contest, const FinishedGame& game,
                        const Table& table, const GradeWording& words) {
  json::array seats;
  for (Seat seat = 0; seat < table.info().seats; ++seat) {
    const auto side = static_cast<Side>(seat % game.entrants.size());
    const Appearance part = appearance_of(game, side);
    json::object row{{"name", words.name_of(contest.entrants[game.entrants[side]])},
                     {"result", words.result_of(part)}};
    if (part.forfeit != nullptr) {
      row["left_after"] = part.forfeit->after.value_or(0);
      row["cause"] = words.cause(part.forfeit->cause.code);
    }
    seats.push_back(std::move(row));
  }
  return serialize(
      json::object{{"title", fmt::format(fmt::runtime(words.game_number), game.number)},
                   {"grid", table.history().match().grid().has_value()},
                   {"seats", std::move(seats)},
                   {"steps", steps_json(table)}});
}

}  // namespace

std::vector<ForfeitGroup> group_forfeits(const Grade& grade) {
  constexpr std::size_t most_groups = 4;
  std::map<std::string_view, ForfeitGroup> by_message;
  for (const Appearance& lost : grade.forfeits()) {
    by_message[lost.forfeit->cause.message].push_back(lost);
  }
  std::vector<ForfeitGroup> groups;
  groups.reserve(by_message.size());
  for (auto& [message, group] : by_message) {
    groups.push_back(std::move(group));
  }
  std::ranges::sort(groups, {}, [](const ForfeitGroup& group) {
    const Appearance& first = group.front();
    return std::tuple(!first.forfeit->after, -std::ssize(group), first.game->number);
  });
  // Every cause comes once before any comes twice.
  std::set<std::string_view> causes;
  auto place = groups.begin();
  for (auto group = groups.begin(); group != groups.end(); ++group) {
    if (causes.insert(group->front().forfeit->cause.code.name).second) {
      std::rotate(place++, group, group + 1);
    }
  }
  groups.resize(std::min(groups.size(), most_groups));
  return groups;
}

std::vector<Appearance> games_to_show(const FinishedContest& contest,
                                      const std::vector<Grade>& grades, const Grade& grade) {
  std::vector<double> ratings;
  ratings.reserve(contest.entrants.size());
  for (const Entrant& entrant : contest.entrants) {
    ratings.push_back(level_mark(contest.level_marks(), entrant.level).value);
  }
  for (const Grade& each : grades) {
    ratings[each.entrant] = each.rating.value_or(FittedRating{}).value;
  }
  const auto strength = [&](const Appearance& part) {
    double sum = 0;
    for (const int entrant : part.game->entrants) {
      sum += ratings[entrant];
    }
    return sum;
  };

  std::vector<Appearance> shown;
  for (const ForfeitGroup& group : group_forfeits(grade)) {
    if (group.front().forfeit->after) {
      shown.push_back(group.front());
    }
  }
  for (const Score score : {Score::loss, Score::win, Score::draw}) {
    std::vector<Appearance> alike = grade.games;
    std::erase_if(alike, [&](const Appearance& part) {
      return part.score != score || part.forfeit != nullptr;
    });
    if (!alike.empty()) {
      shown.push_back(std::ranges::min(alike, {}, [&](const Appearance& part) {
        // A game that someone forfeited shows little.
        return std::pair(part.game->forfeits.size(),
                         score == Score::loss ? strength(part) : -strength(part));
      }));
    }
  }
  return shown;
}

std::map<int, std::string> draw_replays(const Catalogue& catalogue, const FinishedContest& contest,
                                        const std::vector<std::vector<Appearance>>& by_student,
                                        const GradeWording& words, std::size_t most_bytes) {
  std::multimap<std::size_t, const FinishedGame*> by_priority;
  for (const std::vector<Appearance>& games : by_student) {
    for (std::size_t priority = 0; priority < games.size(); ++priority) {
      by_priority.emplace(priority, games[priority].game);
    }
  }
  std::map<int, std::string> replays;
  for (const auto& [priority, game] : by_priority) {
    if (replays.contains(game->number)) {
      continue;
    }
    // A record that is too long to read back must not cost the class its report.
    if (const Result<Table> table = read_record_file(catalogue, game->record, {})) {
      if (std::string replay = replay_json(contest, *game, *table, words);
          replay.size() <= most_bytes) {
        most_bytes -= replay.size();
        replays.emplace(game->number, std::move(replay));
      }
    }
  }
  return replays;
}

}  // namespace tabuleiro::arena
