#include <bit>

#include "club/tournaments/entries.hpp"
#include "club/tournaments/tournament_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

/// As many as one address can make in an hour.
constexpr int candidates_for_a_list = 4000;

std::string select_summaries(std::string_view where) {
  return sql_for<club::TournamentSummary>(
             "SELECT {columns}, (SELECT count(*) FROM entrants"
             " WHERE tournament_key = tournaments.key AND entrants.status = 'active')"
             " FROM tournaments WHERE ")
      .append(where);
}

void add_summaries(Rows row, std::vector<club::TournamentSummary>& summaries) {
  while (row.next()) {
    club::TournamentSummary& summary = summaries.emplace_back();
    row.read(summary, summary.active_entrants);
  }
}

/// For a seat of a finished table. One that was cancelled has no scores, and counts for neither.
club::Verdict verdict_at_table(Ending ending, const Rows& row, int score_column) {
  if (row.is_null(score_column)) {
    return club::Verdict::forfeit_loss;
  }
  const auto score = row.named<Score>(score_column);
  if (ending == Ending::no_show || ending == Ending::walkover) {
    return score == Score::win ? club::Verdict::forfeit_win : club::Verdict::forfeit_loss;
  }
  if (score == Score::draw) {
    return club::Verdict::draw;
  }
  return score == Score::win ? club::Verdict::win : club::Verdict::loss;
}

/// The tournament, and those who enter it.
club::Locks locks_for_update(const club::Tournament& before, const club::Tournament& after) {
  club::Locks locks = club::Locks().tournament(after.id);
  for (std::size_t number = 0; number < after.entrants.size(); ++number) {
    const UserId user = after.entrants[number].who.user;
    if (number >= before.entrants.size() || before.entrants[number].who.user != user) {
      locks.user(user);
    }
  }
  return locks;
}

class SqlTournaments final : public club::TournamentStore {
public:
  explicit SqlTournaments(SqlConnection& connection) : connection_(connection) {}

  void insert(const club::Tournament& tournament) override {
    connection_.require_locks(club::Locks().user(tournament.host));
    static const std::string sql =
        sql_for<club::Tournament>("INSERT INTO tournaments ({columns}) VALUES ({values})");
    connection_.execute(sql.c_str(), tournament);
  }

  std::optional<club::Tournament> find(const std::string& id) override {
    static const std::string sql =
        sql_for<club::Tournament>("SELECT key, {columns} FROM tournaments WHERE public_id = ?");
    Rows row = connection_.query(sql.c_str(), id);
    if (!row.next()) {
      return std::nullopt;
    }
    Key key = 0;
    club::Tournament tournament;
    row.read(key, tournament);
    tournament.entrants = entrants_of(key);
    tournament.rounds = rounds_of(key);
    if (!tournament.terms.class_id.empty()) {
      tournament.class_members = members_of(tournament.terms.class_id);
    }
    return tournament;
  }

  void update(const club::Tournament& before, const club::Tournament& after) override {
    if (before == after) {
      return;
    }
    connection_.require_locks(locks_for_update(before, after));
    static const std::string sql = sql_for<club::Tournament>(
        "UPDATE tournaments SET {assignments}, paired_rounds = ? WHERE public_id = ? RETURNING "
        "key");
    const auto paired = static_cast<int>(after.rounds.size());
    const Key key = connection_.scalar(sql.c_str(), after, paired, after.id);
    // A user has one entry at a time, even between two statements.
    for (club::EntrantNumber number = 0; number < std::ssize(before.entrants); ++number) {
      if (before.entrants[number].who.user != after.entrants[number].who.user) {
        put_entrant(key, number, {});
      }
    }
    for (club::EntrantNumber number = 0; number < std::ssize(after.entrants); ++number) {
      if (number >= std::ssize(before.entrants) ||
          before.entrants[number] != after.entrants[number]) {
        put_entrant(key, number, after.entrants[number]);
      }
    }
    for (int number = 0; number < paired; ++number) {
      if (number < std::ssize(before.rounds)) {
        put_rulings(key, number, before.rounds[number], after.rounds[number]);
      } else {
        insert_round(key, number, after.rounds[number]);
      }
    }
  }

