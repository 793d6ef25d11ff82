#pragma once

#include "club/profile_store.hpp"
#include "store/sqlite_connection.hpp"

namespace tabuleiro {

class SqliteProfiles final : public ProfileStore {
public:
  explicit SqliteProfiles(SqliteConnection& connection) : connection_(connection) {}

  Page<ListedPlayer> search(const PlayerQuery& query) override;
  std::vector<RatingPoint> rating_history(UserId user, const std::string& game, int most) override;
  Page<PastGame> past_games(UserId user, Slice slice) override;

private:
  std::vector<Occupant> opponents_at(TableKey table, Seat own_seat);

  SqliteConnection& connection_;
};

}  // namespace tabuleiro
