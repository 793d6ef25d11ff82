#pragma once

#include "club/players/player_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlPlayers final : public club::PlayerStore {
public:
  explicit SqlPlayers(SqlConnection& connection) : connection_(connection) {}

  bool reserve_id(club::PlayerId id) override;
  club::PlayerId reserve_next_id() override;
  void raise_lowest_new_id(club::PlayerId id) override;
  void insert(const club::Player& player, Time now) override;
  void erase(UserId user) override;
  std::optional<club::Player> find(const std::string& nickname) override;
  std::optional<club::Player> find_earliest_named(const std::string& name) override;
  std::vector<club::Player> all() override;
  std::vector<club::Player> bots_of(UserId owner) override;
  void add_statistics(UserId user, const club::Statistics& more) override;
  void note_import(const std::string& digest, Time now) override;
  bool has_import(const std::string& digest) override;

private:
  /// The row's columns are id, nickname, name, user_id, wins, losses, draws and owner_id.
  club::Player player_in(const Rows& row);
  std::vector<club::Player> players_in(Rows& rows);

  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
