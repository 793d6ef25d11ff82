#pragma once

#include "club/club.hpp"

namespace tabuleiro::velha_xml {

/// The protocol has no accounts, so every client of a server plays as one of two guests: one for
/// those who open a table and one for those who join it. No token proves to be either.
class SharedGuest {
public:
  /// The same `key` gives the same guest after a restart.
  SharedGuest(club::Club& club, const std::string& key);

  /// Creates the guest if need be.
  void identify(const Reply<UserId>& reply);

  /// For games that a crash left without their connections. Call it before opening any table.
  void cancel_unfinished_games();

  /// Shows `on_game` the last `most` games that this guest finished, latest first.
  void recall_finished_games(int most, const std::function<void(const TableView&)>& on_game);

private:
  void cancel(const std::string& table_id, UserId user);

  club::Club& club_;
  /// Stored as the hash of a token. It is not hexadecimal, so no token hashes to it.
  std::string label_;
  UserId id_ = nobody;
};

}  // namespace tabuleiro::velha_xml
