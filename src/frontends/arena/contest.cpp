#include "frontends/arena/contest.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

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

Seed seed_for(const Contest& contest, std::string_view purpose) {
  return derive_seed(derive_seed({}, contest.seed), purpose);
}

Result<PlayedGame> play_fixture(const Contest& contest, const Fixture& fixture,
                                const std::vector<Side>& withdrawn, int job,
                                const std::stop_token& stop) {
  // A seed is published when its game ends, so no two games share one.
  GamePlan plan{.kind = contest.kind,
                .options = contest.options,
                .seed = seed_for(contest, fmt::format("game {}", fixture.number)),
                .limits = contest.limits,
                .withdrawn = withdrawn,
                .sandbox = contest.sandbox.get(),
                .job = job};
  for (const int entrant : fixture.entrants) {
    plan.entrants.push_back(&contest.entrants[entrant]);
  }
  const Chance chance(seed_for(contest, fmt::format("opening {}", fixture.opening)));
  return draw_opening(plan, contest.opening_length, chance)
      .and_then([&](std::vector<LoggedAction> opening) {
        plan.opening = std::move(opening);
        return play_game(*contest.catalogue, plan, stop);
      });
}

/// Games are played in any order and settled in order of number. Who is withdrawn depends only on
/// settled games, and a game that began on other news is played again, so timing decides nothing.
class ContestRun {
public:
  ContestRun(const Contest& contest, const GameListener& listener)
      : contest_(contest), listener_(listener), conduct_(contest.entrants.size()) {}

  Result<> run(const std::stop_token& stop) {
    const std::stop_callback relay(stop, [this] { halt_.request_stop(); });
    {
      std::vector<std::jthread> others;
      for (int job = 1; job < std::min(contest_.jobs, total_); ++job) {
        others.emplace_back([this, job] { work(job); });
      }
      work(0);
    }
    for (const auto& [number, attempt] : unsettled_) {
      if (verdict_ && attempt.played && !is_outdated(attempt)) {
        verdict_ = settle(attempt);
      }
    }
    if (verdict_ && settled_ < total_) {
      return refuse(codes::unavailable, "interrupted");
    }
    return verdict_;
  }

private:
  /// Bounds the games that wait in memory behind a slow one.
  static constexpr int longest_lead = 1000;

  struct Attempt {
    Fixture fixture;
    std::vector<Side> withdrawn;
    Result<PlayedGame> played;
  };

  struct Conduct {
    int games = 0;
    int timeouts = 0;
    bool is_withdrawn = false;
  };

  void work(int job) {
    const std::stop_token halt = halt_.get_token();
    const auto has_news = [this] {
      return settled_ == total_ || !again_.empty() ||
             dealt_ < std::min(total_, settled_ + longest_lead);
    };
    std::unique_lock lock(mutex_);
    while (news_.wait(lock, halt, has_news) && !halt.stop_requested() && settled_ < total_) {
      const Fixture fixture = take();
      const std::vector<Side> withdrawn = withdrawn_from(fixture);
      lock.unlock();
      Result<PlayedGame> played = play_fixture(contest_, fixture, withdrawn, job, halt);
      lock.lock();
      unsettled_.emplace(fixture.number, Attempt{fixture, withdrawn, std::move(played)});
      settle_in_order();
      news_.notify_all();
    }
  }

  Fixture take() {
    if (again_.empty()) {
      ++dealt_;
      return schedule_.next();
    }
    Fixture fixture = std::move(again_.front());
    again_.pop_front();
    return fixture;
  }

  void settle_in_order() {
    while (!halt_.stop_requested() && unsettled_.contains(settled_ + 1)) {
      const Attempt attempt = std::move(unsettled_.extract(settled_ + 1).mapped());
      if (is_outdated(attempt)) {
        again_.push_back(attempt.fixture);
      } else if (verdict_ = settle(attempt); !verdict_) {
        halt_.request_stop();
      }
    }
  }

