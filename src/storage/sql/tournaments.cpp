#include "storage/sql/tournaments.hpp"

#include <bit>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>

#include "club/tournaments/entries.hpp"
#include "storage/sql/stored_terms.hpp"

namespace tabuleiro::storage {
namespace {

/// As many as one address can make in an hour.
constexpr int candidates_for_a_list = 4000;

/// From `SELECT * FROM tournament_summaries`.
club::TournamentSummary tournament_summary_in(const Rows& row) {
  return {.id = row.text(0),
          .terms = {.name = row.text(1),
                    .game = row.text(2),
                    .options = setup_from_text(row.text(3)),
                    .clock = clock_in(row, 4),
                    .format = row.named<club::TournamentFormat>(7),
                    .rounds = row.integer(8),
                    .cycles = row.integer(9),
                    .no_show = std::chrono::seconds(row.key(10)),
                    .pause = std::chrono::seconds(row.key(11)),
                    .listed = row.flag(12)},
          .status = row.named<club::TournamentStatus>(13),
          .planned_rounds = row.integer(14),
          .paired_rounds = row.integer(15),
          .active_entrants = row.integer(16)};
}

std::vector<club::TournamentSummary> tournament_summaries_in(Rows&& row) {
  std::vector<club::TournamentSummary> summaries;
  while (row.next()) {
    summaries.push_back(tournament_summary_in(row));
  }
  return summaries;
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

}  // namespace

void SqlTournaments::insert(const club::Tournament& tournament) {
  const club::TournamentTerms& terms = tournament.terms;
  connection_.execute(
      "INSERT INTO tournaments (public_id, name, game, setup, clock_initial, clock_increment,"
      " clock_turn, format, rounds, cycles, no_show, pause, listed, host_id, created_at, status,"
      " tie_break_rule)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM users WHERE id = ?), ?, ?,"
      " ?)",
      tournament.id, terms.name, terms.game, setup_text(terms.options), terms.clock.initial.count(),
      terms.clock.increment.count(), terms.clock.turn.count(), terms.format, terms.rounds,
      terms.cycles, terms.no_show.count(), terms.pause.count(), terms.listed, tournament.host,
      tournament.created, tournament.status, tournament.tie_break_rule);
}

std::optional<club::Tournament> SqlTournaments::find(const std::string& id) {
  Rows row = connection_.query(
      "SELECT tournament_summaries.*, spare_rounds, tie_break_rule"
      " FROM tournament_summaries JOIN tournaments USING (key) WHERE tournaments.public_id = ?",
      id);
  if (!row.next()) {
    return std::nullopt;
  }
  club::TournamentSummary summary = tournament_summary_in(row);
  const Key key = row.key(17);
  return club::Tournament{
      .id = id,
      .terms = std::move(summary.terms),
      .host = row.key(18),
      .created = row.time(19),
      .status = summary.status,
      .planned_rounds = summary.planned_rounds,
      .next_round_at = row.is_null(20) ? std::nullopt : std::optional(row.time(20)),
      .entrants = entrants_of(key),
      .rounds = rounds_of(key),
      .spare_rounds = boost::json::value_to<club::SpareRounds>(boost::json::parse(row.text(21))),
      .tie_break_rule = row.named<club::TieBreakRule>(22)};
}

void SqlTournaments::update(const club::Tournament& before, const club::Tournament& after) {
  if (before == after) {
    return;
  }
  const Key key = connection_.scalar("SELECT key FROM tournaments WHERE public_id = ?", after.id);
  const auto paired = static_cast<int>(after.rounds.size());
  connection_.execute(
      "UPDATE tournaments SET status = ?, planned_rounds = ?, paired_rounds = ?,"
      " next_round_at = ?, host_id = (SELECT id FROM users WHERE id = ?), spare_rounds = ?"
      " WHERE key = ?",
      after.status, after.planned_rounds, paired, after.next_round_at, after.host,
      serialize(boost::json::value_from(after.spare_rounds)), key);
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

std::vector<std::string> SqlTournaments::due(Time now) {
  std::vector<std::string> ids;
  Rows row = connection_.query(
      "SELECT public_id FROM tournaments WHERE status = 'running' AND coalesce(next_round_at <= ?,"
      " NOT EXISTS (SELECT 1 FROM pairings JOIN live_tables USING (table_key)"
      "  WHERE tournament_key = key AND round = paired_rounds - 1 AND first_verdict = 'pending'))"
      " UNION SELECT public_id FROM tournaments WHERE host_id IS NULL AND status = 'open'"
      " UNION SELECT public_id FROM tournaments WHERE host_id IS NULL AND status = 'running'"
      " AND EXISTS (SELECT 1 FROM pairings JOIN live_tables USING (table_key)"
      "  WHERE tournament_key = key AND round = paired_rounds - 1 AND first_verdict = 'pending'"
      "  AND due IS NULL AND active_at <= ?)",
      now, Time{now - club::tournament_limits::silence_without_host});
  while (row.next()) {
    ids.push_back(row.text(0));
  }
  return ids;
}

std::vector<club::DesertedGame> SqlTournaments::deserted_games(const std::string& id, Time now) {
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

int SqlTournaments::count_unfinished_hosted_by(UserId user) {
  return static_cast<int>(
      connection_.scalar("SELECT count(*) FROM tournaments"
                         " WHERE host_id = ? AND status IN ('open', 'running')",
                         user));
}

std::vector<club::TournamentSummary> SqlTournaments::listed_unfinished(club::FairList list) {
  return fairly_chosen(
      connection_.query(
          "SELECT key, host_id FROM tournaments"
          " WHERE status IN ('open', 'running') AND listed = 1 ORDER BY key DESC LIMIT ?",
          candidates_for_a_list),
      std::move(list));
}

std::vector<club::TournamentSummary> SqlTournaments::listed_finished(club::FairList list) {
  return fairly_chosen(
      connection_.query("SELECT key, host_id FROM tournaments"
                        " WHERE status = 'finished' AND listed = 1 ORDER BY key DESC LIMIT ?",
                        candidates_for_a_list),
      std::move(list));
}

std::vector<club::TournamentSummary> SqlTournaments::fairly_chosen(Rows candidates,
                                                                   club::FairList list) {
  while (!list.is_full() && candidates.next()) {
    list.offer(candidates.key(0), candidates.key(1));
  }
  std::vector<club::TournamentSummary> summaries;
  for (const Key key : list.keys()) {
    Rows row = connection_.query("SELECT * FROM tournament_summaries WHERE key = ?", key);
    row.next();
    summaries.push_back(tournament_summary_in(row));
  }
  return summaries;
}

std::vector<club::TournamentSummary> SqlTournaments::involving(UserId user, int most) {
  return tournament_summaries_in(connection_.query(
      "SELECT * FROM tournament_summaries WHERE status <> 'cancelled' AND key IN ("
      "  SELECT key FROM tournaments WHERE host_id = ?1"
      "  UNION SELECT tournament_key FROM entrants WHERE user_id = ?1)"
      " ORDER BY key DESC LIMIT ?2",
      user, most));
}

std::vector<club::Entrant> SqlTournaments::entrants_of(Key key) {
  std::vector<club::Entrant> entrants;
  Rows row = connection_.query(
      "SELECT kind, user_id, entrants.name, bot_level, nickname, owner_id IS NOT NULL, status"
      " FROM entrants LEFT JOIN players USING (user_id) WHERE tournament_key = ? ORDER BY number",
      key);
  while (row.next()) {
    entrants.push_back({occupant_in(row), row.named<club::EntrantStatus>(6)});
  }
  return entrants;
}

std::vector<club::Round> SqlTournaments::rounds_of(Key key) {
  std::vector<club::Round> rounds;
  Rows row = connection_.query(
      "SELECT round, first_entrant, second_entrant, first_verdict, second_verdict, public_id,"
      " ending, first_seat.score, second_seat.score"
      " FROM pairings LEFT JOIN tables ON tables.key = pairings.table_key"
      " LEFT JOIN seats AS first_seat ON (first_seat.table_key, first_seat.seat) = (tables.key, 0)"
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

void SqlTournaments::put_entrant(Key key, club::EntrantNumber number,
                                 const club::Entrant& entrant) {
  const Occupant& who = entrant.who;
  connection_.execute(
      "INSERT INTO entrants (tournament_key, number, kind, user_id, name, bot_level, status)"
      " VALUES (?1, ?2, ?3, (SELECT id FROM users WHERE id = ?4), ?5, ?6, ?7)"
      " ON CONFLICT (tournament_key, number) DO UPDATE"
      " SET kind = ?3, user_id = excluded.user_id, name = ?5, bot_level = ?6, status = ?7",
      key, number, who.kind, who.user, who.name, who.bot_level, entrant.status);
}

void SqlTournaments::insert_round(Key key, int number, const club::Round& round) {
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

void SqlTournaments::put_rulings(Key key, int number, const club::Round& before,
                                 const club::Round& after) {
  for (int board = 0; board < std::ssize(before); ++board) {
    if (const auto& verdicts = after[board].verdicts; verdicts != before[board].verdicts) {
      connection_.execute(
          "UPDATE pairings SET first_verdict = ?, second_verdict = ?"
          " WHERE (tournament_key, round, board) = (?, ?, ?)",
          verdicts[0], verdicts[1], key, number, board);
    }
  }
}

}  // namespace tabuleiro::storage
