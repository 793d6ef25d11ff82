#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/lobby/listing.hpp"

namespace tabuleiro::club {

using ReportId = std::int64_t;

/// What can be reported: a line of chat, or else a name. Reports of equal things are one item.
struct ReportedThing {
  /// Who wrote it, or goes by it.
  UserId user = nobody;
  /// Both are 0 for a name.
  TableKey table = 0;
  int line = 0;
  /// As it was when reported.
  std::string text;

  auto operator<=>(const ReportedThing&) const = default;
};

/// One user's report of one thing.
struct Report {
  ReportedThing thing;
  /// What its user was called there.
  std::string name;
  User reporter;
  /// May be empty.
  std::string reason;
  Time at;

  // The store fills these in.
  ReportId id = 0;
  /// The reported user's, now. Empty for a guest.
  std::string nickname;
  /// Whose bot account they are, if they are one.
  UserId owner = nobody;
  /// Empty for a name.
  std::string table_id;
};

struct UnfinishedTable {
  TableSummary summary;
  bool listed = false;
  bool spectators = false;
};

/// The part of a `Store` that holds reports and finds what is going on. A report is erased with
/// either of its users.
class ModerationStore {
public:
  virtual ~ModerationStore() = default;

  /// Even if that report was dismissed.
  virtual bool has_reported(UserId reporter, const ReportedThing& thing) = 0;
  /// Stores nothing if either of its users is gone.
  virtual void insert(const Report& report) = 0;
  virtual int count_open() = 0;
  virtual int count_open_by(UserId reporter) = 0;
  /// Oldest first.
  virtual std::vector<Report> open_reports() = 0;
  /// Open or dismissed.
  virtual std::optional<Report> find(ReportId id) = 0;
  /// Dismisses every open report of the thing. Returns whether there was one.
  virtual bool dismiss(const ReportedThing& thing, Time now) = 0;
  virtual void erase_dismissed_by(Time time) = 0;
  virtual void erase_reports_of_line(TableKey table, int line) = 0;

  // Newest first, listed or not.
  virtual std::vector<UnfinishedTable> unfinished_tables(int skip, int most) = 0;
  virtual std::vector<std::string> unfinished_tournaments(int skip, int most) = 0;
};

}  // namespace tabuleiro::club
