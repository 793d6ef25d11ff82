#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <boost/describe/enum.hpp>

#include "club/tournaments/tournament.hpp"

// Whom a tournament's terms let in. These do no I/O.

namespace tabuleiro::codes {
inline constexpr Code not_in_class{"not_in_class", Fault::forbidden};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// The enumerators' names are sent as they are spelt here.
enum class EntryRequirement { membership, account, invite };
BOOST_DESCRIBE_ENUM(EntryRequirement, membership, account, invite)

/// The first that `user` does not meet with no invite in hand; nothing for an active entrant.
std::optional<EntryRequirement> unmet_requirement(const Tournament& tournament, const User& user);

Result<> check_eligible(const Tournament& tournament, const User& user,
                        std::string_view invite_key);

/// What the host's invite link carries at present; empty unless the tournament is `invite_only`.
std::string invite_key_of(const Tournament& tournament);

/// Makes every earlier link useless for joining. Those who have joined stay.
Result<> renew_invite_key(Tournament& tournament);

}  // namespace tabuleiro::club
