#pragma once

#include <string>
#include <string_view>

#include "game/chance.hpp"

namespace tabuleiro::inline runtime {

/// A seed from the operating system's randomness.
Seed random_seed();

/// A seed that depends on `secret` and `purpose`, and tells nothing about `secret`.
Seed derive_seed(const Seed& secret, std::string_view purpose);

/// `length` unguessable letters and digits, worth 5.95 bits each.
std::string random_word(int length);

/// A credential. Store only its `hash_token`.
std::string random_token();

/// In hexadecimal. Tokens are long and random, so a fast hash is enough.
std::string hash_token(std::string_view token);

}  // namespace tabuleiro::inline runtime
