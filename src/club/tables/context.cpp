#include "club/tables/context.hpp"

#include "base/text.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {

Result<TableView> TablesContext::show(const Table& table, UserId user,
                                      std::optional<TableView> spare) const {
  return table.check_viewer(user).map([&] {
    if (spare) {
      readdress(table, *spare, user);
    }
    TableView view = spare ? std::move(*spare) : view_of(table, user, timekeeper.now());
    if (!is_chat_allowed()) {
      view.chat = {};
    }
    const bool invites = table.record().settings.invite_only && table.audience(user).invites;
    view.invite_key = invites ? invite_key_of(table.record()) : "";
    return view;
  });
}

Requester TablesContext::sponsor_of(const Table& table) const {
  if (table.record().settings.ladder) {
    return {};
  }
  return services.shares.requester_of(table.first_person().value_or(table.record().maker));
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

std::string invite_key_of(const TableRecord& record) {
  constexpr std::size_t digits = 20;
  return to_hex(derive_seed(record.seed, "invite")).substr(0, digits);
}

}  // namespace tabuleiro::club
