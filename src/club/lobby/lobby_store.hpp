#pragma once

#include "club/lobby/listing.hpp"
#include "club/services/fair_list.hpp"

namespace tabuleiro::club {

/// The lobby's part of a `Store`, whose rules apply. No method reads a finished game.
class LobbyStore {
public:
  virtual ~LobbyStore() = default;

  /// The newest listed tables with this status, without those at which nothing has happened since
  /// `active_since` and whose limit for a turn, if any, had run out by then.
  virtual std::vector<TableSummary> listed(TableStatus status, Time active_since,
                                           FairList list) = 0;
  /// The user's unfinished tables: those where they are to act first, then the newest. After them
  /// come the user's games among bots, in which no seat is theirs.
  virtual std::vector<OwnTable> tables_of(UserId user, int most) = 0;

  /// Replaces the seeker's earlier seek, if any.
  virtual void put_seek(const Seek& seek, Time expiry) = 0;
  virtual std::optional<Seek> find_seek(const std::string& id) = 0;
  /// The unpaired, unexpired seek of someone else for the same terms.
  virtual std::optional<Seek> find_rival(const Seek& seek, Time now) = 0;
  /// The newest that are unpaired and unexpired.
  virtual std::vector<Seek> waiting_seeks(Time now, FairList list) = 0;
  virtual void erase_seek(const std::string& id) = 0;
  virtual void erase_seeks_expired_by(const std::string& game, Time time) = 0;

  /// For `Online`. It needs no lock, and passes over a player who is being changed.
  virtual void note_online(const std::vector<UserId>& players, Time at) = 0;
};

}  // namespace tabuleiro::club
