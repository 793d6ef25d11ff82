#pragma once

#include <memory>

#include "storage/sql/connection.hpp"
#include "table/record.hpp"

namespace tabuleiro::storage {

/// The club's queries over `connection`, whose database must have the newest schema.
std::unique_ptr<club::Store> make_sql_store(std::unique_ptr<SqlConnection> connection);

/// See `StoreConnections`.
std::string read_club_id(SqlConnection& connection);

// The parts of a store, each in the file of its name. `connection` must outlive them.
std::unique_ptr<club::ChallengeStore> make_sql_challenges(SqlConnection& connection);
std::unique_ptr<club::ChatStore> make_sql_chat(SqlConnection& connection);
std::unique_ptr<club::ClassStore> make_sql_classes(SqlConnection& connection);
std::unique_ptr<club::DailyStore> make_sql_daily(SqlConnection& connection);
std::unique_ptr<club::FairPlayStore> make_sql_fair_play(SqlConnection& connection);
std::unique_ptr<club::HandoverStore> make_sql_handovers(SqlConnection& connection);
std::unique_ptr<club::LobbyStore> make_sql_lobby(SqlConnection& connection);
std::unique_ptr<club::LoginStore> make_sql_logins(SqlConnection& connection);
std::unique_ptr<club::ModerationStore> make_sql_moderation(SqlConnection& connection);
std::unique_ptr<club::OfficeStore> make_sql_office(SqlConnection& connection);
std::unique_ptr<club::PeopleStore> make_sql_people(SqlConnection& connection);
std::unique_ptr<club::PlayerStore> make_sql_players(SqlConnection& connection);
std::unique_ptr<club::ProfileStore> make_sql_profiles(SqlConnection& connection);
std::unique_ptr<club::ResultStore> make_sql_results(SqlConnection& connection);
std::unique_ptr<club::TableStore> make_sql_tables(SqlConnection& connection);
std::unique_ptr<club::CleanupStore> make_sql_cleanup(SqlConnection& connection);
std::unique_ptr<club::TournamentStore> make_sql_tournaments(SqlConnection& connection);
std::unique_ptr<club::ArchiveStore> make_sql_archive(SqlConnection& connection);
std::unique_ptr<club::LessonStore> make_sql_lessons(SqlConnection& connection);
std::unique_ptr<club::LadderStore> make_sql_ladder(SqlConnection& connection);
std::unique_ptr<club::MiningStore> make_sql_mining(SqlConnection& connection);
std::unique_ptr<club::PreferenceStore> make_sql_preferences(SqlConnection& connection);
std::unique_ptr<club::PuzzleStore> make_sql_puzzles(SqlConnection& connection);
std::unique_ptr<club::UserStore> make_sql_users(SqlConnection& connection);

/// In turn order.
std::vector<Occupant> stored_seats(SqlConnection& connection, TableKey key);

}  // namespace tabuleiro::storage
