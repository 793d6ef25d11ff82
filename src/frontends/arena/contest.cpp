#include "frontends/arena/contest.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "frontends/arena/protocol_driver.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::arena {
namespace {

/// Equal for two games exactly when their actions are.
std::string fingerprint_of(const Table& table) {
  std::string actions;
  for (const LoggedAction& move : view_of(table, nobody).log) {
    actions += move.action + '\n';
  }
  return hash_token(actions);
}

Result<PlayedGame> play_game(const Contest& contest, int round, const GameResult& game,
                             const std::stop_token& stop) {
  const Seed secret = derive_seed({}, contest.seed);
  // A seed is published when its game ends, so no two games share one.
  GamePlan plan{
      .kind = contest.kind,
      .options = contest.options,
      .entrants = {&contest.entrants[game.entrants[0]], &contest.entrants[game.entrants[1]]},
      .seed = derive_seed(secret, fmt::format("game {}", game.number)),
      .limits = contest.limits};
  const Chance chance(derive_seed(secret, fmt::format("opening {}", round / 2)));
  return draw_opening(plan, contest.opening_length, chance)
      .and_then([&](std::vector<LoggedAction> opening) {
        plan.opening = std::move(opening);
        return play_game(*contest.catalogue, plan, stop);
      });
}

}  // namespace

int Contest::total_games() const {
  return games_a_pairing * static_cast<int>(pairings_among(entrants.size()).size());
}

Result<Contest> prepare_contest(Contest contest) {
  const GameInfo& info = contest.kind->info();
  const auto engine = std::ranges::find(contest.entrants, Protocol::gtp, &Entrant::protocol);
  if (engine != contest.entrants.end() && info.id != gtp_game) {
    return refuse(codes::bad_request,
                  fmt::format("{} is a GTP engine, so it plays only {}", engine->name, gtp_game));
  }
  return complete_setup(info, contest.options).map([&](const Setup& options) {
    contest.options = options;
    return contest;
  });
}

Result<> run_contest(const Contest& contest, const std::stop_token& stop,
                     const GameListener& listener) {
  int number = 0;
  for (int round = 0; round < contest.games_a_pairing; ++round) {
    for (const Pairing& pairing : pairings_among(contest.entrants.size())) {
      GameResult game{.number = ++number, .entrants = {pairing[round % 2], pairing[1 - round % 2]}};
      auto received = play_game(contest, round, game, stop).and_then([&](const PlayedGame& played) {
        game.winner = played.winner;
        game.cause = played.cause;
        game.fingerprint = fingerprint_of(played.table);
        return listener(game, played);
      });
      if (!received) {
        return received;
      }
    }
  }
  return {};
}

}  // namespace tabuleiro::arena
