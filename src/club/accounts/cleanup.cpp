#include "club/accounts/cleanup.hpp"

#include "club/accounts/cleanup_store.hpp"

namespace tabuleiro::club {
namespace {

constexpr int users_at_once = 500;
constexpr int tables_at_once = 100;

}  // namespace

struct Cleanup::Findings {
  Time unused_since;
  UserStretch users;
  std::vector<UnjoinedTable> tables;
};

void Cleanup::sweep() {
  const Time now = services_.loop.now();
  if (awaiting_store_ || now < next_sweep_) {
    return;
  }
  awaiting_store_ = true;
  next_sweep_ = now + interval;
  services_.reader.run<Findings>(
      [since = now - patience, user = last_user_, table = last_table_](Store& store) {
        CleanupStore& cleanup = store.cleanup();
        if (cleanup.upgraded_at() > since) {
          return Findings{since, {.last = user}};
        }
        return Findings{since, cleanup.users(user, since, users_at_once),
                        cleanup.unjoined_tables(table, since, tables_at_once)};
      },
      [this](const Result<Findings>& found) {
        awaiting_store_ = false;
        if (found) {
          clear(*found);
        }
      });
}

void Cleanup::clear(const Findings& found) {
  const bool has_more_tables = std::ssize(found.tables) == tables_at_once;
  last_user_ = found.users.last;
  last_table_ = has_more_tables ? found.tables.back().key : 0;
  if (has_more_tables || found.users.length == users_at_once) {
    next_sweep_ = {};
  }
  for (const UnjoinedTable& table : found.tables) {
    tables_.cancel_unjoined(table.id, found.unused_since);
  }
  std::vector<UserId> guests = found.users.unused_guests;
  std::erase_if(guests, [this](UserId guest) { return services_.shares.has_met(guest); });
  if (guests.empty()) {
    return;
  }
  awaiting_store_ = true;
  services_.writer.run<bool>(
      [guests = std::move(guests)](Store& store) {
        for (const UserId guest : guests) {
          store.cleanup().erase_unused_guest(guest);
        }
        return true;
      },
      [this](const Result<bool>&) {
        awaiting_store_ = false;
        services_.tokens.announce_revocation();
      });
}

}  // namespace tabuleiro::club
