#include "club/table_hall.hpp"

namespace tabuleiro {

Result<TableView> TableHall::view_of(const Table& table, UserId user,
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

void TableHall::tell_listeners(TableEvent::Kind kind, const Table& table) const {
  if (kind == TableEvent::Kind::ended) {
    services.shares.release(table.record().id);
  }
  if (listeners.empty()) {
    return;
  }
  const TableStanding standing = table.standing();
  for (const TableListener& listener : listeners) {
    listener({kind, table.record(), standing, table.conclusion()});
  }
}

}  // namespace tabuleiro