  std::vector<std::string> due(Time now) override {
    return connection_
        .query(
            "SELECT public_id FROM tournaments WHERE status = 'running' AND coalesce(next_round_at "
            "<= ?,"
            " NOT EXISTS (SELECT 1 FROM pairings JOIN live_tables USING (table_key)"
            "  WHERE tournament_key = key AND round = paired_rounds - 1 AND first_verdict = "
            "'pending'))"
            " UNION SELECT public_id FROM tournaments WHERE host_id IS NULL AND status = 'open'"
            " UNION SELECT public_id FROM tournaments WHERE host_id IS NULL AND status = 'running'"
            " AND EXISTS (SELECT 1 FROM pairings JOIN live_tables USING (table_key)"
            "  WHERE tournament_key = key AND round = paired_rounds - 1 AND first_verdict = "
            "'pending'"
            "  AND due IS NULL AND active_at <= ?)",
            now, Time{now - club::tournament_limits::silence_without_host})
        .all<std::string>();
  }

  std::vector<std::string> due_to_start(Time now) override {
    return connection_
        .query(
            "SELECT public_id FROM tournaments"
            " WHERE status = 'open' AND next_round_at <= ? AND host_id IS NOT NULL",
            now)
        .all<std::string>();
  }

  std::vector<club::DesertedGame> deserted_games(const std::string& id, Time now) override {
    std::vector<club::DesertedGame> games;
    Rows row = connection_.query(
        "SELECT tables.public_id, to_act FROM tournaments"
        " JOIN pairings ON tournament_key = tournaments.key AND round = paired_rounds - 1"
        " JOIN live_tables USING (table_key) JOIN tables ON tables.key = table_key"
        " WHERE tournaments.public_id = ? AND first_verdict = 'pending'"
        " AND due IS NULL AND active_at <= ?",
        id, Time{now - club::tournament_limits::silence_without_host});
    while (row.next()) {
      games.push_back({row.text(0), std::countr_zero(static_cast<unsigned>(row.integer(1)))});
    }
    return games;
  }

  int count_unfinished_hosted_by(UserId user) override {
    return static_cast<int>(
        connection_.scalar("SELECT count(*) FROM tournaments"
                           " WHERE host_id = ? AND status IN ('open', 'running')",
                           user));
  }

  bool has_class(const std::string& class_id) override {
    return connection_.scalar("SELECT count(*) FROM classes WHERE public_id = ?", class_id) > 0;
  }

  std::vector<club::TournamentSummary> listed_unfinished(club::FairList list) override {
    return fairly_chosen(
        connection_.query(
            "SELECT key, host_id FROM tournaments"
            " WHERE status IN ('open', 'running') AND listed = 1 ORDER BY key DESC LIMIT ?",
            candidates_for_a_list),
        std::move(list));
  }

  std::vector<club::TournamentSummary> listed_finished(club::FairList list) override {
    return fairly_chosen(
        connection_.query("SELECT key, host_id FROM tournaments"
                          " WHERE status = 'finished' AND listed = 1 ORDER BY key DESC LIMIT ?",
                          candidates_for_a_list),
        std::move(list));
  }

  std::vector<club::TournamentSummary> involving(UserId user, int most) override {
    static const std::string sql = select_summaries(
        "status <> 'cancelled' AND key IN ("
        "  SELECT key FROM tournaments WHERE host_id = ?1"
        "  UNION SELECT tournament_key FROM entrants WHERE user_id = ?1"
        "  UNION SELECT theirs.key FROM class_members JOIN classes ON classes.key = class_key"
        "   JOIN tournaments AS theirs ON theirs.class_id = classes.public_id"
        "   WHERE class_members.user_id = ?1)"
        " ORDER BY key DESC LIMIT ?2");
    std::vector<club::TournamentSummary> summaries;
    add_summaries(connection_.query(sql.c_str(), user, most), summaries);
    return summaries;
  }

private:
  using Key = std::int64_t;

  /// From rows of a key and a host, newest first.
  std::vector<club::TournamentSummary> fairly_chosen(Rows candidates, club::FairList list) {
    while (!list.is_full() && candidates.next()) {
      list.offer(candidates.key(0), candidates.key(1));
    }
    static const std::string sql = select_summaries("key = ?");
    std::vector<club::TournamentSummary> summaries;
    for (const Key key : list.keys()) {
      add_summaries(connection_.query(sql.c_str(), key), summaries);
    }
    return summaries;
  }

