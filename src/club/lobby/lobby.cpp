#include "club/lobby/lobby.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "club/lobby/lobby_store.hpp"
#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::club {
namespace {

constexpr Pace public_list_pace{std::chrono::milliseconds(500), std::chrono::seconds(1)};
/// A bot may be waiting for its turn, so a stale list is read at once.
constexpr Pace own_list_pace{std::chrono::seconds(0), std::chrono::seconds(5)};

Result<Listing> read_listing(const FairList& list, Store& store, const std::monostate&, Time now) {
  const Time active_since = now - Lobby::deserted_after;
  return Listing{.seeks = store.lobby().waiting_seeks(now, list),
                 .open = store.lobby().listed(TableStatus::waiting, active_since, list),
                 .running = store.lobby().listed(TableStatus::playing, active_since, list),
                 .tournaments = store.tournaments().listed_unfinished(list)};
}

Result<std::vector<OwnTable>> read_own_tables(Store& store, const UserId& user, Time) {
  return store.lobby().tables_of(user, Lobby::most_own_tables);
}

Result<std::vector<OwnTable>> read_other_tables(Store& store, UserId user, const std::string& id) {
  std::vector<OwnTable> tables = store.lobby().tables_of(user, Lobby::most_own_tables);
  std::erase_if(tables, [&](const OwnTable& own) { return own.table.id == id; });
  tables.shrink_to_fit();
  return tables;
}

bool awaits_a_move(const std::vector<OwnTable>& tables) {
  return std::ranges::any_of(tables, &OwnTable::my_turn);
}

}  // namespace

Lobby::Lobby(Services& services, Tables& tables)
    : services_(services),
      tables_(tables),
      public_list_(services, std::bind_front(read_listing, FairList(services.shares.addresses())),
                   public_list_pace),
      own_lists_(services, read_own_tables, own_list_pace),
      other_lists_(
          services,
          [](Store& store, const Sitter& sitter, Time) {
            return read_other_tables(store, sitter.user, sitter.table_id);
          },
          own_list_pace) {
  tables.listen([this](const TableEvent& event) { on_table_event(event); });
  services.peers.on(PeerEvent::lobby, [this](const std::string&) { public_list_.mark_stale({}); });
  // The key is a user, a space and any table's id.
  services.peers.on(PeerEvent::own_tables, [this](const std::string& key) {
    mark_stale_here(std::strtoll(key.c_str(), nullptr, 10), key.substr(key.find(' ') + 1));
  });
}

Lobby::~Lobby() = default;

void Lobby::look(Reply<PublicList::Answer> reply) {
  public_list_.fetch({}, std::move(reply));
}

std::shared_ptr<void> Lobby::watch(PublicList::Notify notify) {
  return public_list_.follow({}, std::move(notify));
}

void Lobby::tables_of(UserId user, std::chrono::seconds patience, Reply<OwnLists::Answer> reply) {
  own_lists_.wait(user, awaits_a_move, services_.loop.now() + patience, std::move(reply));
}

std::shared_ptr<void> Lobby::watch_tables_of(UserId user, OwnLists::Notify notify) {
  return own_lists_.follow(user, std::move(notify));
}

std::shared_ptr<void> Lobby::watch_other_tables_of(UserId user, const std::string& table_id,
                                                   OwnLists::Notify notify) {
  return other_lists_.follow({user, table_id}, std::move(notify));
}

void Lobby::mark_stale() {
  public_list_.mark_stale({});
  services_.peers.tell(PeerEvent::lobby);
}

void Lobby::mark_tables_stale(UserId user, std::string_view table_id) {
  mark_stale_here(user, table_id);
  if (services_.peers.has_bus()) {
    services_.peers.tell(PeerEvent::own_tables, fmt::format("{} {}", user, table_id));
  }
}

void Lobby::mark_stale_here(UserId user, std::string_view table_id) {
  own_lists_.mark_stale(user);
  other_lists_.mark_stale({user}, [&](const Sitter& sitter) {
    return sitter.user == user && sitter.table_id != table_id;
  });
}

void Lobby::sweep() {
  public_list_.sweep();
  own_lists_.sweep(tables_.quiet_since());
  // These are many, and have no waits to end.
  if (const Time now = services_.loop.now();
      std::chrono::abs(now - others_swept_at_) >= Tables::sweep_interval) {
    others_swept_at_ = now;
    other_lists_.sweep(tables_.quiet_since());
  }
}

void Lobby::on_table_event(const TableEvent& event) {
  for (const Occupant& occupant : event.record.seats) {
    if (occupant.user != nobody) {
      mark_tables_stale(occupant.user, event.record.id);
    }
  }
  if (event.kind != TableEvent::Kind::changed && event.record.is_among_bots()) {
    mark_tables_stale(event.record.maker);
  }
  if (event.record.settings.listed) {
    mark_stale();
  }
}

}  // namespace tabuleiro::club
