#pragma once

#include "club/ratings/profile_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlProfiles final : public club::ProfileStore {
public:
  explicit SqlProfiles(SqlConnection& connection) : connection_(connection) {}

  club::Page<club::ListedPlayer> search(const club::PlayerQuery& query) override;
  std::vector<club::RatingPoint> rating_history(UserId user, const std::string& game,
                                                int most) override;
  std::vector<club::RatingChange> rating_changes(TableKey table) override;
  club::Page<club::PastGame> past_games(UserId user, club::Slice slice) override;

private:
  std::int64_t count_players(const std::string& sought, club::PlayerKind kind);
  /// Those who are rated in `game`, and then the rest.
  std::vector<club::ListedPlayer> ranking(const std::string& sought, club::PlayerKind kind,
                                          const std::string& game, club::Slice slice);
  /// `players` is the slice that `query` asks for, of a whole ranking.
  void give_places(const club::PlayerQuery& query, std::vector<club::ListedPlayer>& players);
  std::int64_t count_rated_above(double rating, club::PlayerKind kind, const std::string& game);
  /// Adds the players whose keys are in `keys`, with their figures in `game`.
  void list(Rows keys, const std::string& game, std::vector<club::ListedPlayer>& players);
  std::vector<Occupant> opponents_at(TableKey table, Seat own_seat);

  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
