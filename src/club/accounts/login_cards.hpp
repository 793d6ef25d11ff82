#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "club/services/store.hpp"

// A login card has a code that opens one player's sessions, in place of a password, until the card
// is replaced. These run inside the store's transaction.

namespace tabuleiro::codes {
inline constexpr Code bad_card{"bad_card", Fault::forbidden};
inline constexpr Code admin_has_no_card{"admin_has_no_card", Fault::forbidden};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// No two look alike, nor does a pair look like one, and with no vowels they spell no word.
inline constexpr std::string_view card_alphabet = "CDFHJKMNPRTWXY34679";
/// Worth over 50 bits.
inline constexpr int card_code_length = 12;

/// Replaces the player's card and returns the new code, of which the store keeps only a hash.
std::string issue_login_card(Store& store, UserId player);

/// Whom the code logs in, whatever its case, spaces and hyphens. Refuses with `bad_card`, `banned`
/// or `admin_has_no_card`.
Result<User> find_card_holder(Store& store, std::string_view typed);

/// A card lies about on desks, so it never opens an admin's session.
Refusal admin_card_refusal();

}  // namespace tabuleiro::club
