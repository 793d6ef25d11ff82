#include "club/moderation/moderation.hpp"

#include <algorithm>
#include <vector>

#include "club/tables/table_store.hpp"
#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::club {
namespace {

/// Gives the table's key. A line whose author was erased may still be on open pages, so it can be
/// hidden too.
Result<TableKey> store_hiding(Store& store, const std::string& table_id, int line, Deed& deed) {
  const std::optional<TableRecord> record = store.tables().find(table_id);
  if (!record) {
    return refuse(codes::not_found, "there is no such table");
  }
  ChatStore& chats = store.chat();
  const int last = chats.last_number(record->key);
  const std::vector<Hiding> earlier = chats.hidings(record->key, 0);
  if (line < 1 || line > last || std::ranges::count(earlier, line, &Hiding::number) > 0) {
    return refuse(codes::not_found, "there is no such line at this table");
  }
  if (std::ranges::count(earlier, line, &Hiding::line) == 0) {
    const std::optional<ChatLine> said = chats.line(record->key, line);
    deed = {"hide_line", table_id, said ? handle_of(said->author.id, said->author.nickname) : ""};
    chats.hide(record->key, {last + 1, line});
    store.moderation().erase_reports_of_line(record->key, line);
  }
  return record->key;
}

GoingOn read_going_on(Store& store, int page) {
  constexpr int length = Moderation::page_length;
  GoingOn found{store.moderation().unfinished_tables(page * length, length + 1)};
  std::vector<std::string> ids =
      store.moderation().unfinished_tournaments(page * length, length + 1);
  found.more = std::ssize(found.tables) > length || std::ssize(ids) > length;
  found.tables.resize(std::min<std::size_t>(found.tables.size(), length));
  ids.resize(std::min<std::size_t>(ids.size(), length));
  for (const std::string& id : ids) {
    found.tournaments.push_back(summary_of(store.tournaments().find(id).value()));
  }
  return found;
}

}  // namespace

Moderation::Moderation(Services& services, Office& office, Tables& tables, Chat& chat,
                       Tournaments& tournaments, Lobby& lobby)
    : services_(services),
      office_(office),
      tables_(tables),
      chat_(chat),
      tournaments_(tournaments),
      lobby_(lobby) {
  const auto follow_charter = [this] { tables_.set_chat_open(office_.charter().chat); };
  follow_charter();
  charter_watch_ = office.watch(follow_charter);
}

void Moderation::hide_line(const User& admin, const std::string& table_id, int line,
                           const Reply<>& reply) {
  office_.act<TableKey>(
      admin, [=](Store& store, Deed& deed) { return store_hiding(store, table_id, line, deed); },
      [this, reply](const Result<TableKey>& table) {
        reply(table.map([this](TableKey key) { chat_.announce(key); }));
      });
}

void Moderation::stop_table(const User& admin, const std::string& id, const Reply<>& reply) {
  office_.act<Stoppage>(
      admin,
      [&catalogue = services_.catalogue, id, now = services_.loop.now()](Store& store, Deed& deed) {
        Result<Stoppage> stoppage = store_table_stop(store, catalogue, id, now);
        if (stoppage && !stoppage->tables.empty()) {
          deed = {"stop_table", id, ""};
        }
        return stoppage;
      },
      announcing(reply));
}

void Moderation::stop_tournament(const User& admin, const std::string& id, const Reply<>& reply) {
  office_.act<Stoppage>(
      admin,
      [&catalogue = services_.catalogue, id, now = services_.loop.now()](Store& store, Deed& deed) {
        Result<Stoppage> stoppage = store_tournament_stop(store, catalogue, id, now);
        if (stoppage && stoppage->ended_tournament) {
          deed = {"stop_tournament", id, ""};
        }
        return stoppage;
      },
      announcing(reply));
}

void Moderation::going_on(int page, const Reply<GoingOn>& reply) {
  services_.reader.run<GoingOn>([page](Store& store) { return read_going_on(store, page); }, reply);
}

Reply<Stoppage> Moderation::announcing(const Reply<>& reply) {
  return [this, reply](const Result<Stoppage>& stored) {
    reply(stored.map([this](const Stoppage& stoppage) {
      for (const auto& table : stoppage.tables) {
        tables_.announce_forfeit(*table);
      }
      if (!stoppage.tournament.empty()) {
        tournaments_.mark_stale(stoppage.tournament);
      }
      if (stoppage.ended_tournament) {
        services_.shares.release(stoppage.tournament);
        lobby_.mark_stale();
      }
    }));
  };
}

}  // namespace tabuleiro::club
