#pragma once

#include <vector>

#include "base/time.hpp"
#include "base/user.hpp"
#include "club/office/charter.hpp"

namespace tabuleiro::club {

/// Something that an admin did. It holds no secret and no full name.
struct Deed {
  /// A word such as "ban".
  std::string kind;
  /// To whom or what.
  std::string subject;
  std::string detail;
};
BOOST_DESCRIBE_STRUCT(Deed, (), (kind, subject, detail))

struct RecordedDeed {
  /// Rises with time.
  std::int64_t id = 0;
  Time at;
  /// Their nickname at the time; empty for someone at the server's shell.
  std::string admin;
  Deed deed;
};
BOOST_DESCRIBE_STRUCT(RecordedDeed, (), (id, at, admin, deed))

/// The part of a `Store` that holds the charter, the admins and what they did.
class OfficeStore {
public:
  virtual ~OfficeStore() = default;

  virtual Charter charter() = 0;
  virtual void put_charter(const Charter& charter) = 0;

  /// Without those who are banned.
  virtual std::vector<UserId> admins() = 0;
  /// False if the user, banned or not, had that rank already. An admin voids the set-up link.
  virtual bool set_admin(UserId user, bool is_admin) = 0;

  /// Replaces the set-up link.
  virtual void put_setup_link(const std::string& token_hash) = 0;
  virtual bool is_setup_link(const std::string& token_hash) = 0;

  virtual void add_deed(Time at, const std::string& admin, const Deed& deed) = 0;
  /// The newest first.
  virtual std::vector<RecordedDeed> deeds_before(std::int64_t id, int most) = 0;
};

}  // namespace tabuleiro::club
