#include "storage/sql/store.hpp"

#include "storage/sql/contests.hpp"
#include "storage/sql/holdings.hpp"
#include "storage/sql/lobby.hpp"
#include "storage/sql/logins.hpp"
#include "storage/sql/players.hpp"
#include "storage/sql/profiles.hpp"
#include "storage/sql/results.hpp"
#include "storage/sql/tables.hpp"
#include "storage/sql/tidying.hpp"
#include "storage/sql/tournaments.hpp"
#include "storage/sql/users.hpp"

namespace tabuleiro::storage {
namespace {

class SqlStore final : public club::Store {
public:
  explicit SqlStore(std::unique_ptr<SqlConnection> connection)
      : connection_(std::move(connection)) {
    // What was written before now is no news.
    connection_->written_elsewhere();
  }

  void transaction(club::Access access, const std::function<void()>& work) override {
    connection_->transaction(access, work);
  }

  bool written_elsewhere() override { return connection_->written_elsewhere(); }

  club::TableStore& tables() override { return tables_; }
  club::UserStore& users() override { return users_; }
  club::PlayerStore& players() override { return players_; }
  club::LoginStore& logins() override { return logins_; }
  club::ResultStore& results() override { return results_; }
  club::ProfileStore& profiles() override { return profiles_; }
  club::ContestStore& contests() override { return contests_; }
  club::HoldingStore& holdings() override { return holdings_; }
  club::LobbyStore& lobby() override { return lobby_; }
  club::TournamentStore& tournaments() override { return tournaments_; }
  club::TidyingStore& tidying() override { return tidying_; }

private:
  std::unique_ptr<SqlConnection> connection_;
  SqlTables tables_{*connection_};
  SqlUsers users_{*connection_};
  SqlPlayers players_{*connection_};
  SqlLogins logins_{*connection_};
  SqlResults results_{*connection_};
  SqlProfiles profiles_{*connection_};
  SqlContests contests_{*connection_};
  SqlHoldings holdings_{*connection_};
  SqlLobby lobby_{*connection_};
  SqlTournaments tournaments_{*connection_};
  SqlTidying tidying_{*connection_};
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
