#include "frontends/arena/report.hpp"

#include <cmath>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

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

json::array names_json(const Contest& contest, Pairing pairing) {
  json::array names;
  for (const int entrant : pairing) {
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

json::array games_json(const Contest& contest, const Scoreboard& scoreboard) {
  json::array games;
  for (const GameResult& game : scoreboard.games()) {
    json::object row{{"number", game.number},
                     {"names", names_json(contest, game.entrants)},
                     {"winner", nullptr},
                     {"cause", nullptr}};
    if (game.winner) {
      row["winner"] = contest.entrants[game.entrants[*game.winner]].name;
    }
    if (game.cause) {
      row["cause"] = {{"code", game.cause->code.name}, {"message", game.cause->message}};
    }
    games.emplace_back(std::move(row));
  }
  return games;
}

}  // namespace

std::string describe_game(const Contest& contest, const GameResult& game) {
  const auto name_of_side = [&](Side side) { return contest.entrants[game.entrants[side]].name; };
  std::string_view score = "1/2-1/2";
  if (game.winner) {
    score = *game.winner == 0 ? "1-0" : "0-1";
  }
  std::string line = fmt::format("Game {} of {}: {} {} {}", game.number, contest.total_games(),
                                 name_of_side(0), score, name_of_side(1));
  if (game.cause) {
    line += fmt::format("{} {} {}", game.cause->code == forfeits::resigned ? ":" : " by forfeit:",
                        name_of_side(opponent_of(*game.winner)), game.cause->message);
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
  for (const Pairing& pairing : scoreboard.pairings()) {
    text += describe_pairing(contest, pairing, scoreboard.between(pairing));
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
                             {"pairings", pairings_json(contest, scoreboard)},
                             {"games", games_json(contest, scoreboard)}};
  return serialize(results) + '\n';
}

}  // namespace tabuleiro::arena
