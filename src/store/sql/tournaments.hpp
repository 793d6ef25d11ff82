#pragma once

#include "club/tournament/tournament_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlTournaments final : public TournamentStore {
public:
  explicit SqlTournaments(SqlConnection& connection) : connection_(connection) {}

  void insert(const Tournament& tournament) override;
  std::optional<Tournament> find(const std::string& id) override;
  void update(const Tournament& before, const Tournament& after) override;

  std::vector<std::string> due(Time now) override;
  std::vector<DesertedGame> deserted_games(const std::string& id, Time now) override;
  int count_unfinished_hosted_by(UserId user) override;

  std::vector<TournamentSummary> listed_unfinished(FairList list) override;
  std::vector<TournamentSummary> listed_finished(FairList list) override;
  std::vector<TournamentSummary> involving(UserId user, int most) override;

private:
  using Key = std::int64_t;

  /// From rows of a key and a host, newest first.
  std::vector<TournamentSummary> fairly_chosen(Rows candidates, FairList list);
  std::vector<Entrant> entrants_of(Key key);
  std::vector<Round> rounds_of(Key key);
  void put_entrant(Key key, EntrantNumber number, const Entrant& entrant);
  void insert_round(Key key, int number, const Round& round);
  void put_rulings(Key key, int number, const Round& before, const Round& after);

  SqlConnection& connection_;
};

}  // namespace tabuleiro
