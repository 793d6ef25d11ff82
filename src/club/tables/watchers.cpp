#include "club/tables/watchers.hpp"

#include <utility>

namespace tabuleiro::club {

void Watchers::forget_those_gone() {
  std::erase_if(all_, [](const auto& watcher) { return watcher.expired(); });
}

void Watchers::tell_table(const TablesContext& context, const Table& table, int reseatings) {
  const bool has_chat = context.is_chat_allowed();
  std::optional<TableView> spare;
  // A copy, because a watcher who is notified may add another.
  for (const auto& each : std::vector(all_)) {
    const auto watcher = each.lock();
    if (!watcher) {
      continue;
    }
    // Staying silent about what a watcher may not see keeps even the count of secrets secret.
    const int revision = table.revision_for(watcher->user);
    const bool reseated = std::exchange(watcher->told_reseatings, reseatings) != reseatings;
    const bool switched = std::exchange(watcher->told_chat_allowed, has_chat) != has_chat;
    if (std::exchange(watcher->told_revision, revision) == revision && !reseated && !switched) {
      continue;
    }
    Result<TableView> view = context.show(table, watcher->user, std::exchange(spare, {}));
    if (!view) {
      std::erase_if(all_, [&](const auto& other) { return other.lock() == watcher; });
    }
    watcher->notify(view);
    if (view) {
      spare = std::move(*view);
    }
  }
}

void Watchers::tell_presence(Presence& presence, const Table& table) {
  std::vector<std::shared_ptr<Watcher>> interested;
  for (const auto& each : all_) {
    if (const auto watcher = each.lock()) {
      presence.notice(table, watcher->user);
      if (watcher->notify_presence) {
        interested.push_back(watcher);
      }
    }
  }
  if (interested.empty()) {
    return;
  }
  const Attendance attendance = presence.at(table);
  for (const auto& watcher : interested) {
    const PresenceView view = presence_seen_by(table, attendance, watcher->user);
    if (table.audience(watcher->user).watches &&
        std::exchange(watcher->told_presence, view) != view) {
      watcher->notify_presence(view);
    }
  }
}

void Watchers::refuse_all(const Refusal& refusal) const {
  for (const auto& each : all_) {
    if (const auto watcher = each.lock()) {
      watcher->notify(refuse(refusal));
    }
  }
}

}  // namespace tabuleiro::club