  Result<> settle(const Attempt& attempt) {
    return attempt.played.and_then([&](const PlayedGame& played) {
      const FinishedGame game{.number = attempt.fixture.number,
                              .entrants = attempt.fixture.entrants,
                              .winners = played.winners,
                              .forfeits = played.forfeits,
                              .fingerprint = fingerprint_of(played.table)};
      ++settled_;
      judge_conduct(game);
      return listener_(game, played);
    });
  }

  void judge_conduct(const FinishedGame& game) {
    for (const int entrant : game.entrants) {
      ++conduct_[entrant].games;
    }
    for (const Forfeit& forfeit : game.forfeits) {
      Conduct& conduct = conduct_[game.entrants[forfeit.side]];
      if (contest_.patience > 0 && forfeit.cause.code == forfeits::timed_out &&
          ++conduct.timeouts >= contest_.patience && 4 * conduct.timeouts > conduct.games) {
        conduct.is_withdrawn = true;
      }
    }
  }

  std::vector<Side> withdrawn_from(const Fixture& fixture) const {
    std::vector<Side> sides;
    for (Side side = 0; side < std::ssize(fixture.entrants); ++side) {
      if (conduct_[fixture.entrants[side]].is_withdrawn) {
        sides.push_back(side);
      }
    }
    return sides;
  }

  bool is_outdated(const Attempt& attempt) const {
    return attempt.withdrawn != withdrawn_from(attempt.fixture);
  }

  const Contest& contest_;
  const GameListener& listener_;
  const int total_ = contest_.total_games();
  std::stop_source halt_;

  /// Guards all below.
  std::mutex mutex_;
  std::condition_variable_any news_;
  Schedule schedule_{contest_.meetings};
  int dealt_ = 0;
  int settled_ = 0;
  std::deque<Fixture> again_;
  std::map<int, Attempt> unsettled_;
  std::vector<Conduct> conduct_;
  Result<> verdict_;
};

Result<std::vector<Meeting>> meetings_of(const Contest& contest) {
  constexpr std::int64_t most_games = 1'000'000'000;
  const GameInfo& info = contest.kind->info();
  const int size = contest.entrants_a_game;
  const int count = static_cast<int>(contest.entrants.size());
  if (size != 2 && size != info.seats) {
    return refuse(codes::bad_request,
                  fmt::format("{} has {} seats, so {} entrants cannot share a game", info.id,
                              info.seats, size));
  }
  if (contest.is_class()) {
    return class_meetings(contest.entrants, {contest.games_a_pairing, contest.rivals, size},
                          Chance(seed_for(contest, "rivals")));
  }
  if (count < size) {
    return refuse(codes::bad_request,
                  fmt::format("a game is to have {} entrants, and there are {}", size, count));
  }
  std::vector<Meeting> meetings = all_against_all(count, size, contest.games_a_pairing);
  if (std::ssize(meetings) * contest.games_a_pairing > most_games) {
    return refuse(codes::bad_request, "that makes too many games; lower --games");
  }
  return meetings;
}

}  // namespace

int Contest::total_games() const {
  int total = 0;
  for (const Meeting& meeting : meetings) {
    total += meeting.games;
  }
  return total;
}

bool Contest::is_class() const {
  return std::ranges::any_of(entrants, [](const Entrant& each) { return !each.student.empty(); });
}

Result<Contest> prepare_contest(Contest contest) {
  const GameInfo& info = contest.kind->info();
  const auto engine = std::ranges::find(contest.entrants, Protocol::gtp, &Entrant::protocol);
  if (engine != contest.entrants.end() && info.id != gtp_game) {
    return refuse(codes::bad_request,
                  fmt::format("{} is a GTP engine, so it plays only {}", engine->name, gtp_game));
  }
  return complete_setup(info, contest.options)
      .and_then([&](const Setup& options) {
        contest.options = options;
        return meetings_of(contest);
      })
      .map([&](std::vector<Meeting> meetings) {
        contest.meetings = std::move(meetings);
        return contest;
      });
}

Result<> run_contest(const Contest& contest, const std::stop_token& stop,
                     const GameListener& listener) {
  return ContestRun(contest, listener).run(stop);
}

}  // namespace tabuleiro::arena
