#include "club/tables/context.hpp"

namespace tabuleiro::club {

Result<TableView> TablesContext::view_of(const Table& table, UserId user,
                                         std::optional<TableView> spare) const {
  return table.check_viewer(user).map([&] {
    if (spare) {
      table.readdress(*spare, user);
    }
    TableView view = spare ? std::move(*spare) : table.seen_by(user, timekeeper.now());
    if (!chat_allowed) {
      view.chat = {};
    }
    return view;
  });
}

void TablesContext::tell_listeners(TableEvent::Kind kind, const Table& table) const {
  if (kind == TableEvent::Kind::ended) {
    services.shares.release(table.record().id);
  }
  if (listeners.empty()) {
    return;
  }
  const TableProgress progress = table.progress();
  for (const TableListener& listener : listeners) {
    listener({kind, table.record(), progress, table.conclusion()});
  }
}

}  // namespace tabuleiro::club
