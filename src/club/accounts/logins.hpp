#pragma once

#include <optional>

#include "club/accounts/handover.hpp"
#include "club/accounts/passwords.hpp"
#include "club/accounts/roster.hpp"
#include "club/players/sessions.hpp"

namespace tabuleiro::club {

/// Where a request came from.
struct Visitor {
  /// Empty or unknown for someone who is not even a guest.
  std::string token;
  /// Empty for a caller whom no rate binds.
  std::string address;
  /// Its secret is never empty.
  Device device;
  /// Set if the address is past its rate of logins, which binds only a device that is not known.
  std::optional<Refusal> past_rate;
};

struct SignUpForm {
  std::string nickname;
  std::string password;
  /// If blank, the nickname's letters.
  std::string name;
};

/// Players' passwords and the sessions they open. Whatever replies with a credential ends the
/// visitor's old session, and what a guest holds passes to the player. A visitor who is
/// a bot account is refused with `people_only`, and one who proves to be a banned player with
/// `banned`.
///
/// A device on which a player opens or ends a session is known to be theirs from then on, whatever
/// becomes of the password. See `Passwords` for what that is worth.
class Logins {
public:
  /// For one player. The one unused for longest is forgotten first.
  static constexpr int most_known_devices = 100;
  /// A login by card ends the player's oldest sessions past this. It costs no hashing, and a known
  /// device has no rate, so nothing else would bound them.
  static constexpr int most_card_sessions = 100;

  Logins(Services& services, Roster& roster, HandoverAnnouncer& handovers)
      : services_(services), roster_(roster), handovers_(handovers), passwords_(services) {}

  /// Makes the visitor a player. The games that they finished as a guest count. Also refuses as
  /// `check_device_not_banned` does.
  void sign_up(const Visitor& visitor, const SignUpForm& form, const Reply<Credential>& reply);

  /// See `find_player_as_typed` for how `nickname` is read.
  void log_in(const Visitor& visitor, const std::string& nickname, const std::string& password,
              const Reply<Credential>& reply);
  /// See `find_card_holder`.
  void log_in_with_card(const Visitor& visitor, const std::string& code,
                        const Reply<Credential>& reply);
  void log_out(const Visitor& visitor, const Reply<>& reply);

  /// Ends every other session of the player.
  void change_password(const Visitor& visitor, const std::string& nickname,
                       const std::string& password, const std::string& new_password,
                       const Reply<Credential>& reply);

  /// See `Roster::remove`. Refuses the club's last admin with `last_admin`.
  void delete_player(const Visitor& visitor, const std::string& nickname,
                     const std::string& password, const Reply<>& reply);

  /// Who `Roster::invite` made the token for. Refuses with `bad_invite`.
  void find_invited(const std::string& invite, Reply<User> reply);
  /// Uses up the invite to set the player's password, and ends every other session.
  void claim(const Visitor& visitor, const std::string& invite, const std::string& password,
             const Reply<Credential>& reply);

private:
  /// A player whose password someone knew, and its hash at that moment.
  struct Proof {
    User user;
    std::string password_hash;
    PasswordSource source;

    /// Refuses if the password has changed since, or the player has gone or is banned.
    Result<User> still_valid(Store& store) const;
  };

  /// Says who the visitor becomes, given who they are. Runs in the store's transaction.
  using Admission = std::function<Result<User>(Store&, const User& current)>;

  void prove(const Visitor& visitor, const std::string& nickname, const std::string& password,
             const Reply<Proof>& reply);
  void open_session(const Visitor& visitor, Admission admit, const Reply<Credential>& reply);
  /// Like `open_session`, and makes `password` the admitted player's.
  void open_with_password(const Visitor& visitor, const PasswordSource& source,
                          const std::string& password, const Admission& admit,
                          const Reply<Credential>& reply);

  Services& services_;
  Roster& roster_;
  HandoverAnnouncer& handovers_;
  Passwords passwords_;
};

}  // namespace tabuleiro::club