  std::vector<club::Entrant> entrants_of(Key key) {
    static const std::string sql = sql_for<club::Entrant>(
        "SELECT {columns}, nickname, owner_id IS NOT NULL"
        " FROM entrants LEFT JOIN players USING (user_id) WHERE tournament_key = ? ORDER BY number",
        "entrants");
    std::vector<club::Entrant> entrants;
    for (Rows row = connection_.query(sql.c_str(), key); row.next();) {
      club::Entrant& entrant = entrants.emplace_back();
      row.read(entrant, entrant.who.nickname, entrant.who.bot_account);
    }
    return entrants;
  }

  std::vector<UserId> members_of(const std::string& class_id) {
    return connection_
        .query(
            "SELECT user_id FROM class_members JOIN classes ON classes.key = class_key"
            " WHERE classes.public_id = ? ORDER BY user_id",
            class_id)
        .all<UserId>();
  }

  std::vector<club::Round> rounds_of(Key key) {
    std::vector<club::Round> rounds;
    Rows row = connection_.query(
        "SELECT round, first_entrant, second_entrant, first_verdict, second_verdict, public_id,"
        " ending, first_seat.score, second_seat.score"
        " FROM pairings LEFT JOIN tables ON tables.key = pairings.table_key"
        " LEFT JOIN seats AS first_seat ON (first_seat.table_key, first_seat.seat) = (tables.key, "
        "0)"
        " LEFT JOIN seats AS second_seat"
        "  ON (second_seat.table_key, second_seat.seat) = (tables.key, 1)"
        " WHERE tournament_key = ? ORDER BY round, board",
        key);
    while (row.next()) {
      club::Pairing pairing{
          .entrants = {row.integer(1), row.is_null(2) ? club::no_entrant : row.integer(2)},
          .verdicts = {row.named<club::Verdict>(3), row.named<club::Verdict>(4)},
          .table = row.text(5)};
      if (pairing.is_pending() && !row.is_null(6)) {
        const auto ending = row.named<Ending>(6);
        pairing.verdicts = {verdict_at_table(ending, row, 7), verdict_at_table(ending, row, 8)};
      }
      rounds.resize(row.integer(0) + 1);
      rounds.back().push_back(std::move(pairing));
    }
    return rounds;
  }

  void put_entrant(Key key, club::EntrantNumber number, const club::Entrant& entrant) {
    static const std::string sql = sql_for<club::Entrant>(
        "INSERT INTO entrants (tournament_key, number, {columns}) VALUES (?, ?, {values})"
        " ON CONFLICT (tournament_key, number) DO UPDATE SET {excluded}");
    connection_.execute(sql.c_str(), key, number, entrant);
  }

  void insert_round(Key key, int number, const club::Round& round) {
    for (int board = 0; board < std::ssize(round); ++board) {
      const club::Pairing& pairing = round[board];
      connection_.execute(
          "INSERT INTO pairings (tournament_key, round, board, first_entrant, second_entrant,"
          " first_verdict, second_verdict, table_key)"
          " VALUES (?, ?, ?, ?, nullif(?, ?), ?, ?, (SELECT key FROM tables WHERE public_id = ?))",
          key, number, board, pairing.entrants[0], pairing.entrants[1], club::no_entrant,
          pairing.verdicts[0], pairing.verdicts[1], pairing.table);
    }
  }

  void put_rulings(Key key, int number, const club::Round& before, const club::Round& after) {
    for (int board = 0; board < std::ssize(before); ++board) {
      if (const auto& verdicts = after[board].verdicts; verdicts != before[board].verdicts) {
        connection_.execute(
            "UPDATE pairings SET first_verdict = ?, second_verdict = ?"
            " WHERE (tournament_key, round, board) = (?, ?, ?)",
            verdicts[0], verdicts[1], key, number, board);
      }
    }
  }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::TournamentStore> make_sql_tournaments(SqlConnection& connection) {
  return std::make_unique<SqlTournaments>(connection);
}

}  // namespace tabuleiro::storage
