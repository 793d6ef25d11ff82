#pragma once

#include <optional>
#include <vector>

#include "table/record.hpp"

namespace tabuleiro::club {

/// A stretch of the users, in order of id.
struct UserStretch {
  /// The guests among them who never sat, wrote, made or joined anything.
  std::vector<UserId> unused_guests;
  /// Where the next stretch begins.
  UserId last = nobody;
  int length = 0;
};

struct UnjoinedTable {
  TableKey key = 0;
  std::string id;
};

/// The part of a `Store` that finds what nobody ever used.
class CleanupStore {
public:
  virtual ~CleanupStore() = default;

  /// When a club that is older than the cleanup was upgraded.
  virtual std::optional<Time> upgraded_at() = 0;
  /// Up to `most` users after `after`, ending before the first who was created after `created_by`.
  virtual UserStretch users(UserId after, Time created_by, int most) = 0;
  /// Does nothing if the guest has done something since.
  virtual void erase_unused_guest(UserId guest) = 0;
  /// The first `most` after `after` that have waited for players since `waiting_since` or before.
  virtual std::vector<UnjoinedTable> unjoined_tables(TableKey after, Time waiting_since,
                                                     int most) = 0;
};

}  // namespace tabuleiro::club
