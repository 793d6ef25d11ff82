#pragma once

#include "club/tournaments/tournament_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlTournaments final : public club::TournamentStore {
public:
  explicit SqlTournaments(SqlConnection& connection) : connection_(connection) {}

  void insert(const club::Tournament& tournament) override;
  std::optional<club::Tournament> find(const std::string& id) override;
  void update(const club::Tournament& before, const club::Tournament& after) override;

  std::vector<std::string> due(Time now) override;
  std::vector<club::DesertedGame> deserted_games(const std::string& id, Time now) override;
  int count_unfinished_hosted_by(UserId user) override;

  std::vector<club::TournamentSummary> listed_unfinished(club::FairList list) override;
  std::vector<club::TournamentSummary> listed_finished(club::FairList list) override;
  std::vector<club::TournamentSummary> involving(UserId user, int most) override;

private:
  using Key = std::int64_t;

  /// From rows of a key and a host, newest first.
  std::vector<club::TournamentSummary> fairly_chosen(Rows candidates, club::FairList list);
  std::vector<club::Entrant> entrants_of(Key key);
  std::vector<club::Round> rounds_of(Key key);
  void put_entrant(Key key, club::EntrantNumber number, const club::Entrant& entrant);
  void insert_round(Key key, int number, const club::Round& round);
  void put_rulings(Key key, int number, const club::Round& before, const club::Round& after);

  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
