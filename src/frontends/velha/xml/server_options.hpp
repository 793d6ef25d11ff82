#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "net/peer_limit.hpp"

namespace tabuleiro::velha_xml {

inline constexpr std::chrono::seconds default_silence_limit{600};

/// Takes one line of printable ASCII, without its LF.
using Log = std::function<void(const std::string& line)>;

struct ServerOptions {
  /// Tells this server from others on the same store. On starting, it cancels the games left
  /// unfinished under this name, so no two running servers may share one.
  std::string name;
  /// Drops a third client instead of opening another table.
  bool single_table = false;
  /// How long the player on turn may say nothing.
  std::chrono::milliseconds silence_limit = default_silence_limit;
  /// The pause before asking a failed store again.
  std::chrono::milliseconds retry_pause{500};
  /// If set, it is told of every message, and why any was refused.
  Log log;
  /// Every second connection makes a table in the store.
  Rate connections{20'000, "connections from one address", std::chrono::minutes(1)};
  Rate messages{50'000, "messages from one address", std::chrono::seconds(10)};
  /// Those whom no limit on an address binds. See `counted_address`.
  net::AddressSet exempt;
};

}  // namespace tabuleiro::velha_xml
