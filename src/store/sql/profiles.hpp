#pragma once

#include "club/profile_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlProfiles final : public ProfileStore {
public:
  explicit SqlProfiles(SqlConnection& connection) : connection_(connection) {}

  Page<ListedPlayer> search(const PlayerQuery& query) override;
  std::vector<RatingPoint> rating_history(UserId user, const std::string& game, int most) override;
  std::vector<RatingChange> rating_changes(TableKey table) override;
  Page<PastGame> past_games(UserId user, Slice slice) override;

private:
  std::int64_t count_players(const std::string& sought, PlayerKind kind);
  /// Those who are rated in `game`, and then the rest.
  std::vector<ListedPlayer> ranking(const std::string& sought, PlayerKind kind,
                                    const std::string& game, Slice slice);
  /// `players` is the slice that `query` asks for, of a whole ranking.
  void give_places(const PlayerQuery& query, std::vector<ListedPlayer>& players);
  std::int64_t count_rated_above(double rating, PlayerKind kind, const std::string& game);
  /// Adds the players whose keys are in `keys`, with their figures in `game`.
  void list(Rows keys, const std::string& game, std::vector<ListedPlayer>& players);
  std::vector<Occupant> opponents_at(TableKey table, Seat own_seat);

  SqlConnection& connection_;
};

}  // namespace tabuleiro
