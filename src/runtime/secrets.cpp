#include "runtime/secrets.hpp"

#include <span>
#include <stdexcept>

#include <sodium.h>

#include "base/text.hpp"

namespace tabuleiro::inline runtime {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) {
    throw std::runtime_error("libsodium could not start");
  }
}

Secret blake2b(std::string_view text, std::span<const std::uint8_t> key) {
  start_sodium();
  Secret digest{};
  crypto_generichash(digest.data(), digest.size(),
                     reinterpret_cast<const unsigned char*>(text.data()), text.size(), key.data(),
                     key.size());
  return digest;
}

}  // namespace

Secret random_seed() {
  start_sodium();
  Secret seed{};
  randombytes_buf(seed.data(), seed.size());
  return seed;
}

Secret derive_seed(const Secret& secret, std::string_view purpose) {
  return blake2b(purpose, secret);
}

std::string random_word(int length) {
  return random_word(length, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
}

std::string random_word(int length, std::string_view alphabet) {
  start_sodium();
  std::string word(length, ' ');
  for (char& letter : word) {
    letter = alphabet[randombytes_uniform(alphabet.size())];
  }
  return word;
}

std::string random_token() {
  return random_word(32);
}

std::string hash_token(std::string_view token) {
  return to_hex(blake2b(token, {}));
}

}  // namespace tabuleiro::inline runtime
