#include "club/study/live_positions.hpp"

#include <algorithm>

#include "club/tables/table_store.hpp"
#include "game/symmetry.hpp"

namespace tabuleiro::club::study {
namespace {

/// The line's last position and then those one move on, but for any in which the game is over.
/// Empty in the opening.
std::vector<PositionKey> keys_ahead(const Subject& subject, const Line& line) {
  std::vector<PositionKey> keys;
  if (line.start.empty() && std::ssize(line.log) <= subject.analyst->info().opening_moves) {
    return keys;
  }
  const Symmetries symmetries(*subject.analyst);
  for (const GridView& view : subject.analyst->look_ahead(line)) {
    if (view.mover) {
      keys.push_back({subject.id, symmetries.shape_of(view).pieces});
    }
  }
  return keys;
}

}  // namespace

void LivePositions::FollowedGame::follow(const Entry& entry) {
  ++entries_read;
  if (entry.kind == EntryKind::action) {
    line.log.push_back(entry.action);
    movers.push_back(entry.seat);
  } else if (entry.kind == EntryKind::takeback) {
    // It undoes the seat's last action, and all that followed.
    for (bool is_undone = false; !is_undone && !movers.empty(); movers.pop_back()) {
      is_undone = movers.back() == entry.seat;
      line.log.pop_back();
    }
  }
}

void LivePositions::catch_up(Store& store, Time now) {
  const std::map<TableKey, int> behind =
      match_with(store.fair_play().running(now - longest_wait_without_clock));
  if (behind.empty()) {
    return;
  }
  for (const auto& [key, entries] : store.tables().entries_from(behind)) {
    FollowedGame& followed = games_.at(key);
    for (const Entry& entry : entries) {
      followed.follow(entry);
    }
    remove_positions(followed);
    add_positions(followed);
  }
}

Nearness LivePositions::nearness(const Subject& subject, const Line& line) const {
  if (counts_.empty()) {
    return Nearness::far;
  }
  const std::vector<PositionKey> keys = keys_ahead(subject, line);
  const auto found =
      std::ranges::find_if(keys, [&](const PositionKey& key) { return counts_.contains(key); });
  if (found == keys.end()) {
    return Nearness::far;
  }
  return found == keys.begin() ? Nearness::live : Nearness::a_move_before;
}

std::map<TableKey, int> LivePositions::match_with(const std::vector<GuardedGame>& running) {
  std::map<TableKey, FollowedGame> kept;
  std::map<TableKey, int> behind;
  for (const auto& [key, game, log_length, start_log] : running) {
    const auto subject = std::ranges::find(subjects_, game, &Subject::id);
    if (subject == subjects_.end()) {
      continue;
    }
    auto known = games_.extract(key);
    const bool is_new = known.empty();
    const auto place =
        is_new ? kept.emplace_hint(kept.end(), key,
                                   FollowedGame{.subject = *subject, .line = {.log = start_log}})
               : kept.insert(kept.end(), std::move(known));
    if (is_new) {
      add_positions(place->second);
    }
    if (place->second.entries_read < log_length) {
      behind[key] = place->second.entries_read;
    }
  }
  for (auto& [key, ended] : games_) {
    remove_positions(ended);
  }
  games_ = std::move(kept);
  return behind;
}

void LivePositions::add_positions(FollowedGame& followed) {
  followed.positions = keys_ahead(followed.subject, followed.line);
  for (const PositionKey& key : followed.positions) {
    ++counts_[key];
  }
}

void LivePositions::remove_positions(FollowedGame& followed) {
  for (const PositionKey& key : followed.positions) {
    if (const auto found = counts_.find(key); --found->second == 0) {
      counts_.erase(found);
    }
  }
  followed.positions.clear();
}

}  // namespace tabuleiro::club::study
