#include "frontends/console/keyboard_table.hpp"

#include <algorithm>
#include <condition_variable>
#include <thread>

#include "frontends/console/conversation.hpp"

namespace tabuleiro::console {
namespace {

constexpr std::chrono::milliseconds wake_interval{50};

/// A blocking loop has no timers. This wakes it often enough to notice Ctrl-C while a bot thinks,
/// and sweeps, which retries a bot's move that the store refused.
std::jthread keep_awake(Loop& loop, club::Tables& tables) {
  return std::jthread([&loop, &tables](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    const auto stopped = [&stop] { return stop.stop_requested(); };
    for (int wakes = 1; !sleeper.wait_for(lock, stop, wake_interval, stopped); ++wakes) {
      loop.post([&tables, wakes] {
        if (wakes % (club::Tables::sweep_interval / wake_interval) == 0) {
          tables.sweep();
        }
      });
    }
  });
}

}  // namespace

KeyboardTable::KeyboardTable(BlockingLoop& loop, club::Tables& tables, const TableView& table)
    : loop_(loop), tables_(tables), current_(table) {
  watch();
}

KeyboardTable::~KeyboardTable() {
  const auto person = std::ranges::find(current_.seats, OccupantKind::person, &Occupant::kind);
  if (current_.conclusion || person == current_.seats.end()) {
    return;
  }
  // Should this fail the game merely stays unfinished, which counts for nobody either.
  std::ignore = loop_.await<TableView>([&](const auto& reply) {
    const auto seat = static_cast<Seat>(person - current_.seats.begin());
    tables_.depart(current_.id, person->user, seat, Departure::cancellation, reply);
  });
}

Result<TableView> KeyboardTable::next(const std::function<bool()>& interrupted) {
  if (lost_) {
    watch();
  }
  if (coming_.empty()) {
    const std::jthread waker = keep_awake(loop_, tables_);
    loop_.run_until([&] { return !coming_.empty() || lost_ || interrupted(); });
  }
  if (coming_.empty()) {
    if (!lost_) {
      throw InputEnded();
    }
    return refuse(*lost_);
  }
  current_ = std::move(coming_.front());
  coming_.pop_front();
  return current_;
}

Result<> KeyboardTable::play(Seat seat, const std::string& action) {
  const auto number = std::ranges::count(current_.log, seat, &LoggedAction::seat);
  const Result<TableView> played = loop_.await<TableView>([&](const auto& reply) {
    tables_.act(current_.id, current_.seats[seat].user, {seat, static_cast<int>(number), action},
                reply);
  });
  if (played) {
    return {};
  }
  // A commit that seemed to fail may have happened, and another process may have moved first.
  const Result<TableView> stored =
      loop_.await<TableView>([&](const auto& reply) { tables_.look(current_.id, nobody, reply); });
  if (stored && stored->revision > current_.revision) {
    return {};
  }
  return refuse(played.error());
}

void KeyboardTable::watch() {
  lost_.reset();
  subscription_ = tables_.watch(current_.id, nobody,
                                [this](const Result<TableView>& update) { on_update(update); });
}

void KeyboardTable::on_update(const Result<TableView>& update) {
  if (!update) {
    lost_ = update.error();
  } else if (update->revision > newest_revision_) {
    newest_revision_ = update->revision;
    coming_.push_back(*update);
  }
}

}  // namespace tabuleiro::console
