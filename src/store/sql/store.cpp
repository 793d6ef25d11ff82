#include "store/sql/store.hpp"

#include "store/sql/contests.hpp"
#include "store/sql/holdings.hpp"
#include "store/sql/lobby.hpp"
#include "store/sql/logins.hpp"
#include "store/sql/players.hpp"
#include "store/sql/profiles.hpp"
#include "store/sql/results.hpp"
#include "store/sql/tables.hpp"
#include "store/sql/tidying.hpp"
#include "store/sql/tournaments.hpp"
#include "store/sql/users.hpp"

namespace tabuleiro {
namespace {

class SqlStore final : public Store {
public:
  explicit SqlStore(std::unique_ptr<SqlConnection> connection)
      : connection_(std::move(connection)) {
    // What was written before now is no news.
    connection_->written_elsewhere();
  }

  void transaction(Access access, const std::function<void()>& work) override {
    connection_->transaction(access, work);
  }

  bool written_elsewhere() override { return connection_->written_elsewhere(); }

  TableStore& tables() override { return tables_; }
  UserStore& users() override { return users_; }
  PlayerStore& players() override { return players_; }
  LoginStore& logins() override { return logins_; }
  ResultStore& results() override { return results_; }
  ProfileStore& profiles() override { return profiles_; }
  ContestStore& contests() override { return contests_; }
  HoldingStore& holdings() override { return holdings_; }
  LobbyStore& lobby() override { return lobby_; }
  TournamentStore& tournaments() override { return tournaments_; }
  TidyingStore& tidying() override { return tidying_; }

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

std::unique_ptr<Store> make_sql_store(std::unique_ptr<SqlConnection> connection) {
  return std::make_unique<SqlStore>(std::move(connection));
}

std::string read_club_id(SqlConnection& connection) {
  std::string id;
  connection.transaction(Access::read, [&] {
    Rows row = connection.query("SELECT public_id FROM club");
    id = row.next() ? row.text(0) : "";
  });
  return id;
}

}  // namespace tabuleiro
