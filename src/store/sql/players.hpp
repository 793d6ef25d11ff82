#pragma once

#include "club/player_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlPlayers final : public PlayerStore {
public:
  explicit SqlPlayers(SqlConnection& connection) : connection_(connection) {}

  bool reserve_id(PlayerId id) override;
  PlayerId reserve_next_id() override;
  void raise_lowest_new_id(PlayerId id) override;
  void insert(const Player& player, Time now) override;
  void erase(UserId user) override;
  std::optional<Player> find(const std::string& nickname) override;
  std::optional<Player> find_earliest_named(const std::string& name) override;
  std::vector<Player> all() override;
  std::vector<Player> bots_of(UserId owner) override;
  void add_statistics(UserId user, const Statistics& more) override;
  void note_import(const std::string& digest, Time now) override;
  bool has_import(const std::string& digest) override;

private:
  /// The row's columns are id, nickname, name, user_id, wins, losses, draws and owner_id.
  Player player_in(const Rows& row);
  std::vector<Player> players_in(Rows& rows);

  SqlConnection& connection_;
};

}  // namespace tabuleiro
