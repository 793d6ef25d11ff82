#include "storage/sql/store.hpp"

#include "club/accounts/cleanup_store.hpp"
#include "club/accounts/handover_store.hpp"
#include "club/archive/archive_store.hpp"
#include "club/challenges/challenge_store.hpp"
#include "club/chat/chat_store.hpp"
#include "club/classes/class_store.hpp"
#include "club/daily/daily_store.hpp"
#include "club/ladder/ladder_store.hpp"
#include "club/lessons/lesson_store.hpp"
#include "club/lobby/lobby_store.hpp"
#include "club/mining/mining_store.hpp"
#include "club/moderation/moderation_store.hpp"
#include "club/office/office_store.hpp"
#include "club/people/people_store.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player_store.hpp"
#include "club/preferences/preference_store.hpp"
#include "club/puzzles/puzzle_store.hpp"
#include "club/ratings/profile_store.hpp"
#include "club/ratings/result_store.hpp"
#include "club/study/fair_play_store.hpp"
#include "club/tables/table_store.hpp"
#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlStore final : public club::Store {
public:
  explicit SqlStore(std::unique_ptr<SqlConnection> connection)
      : connection_(std::move(connection)) {
    // What was written before now is no news.
    connection_->written_elsewhere();
  }

  void transaction(club::Access access, const club::Locks& locks,
                   const std::function<void()>& work) override {
    connection_->transaction(access, locks, work);
  }

  void require(const club::Locks& locks) override { connection_->require_locks(locks); }
  bool has_concurrent_writers() const override { return connection_->has_concurrent_writers(); }
  bool written_elsewhere() override { return connection_->written_elsewhere(); }

  club::ChallengeStore& challenges() override { return *challenges_; }
  club::ChatStore& chat() override { return *chat_; }
  club::ClassStore& classes() override { return *classes_; }
  club::DailyStore& daily() override { return *daily_; }
  club::FairPlayStore& fair_play() override { return *fair_play_; }
  club::HandoverStore& handovers() override { return *handovers_; }
  club::LobbyStore& lobby() override { return *lobby_; }
  club::LoginStore& logins() override { return *logins_; }
  club::ModerationStore& moderation() override { return *moderation_; }
  club::OfficeStore& office() override { return *office_; }
  club::PeopleStore& people() override { return *people_; }
  club::PlayerStore& players() override { return *players_; }
  club::ProfileStore& profiles() override { return *profiles_; }
  club::ResultStore& results() override { return *results_; }
  club::TableStore& tables() override { return *tables_; }
  club::CleanupStore& cleanup() override { return *cleanup_; }
  club::TournamentStore& tournaments() override { return *tournaments_; }
  club::ArchiveStore& archive() override { return *archive_; }
  club::LessonStore& lessons() override { return *lessons_; }
  club::LadderStore& ladder() override { return *ladder_; }
  club::MiningStore& mining() override { return *mining_; }
  club::PreferenceStore& preferences() override { return *preferences_; }
  club::PuzzleStore& puzzles() override { return *puzzles_; }
  club::UserStore& users() override { return *users_; }

private:
  std::unique_ptr<SqlConnection> connection_;
  std::unique_ptr<club::ChallengeStore> challenges_ = make_sql_challenges(*connection_);
  std::unique_ptr<club::ChatStore> chat_ = make_sql_chat(*connection_);
  std::unique_ptr<club::ClassStore> classes_ = make_sql_classes(*connection_);
  std::unique_ptr<club::DailyStore> daily_ = make_sql_daily(*connection_);
  std::unique_ptr<club::FairPlayStore> fair_play_ = make_sql_fair_play(*connection_);
  std::unique_ptr<club::HandoverStore> handovers_ = make_sql_handovers(*connection_);
  std::unique_ptr<club::LobbyStore> lobby_ = make_sql_lobby(*connection_);
  std::unique_ptr<club::LoginStore> logins_ = make_sql_logins(*connection_);
  std::unique_ptr<club::ModerationStore> moderation_ = make_sql_moderation(*connection_);
  std::unique_ptr<club::OfficeStore> office_ = make_sql_office(*connection_);
  std::unique_ptr<club::PeopleStore> people_ = make_sql_people(*connection_);
  std::unique_ptr<club::PlayerStore> players_ = make_sql_players(*connection_);
  std::unique_ptr<club::ProfileStore> profiles_ = make_sql_profiles(*connection_);
  std::unique_ptr<club::ResultStore> results_ = make_sql_results(*connection_);
  std::unique_ptr<club::TableStore> tables_ = make_sql_tables(*connection_);
  std::unique_ptr<club::CleanupStore> cleanup_ = make_sql_cleanup(*connection_);
  std::unique_ptr<club::TournamentStore> tournaments_ = make_sql_tournaments(*connection_);
  std::unique_ptr<club::ArchiveStore> archive_ = make_sql_archive(*connection_);
  std::unique_ptr<club::LessonStore> lessons_ = make_sql_lessons(*connection_);
  std::unique_ptr<club::LadderStore> ladder_ = make_sql_ladder(*connection_);
  std::unique_ptr<club::MiningStore> mining_ = make_sql_mining(*connection_);
  std::unique_ptr<club::PreferenceStore> preferences_ = make_sql_preferences(*connection_);
  std::unique_ptr<club::PuzzleStore> puzzles_ = make_sql_puzzles(*connection_);
  std::unique_ptr<club::UserStore> users_ = make_sql_users(*connection_);
};

}  // namespace

std::unique_ptr<club::Store> make_sql_store(std::unique_ptr<SqlConnection> connection) {
  return std::make_unique<SqlStore>(std::move(connection));
}

std::string read_club_id(SqlConnection& connection) {
  std::string id;
  connection.transaction(club::Access::read, [&] {
    Rows row = connection.query("SELECT public_id FROM club");
    id = row.next() ? row.text(0) : "";
  });
  return id;
}

}  // namespace tabuleiro::storage
