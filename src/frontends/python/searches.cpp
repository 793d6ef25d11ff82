#include "frontends/python/searches.hpp"

#include <chrono>
#include <exception>

#include <fmt/format.h>

#include "game/analyst.hpp"

namespace tabuleiro::python {
namespace {

/// Runs work without the interpreter's lock.
class Unlocked {
public:
  /// Python ends a daemon thread by unwinding it as it asks for the lock, which would abort the
  /// process in a destructor such as `gil_scoped_release`'s.
  template <class Work>
  auto run(Work work) {
    std::optional<decltype(work())> result;
    thread_ = PyEval_SaveThread();
    try {
      result = work();
    } catch (const std::exception&) {
      failure_ = failure_ ? failure_ : std::current_exception();
    }
    PyEval_RestoreThread(thread_);
    if (failure_) {
      std::rethrow_exception(failure_);
    }
    return std::move(*result);
  }

  /// For the work to call as often as it likes. True once a signal's handler has raised an
  /// exception, as Ctrl-C's does, which `run` then raises.
  bool is_interrupted() {
    const auto now = Clock::now();
    if (!failure_ && now >= next_check_) {
      next_check_ = now + time_between_checks;
      PyEval_RestoreThread(thread_);
      if (PyErr_CheckSignals() != 0) {
        failure_ = std::make_exception_ptr(py::error_already_set());
      }
      thread_ = PyEval_SaveThread();
    }
    return failure_ != nullptr;
  }

private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds time_between_checks{50};

  PyThreadState* thread_ = nullptr;
  Clock::time_point next_check_ = Clock::now() + time_between_checks;
  std::exception_ptr failure_;
};

void expect_unfinished(const Match& match) {
  if (match.to_act().empty()) {
    throw py::value_error("the game is over");
  }
}

}  // namespace

std::vector<std::string> bot_turn(const Rehearsal& game, py::handle seat, py::handle level,
                                  py::handle seed) {
  BotTurn turn{number_from(seat, "seat", game.kind().info().seats - 1),
               number_from(level, "level", top_bot_level), chance_from(seed)};
  expect_unfinished(game.match());
  if (!game.match().to_act().contains(turn.seat)) {
    throw py::value_error("it is not this seat's turn");
  }
  const BotTask task = game.match().bot_task(turn.seat);
  return Unlocked().run([&] { return task(turn); });
}

py::list play_out(const Rehearsal& game, py::handle seed, py::handle level) {
  PlayoutPolicy policy{.chance = chance_from(seed)};
  if (level.is_none()) {
    // Over sooner than the lock could change hands.
    return to_python(game.match().playout(policy).winners);
  }
  Unlocked unlocked;
  policy.level = number_from(level, "level", top_bot_level);
  policy.before_turn = [&] {
    if (unlocked.is_interrupted()) {
      throw std::runtime_error("interrupted");
    }
  };
  const std::unique_ptr<Match> copy = game.match().clone();
  return to_python(unlocked.run([&] { return copy->playout(policy); }).winners);
}

py::object solve(const Rehearsal& game) {
  const Analyst* analyst = game.kind().analyst();
  if (analyst == nullptr) {
    throw py::value_error(fmt::format("{} has no solver", game.kind().info().id));
  }
  expect_unfinished(game.match());
  const Line line = game.line();
  Unlocked unlocked;
  std::stop_source stop;
  const SolverControl control{stop.get_token(), [&](const SolverProgress& /*progress*/) {
                                if (unlocked.is_interrupted()) {
                                  stop.request_stop();
                                }
                              }};
  const Solution<std::string> found =
      unlocked.run([&] { return analyst->solve(line, {}, control).value(); });
  return result_type("Solution")(found.score, found.best.value(), found.nodes);
}

}  // namespace tabuleiro::python
