#include "club/moderation/moderation_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

std::string select_reports(std::string_view where) {
  return std::string(
             "SELECT reports.key, reports.user_id, table_key, line, text, reports.name, reason, at,"
             " reported.nickname, reported.owner_id, tables.public_id,"
             " reporter_id, users.name, reporter.nickname"
             " FROM reports JOIN users ON users.id = reporter_id"
             " LEFT JOIN players AS reporter ON reporter.user_id = reporter_id"
             " LEFT JOIN players AS reported ON reported.user_id = reports.user_id"
             " LEFT JOIN tables ON tables.key = table_key WHERE ")
      .append(where);
}

club::Report report_in(const Rows& row) {
  club::Report report;
  club::ReportedThing& thing = report.thing;
  User& reporter = report.reporter;
  row.read(report.id, thing.user, thing.table, thing.line, thing.text, report.name, report.reason,
           report.at, report.nickname, report.owner, report.table_id, reporter.id, reporter.name,
           reporter.nickname);
  return report;
}

class SqlModeration final : public club::ModerationStore {
public:
  explicit SqlModeration(SqlConnection& connection) : connection_(connection) {}

  bool has_reported(UserId reporter, const club::ReportedThing& thing) override {
    return connection_.scalar(
               "SELECT count(*) FROM reports WHERE reporter_id = ?"
               " AND user_id = ? AND table_key = ? AND line = ? AND text = ?",
               reporter, thing.user, thing.table, thing.line, thing.text) > 0;
  }

  void insert(const club::Report& report) override {
    const club::ReportedThing& thing = report.thing;
    connection_.require_locks(club::Locks().user(report.reporter.id).user(thing.user));
    connection_.execute(
        "INSERT INTO reports (reporter_id, user_id, table_key, line, text, name, reason, at)"
        " SELECT reporter.id, reported.id, ?, ?, ?, ?, ?, ? FROM users AS reporter, users AS "
        "reported"
        " WHERE reporter.id = ? AND reported.id = ?",
        thing.table, thing.line, thing.text, report.name, report.reason, report.at,
        report.reporter.id, thing.user);
  }

  int count_open() override {
    return static_cast<int>(
        connection_.scalar("SELECT count(*) FROM reports WHERE dismissed_at IS NULL"));
  }

  int count_open_by(UserId reporter) override {
    return static_cast<int>(connection_.scalar(
        "SELECT count(*) FROM reports WHERE reporter_id = ? AND dismissed_at IS NULL", reporter));
  }

  std::vector<club::Report> open_reports() override {
    static const std::string sql = select_reports("dismissed_at IS NULL ORDER BY reports.key");
    std::vector<club::Report> reports;
    for (Rows row = connection_.query(sql.c_str()); row.next();) {
      reports.push_back(report_in(row));
    }
    return reports;
  }

  std::optional<club::Report> find(club::ReportId id) override {
    static const std::string sql = select_reports("reports.key = ?");
    Rows row = connection_.query(sql.c_str(), id);
    return row.next() ? std::optional(report_in(row)) : std::nullopt;
  }

  bool dismiss(const club::ReportedThing& thing, Time now) override {
    connection_.require_locks(club::Locks::whole_club());
    return connection_.execute(
               "UPDATE reports SET dismissed_at = ? WHERE dismissed_at IS NULL"
               " AND user_id = ? AND table_key = ? AND line = ? AND text = ?",
               now, thing.user, thing.table, thing.line, thing.text) > 0;
  }

  void erase_dismissed_by(Time time) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("DELETE FROM reports WHERE dismissed_at <= ?", time);
  }

  void erase_reports_of_line(TableKey table, int line) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("DELETE FROM reports WHERE table_key = ? AND line = ?", table, line);
  }

  std::vector<club::UnfinishedTable> unfinished_tables(int skip, int most) override {
    static const std::string sql = sql_for<club::TableSummary>(
        "SELECT key, {columns}, tables.listed, spectators"
        " FROM live_tables JOIN tables ON key = table_key ORDER BY table_key DESC LIMIT ? OFFSET "
        "?");
    std::vector<club::UnfinishedTable> tables;
    for (Rows row = connection_.query(sql.c_str(), most, skip); row.next();) {
      TableKey key = 0;
      club::UnfinishedTable& table = tables.emplace_back();
      row.read(key, table.summary, table.listed, table.spectators);
      table.summary.seats = stored_seats(connection_, key);
    }
    return tables;
  }

  std::vector<std::string> unfinished_tournaments(int skip, int most) override {
    return connection_
        .query(
            "SELECT public_id FROM tournaments WHERE status IN ('open', 'running')"
            " ORDER BY key DESC LIMIT ? OFFSET ?",
            most, skip)
        .all<std::string>();
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::ModerationStore> make_sql_moderation(SqlConnection& connection) {
  return std::make_unique<SqlModeration>(connection);
}

}  // namespace tabuleiro::storage
