#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "club/services/store.hpp"

// What a ban keeps out, besides tokens. These run inside the store's transaction.

namespace tabuleiro::club {

/// What a browser shows of itself.
struct Device {
  /// A secret that it keeps for good. Empty for a caller who can keep none.
  std::string secret;
  /// Every token that it sent, whether or not they work.
  std::vector<std::string> tokens;
};

/// Refuses with `banned`.
Result<> check_not_banned(Store& store, UserId user);

/// For someone who would become a new guest or a new player. Refuses with `banned` a device that
/// holds a banned user's token, or whose latest user is banned. So a shared computer is free again
/// once someone else has logged in there.
Result<> check_device_not_banned(Store& store, const Device& device);

}  // namespace tabuleiro::club
