#pragma once

#include <map>

#include "frontends/velha/peer/name.hpp"
#include "net/host_port.hpp"

namespace tabuleiro::velha_peer {

inline constexpr Code already_bound{"already_bound", Fault::conflict};
inline constexpr Code not_your_game{"not_your_game", Fault::forbidden};

/// Every bound name at one moment.
struct Listing {
  /// Changes whenever an X name is bound, which is the only way that a peer comes to be waiting.
  int version = 0;
  std::map<Name, net::HostPort> names;
};

/// The registry's names and who holds them, without I/O.
class Directory {
public:
  /// Identifies a connection, which holds at most one name.
  using Holder = std::uint64_t;

  /// False, and nothing changes, if the name is taken, if it is an O without an X, or if `version`
  /// is not that of the listing.
  Result<bool> bind(Holder holder, Name name, const net::HostPort& address, int version);

  /// Removes both names of the game. Refused unless `holder` has one of them.
  Result<> unbind(Holder holder, Name name);

  /// Removes the name of `holder`, if any, and its partner.
  void release(Holder holder);

  std::optional<Name> name_held_by(Holder holder) const;
  const Listing& listing() const { return listing_; }

private:
  Listing listing_;
  std::map<Holder, Name> holders_;
};

}  // namespace tabuleiro::velha_peer
