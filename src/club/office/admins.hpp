#pragma once

#include "club/office/office.hpp"

namespace tabuleiro::codes {
inline constexpr Code bad_setup_link{"bad_setup_link", Fault::missing};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// The path and fragment of a new link that makes its opener the first admin, and voids the link
/// before. Nothing if the club has an admin. It runs in a writer's transaction.
std::optional<std::string> renew_setup_link(Store& store);

/// The ways to become an admin, and to stop being one. Each holds at once for open sessions,
/// except that appointing a player who has a login card ends theirs.
class Admins {
public:
  Admins(Services& services, Office& office) : services_(services), office_(office) {}

  void check_setup_link(std::string_view token, Reply<> reply);
  void use_setup_link(const User& player, std::string_view token, Reply<> reply);

  /// Never leaves the club without an admin.
  void appoint(const User& admin, const std::string& nickname, bool is_admin, Reply<> reply);
  /// For whoever has the store itself, who may also remove the last. A new admin's ban is lifted,
  /// since there may be nobody else to lift it.
  void appoint_from_shell(const std::string& nickname, bool is_admin, Reply<> reply);

private:
  Reply<UserId> announcing(Reply<> reply);

  Services& services_;
  Office& office_;
};

}  // namespace tabuleiro::club
