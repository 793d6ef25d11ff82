#include "frontends/arena/report.hpp"

#include <cmath>
#include <span>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontends/arena/program_link.hpp"
#include "terminal/text_table.hpp"

namespace tabuleiro::arena {
namespace {

namespace json = boost::json;

constexpr int results_version = 1;

std::string elo_text(double elo) {
  if (std::isinf(elo)) {
    return elo > 0 ? "+inf" : "-inf";
  }
  const long points = std::lround(elo);
  return points == 0 ? "0" : fmt::format("{:+}", points);
}

std::string percent_text(const WinsAndLosses& balance) {
  return fmt::format("{:.1f}%", 100 * balance.score());
}

std::string describe_standings(const Contest& contest, const Scoreboard& scoreboard) {
  std::vector<std::vector<std::string>> rows;
  for (const int entrant : scoreboard.ranking()) {
    const WinsAndLosses total = scoreboard.overall(entrant);
    rows.push_back({contest.entrants[entrant].name, std::to_string(total.games()),
                    std::to_string(total.wins), std::to_string(total.draws),
                    std::to_string(total.losses), std::to_string(total.forfeits),
                    percent_text(total)});
  }
  const std::vector<terminal::TextColumn> columns{{"Entrant", 0, terminal::Alignment::left},
                                                  {"Games", 2},
                                                  {"Wins", 2},
                                                  {"Draws", 2},
                                                  {"Losses", 2},
                                                  {"Forfeits", 2},
                                                  {"Score", 2}};
  return terminal::draw_text_table(columns, std::move(rows));
}

std::string describe_pairing(const Contest& contest, Pairing pairing,
                             const WinsAndLosses& balance) {
  const EloDifference elo = elo_difference(balance);
  return fmt::format("{} against {}: {} of {}, Elo {} (95% interval: {} to {})\n",
                     contest.entrants[pairing[0]].name, contest.entrants[pairing[1]].name,
                     balance.points(), balance.games(), elo_text(elo.value), elo_text(elo.low),
                     elo_text(elo.high));
}

json::value elo_json(double elo) {
  return std::isinf(elo) ? json::value() : json::value(std::lround(elo));
}

json::object balance_json(const WinsAndLosses& balance) {
  return {{"wins", balance.wins},
          {"draws", balance.draws},
          {"losses", balance.losses},
          {"forfeits", balance.forfeits}};
}

json::array names_json(const Contest& contest, std::span<const int> entrants) {
  json::array names;
  for (const int entrant : entrants) {
    names.emplace_back(contest.entrants[entrant].name);
  }
  return names;
}

json::array standings_json(const Contest& contest, const Scoreboard& scoreboard) {
  json::array standings;
  for (const int entrant : scoreboard.ranking()) {
    json::object row = balance_json(scoreboard.overall(entrant));
    row["name"] = contest.entrants[entrant].name;
    row["entrant"] = contest.entrants[entrant].specification;
    standings.emplace_back(std::move(row));
  }
  return standings;
}

json::array pairings_json(const Contest& contest, const Scoreboard& scoreboard) {
  json::array pairings;
  for (const Pairing& pairing : scoreboard.pairings()) {
    const EloDifference elo = elo_difference(scoreboard.between(pairing));
    json::object row = balance_json(scoreboard.between(pairing));
    row["names"] = names_json(contest, pairing);
    row["elo"] = {
        {"value", elo_json(elo.value)}, {"low", elo_json(elo.low)}, {"high", elo_json(elo.high)}};
    pairings.emplace_back(std::move(row));
  }
  return pairings;
}

json::array not_run_json(const Contest& contest) {
  json::array rows;
  for (const Entrant& entrant : contest.entrants) {
    if (!entrant.defect.empty()) {
      rows.emplace_back(json::object{{"name", entrant.name}, {"message", entrant.defect}});
    }
  }
  return rows;
}

std::vector<std::string> names_of_sides(const Contest& contest, const FinishedGame& game) {
  std::vector<std::string> names;
  names.reserve(game.entrants.size());
  for (const int entrant : game.entrants) {
    names.push_back(contest.entrants[entrant].name);
  }
  return names;
}

json::object finished_game_json(const Contest& contest, const FinishedGame& game) {
  const std::vector<std::string> names = names_of_sides(contest, game);
  json::array winners;
  for (const Side side : game.winners) {
    winners.emplace_back(names[side]);
  }
  json::array lost;
  for (const Forfeit& forfeit : game.forfeits) {
    lost.emplace_back(
        json::object{{"name", names[forfeit.side]},
                     {"code", forfeit.cause.code.name},
                     {"message", forfeit.cause.message},
                     {"after", forfeit.after ? json::value(*forfeit.after) : json::value()}});
  }
  json::object row{{"number", game.number},
                   {"names", names_json(contest, game.entrants)},
                   {"winner", winners.size() == 1 ? winners.front() : json::value()},
                   {"cause", nullptr}};
  if (!game.forfeits.empty()) {
    const Refusal& cause = game.forfeits.front().cause;
    row["cause"] = {{"code", cause.code.name}, {"message", cause.message}};
  }
  row["winners"] = std::move(winners);
  row["forfeits"] = std::move(lost);
  return row;
}

json::array games_json(const Contest& contest, const Scoreboard& scoreboard) {
  json::array games;
  for (const FinishedGame& game : scoreboard.games()) {
    games.emplace_back(finished_game_json(contest, game));
  }
  return games;
}

std::string describe_score(std::vector<std::string> names, const std::vector<Side>& winners) {
  if (names.size() == 2) {
    const char* score = winners.empty() ? "1/2-1/2" : winners.front() == 0 ? "1-0" : "0-1";
    return fmt::format("{} {} {}", names[0], score, names[1]);
  }
  for (const Side side : winners) {
    names[side] += " (won)";
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::string describe_game(const Contest& contest, const FinishedGame& game) {
  const std::vector<std::string> names = names_of_sides(contest, game);
  std::string line = fmt::format("Game {} of {}: {}", game.number, contest.total_games(),
                                 describe_score(names, game.winners));
  for (const Forfeit& forfeit : game.forfeits) {
    const char* lead = names.size() == 2 ? " by forfeit:" : "; forfeit:";
    line += fmt::format("{} {} {}", forfeit.cause.code == forfeits::resigned ? ":" : lead,
                        names[forfeit.side], forfeit.cause.message);
  }
  return line;
}

std::string describe_progress(const Contest& contest, const Scoreboard& scoreboard) {
  const int leader = scoreboard.ranking().front();
  return fmt::format("{} of {} games; {} has {}", scoreboard.games().size(), contest.total_games(),
                     contest.entrants[leader].name, percent_text(scoreboard.overall(leader)));
}

std::string describe_results(const Contest& contest, const Scoreboard& scoreboard) {
  std::string text = describe_standings(contest, scoreboard) + '\n';
  for (const Entrant& entrant : contest.entrants) {
    if (!entrant.defect.empty()) {
      text += fmt::format("Not run: {} {}\n", entrant.specification, entrant.defect);
    }
  }
  // A class has hundreds of pairings, and a report of its own.
  if (!contest.is_class()) {
    for (const Pairing& pairing : scoreboard.pairings()) {
      text += describe_pairing(contest, pairing, scoreboard.between(pairing));
    }
  }
  if (scoreboard.repeated_games() > 0) {
    text += fmt::format(
        "\n{} of the {} games repeated an earlier one, so the interval may claim too "
        "much. Vary them with --opening.\n",
        scoreboard.repeated_games(), scoreboard.games().size());
  }
  return text;
}

std::string results_json(const Contest& contest, const Scoreboard& scoreboard) {
  json::object options;
  for (const auto& [name, value] : contest.options) {
    options[name] = value;
  }
  const json::object results{{"format", "tabuleiro-arena"},
                             {"version", results_version},
                             {"game", contest.kind->info().id},
                             {"options", options},
                             {"seed", contest.seed},
                             {"opening", contest.opening_length},
                             {"planned_games", contest.total_games()},
                             {"repeated_games", scoreboard.repeated_games()},
                             {"standings", standings_json(contest, scoreboard)},
                             {"not_run", not_run_json(contest)},
                             {"pairings", pairings_json(contest, scoreboard)},
                             {"games", games_json(contest, scoreboard)}};
  return serialize(results) + '\n';
}

}  // namespace tabuleiro::arena
