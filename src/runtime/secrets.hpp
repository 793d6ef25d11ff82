#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tabuleiro::inline runtime {

using Secret = std::array<std::uint8_t, 32>;

/// A seed from the operating system's randomness.
Secret random_seed();

/// A seed that depends on `secret` and `purpose`, and tells nothing about `secret`.
Secret derive_seed(const Secret& secret, std::string_view purpose);

/// `length` unguessable letters and digits, worth 5.95 bits each.
std::string random_word(int length);
std::string random_word(int length, std::string_view alphabet);

/// A credential. Store only its `hash_token`.
std::string random_token();

/// In hexadecimal. Tokens are long and random, so a fast hash is enough.
std::string hash_token(std::string_view token);

}  // namespace tabuleiro::inline runtime
