#pragma once

#include <cstdint>
#include <string>

namespace tabuleiro::inline base {

using UserId = std::int64_t;

/// The id of a caller who gave no credential. No stored user has it, and it holds no seat.
inline constexpr UserId nobody = 0;

struct User {
  UserId id = nobody;
  /// What their seats are called by default.
  std::string name;
  /// Empty for a guest.
  std::string nickname;
  /// A player whose moves a program makes. It has a token and never a password.
  bool bot_account = false;
  /// Known only of a user who was found by a token.
  bool admin = false;

  bool operator==(const User&) const = default;
};

}  // namespace tabuleiro::inline base
