#include "club/password_desk.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/core.h>
#include <sodium.h>

#include "club/codes.hpp"

namespace tabuleiro {
namespace {

// A hash records its own costs, so raising these leaves stored passwords valid.
constexpr unsigned argon_passes = 2;
constexpr std::size_t argon_memory = std::size_t{19} << 20;

void require_sodium() {
  if (sodium_init() < 0) {
    throw std::runtime_error("libsodium could not start");
  }
}

std::string argon_hash(const std::string& password) {
  require_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), argon_passes,
                            argon_memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("there is not enough memory to hash a password");
  }
  return hash.data();
}

bool argon_matches(const std::string& password, const std::string& hash) {
  require_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::ptrdiff_t characters_in(const std::string& utf8) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return std::ranges::count_if(utf8, starts_character);
}

Refusal too_many_attempts_refusal() {
  return {codes::too_many_attempts,
          fmt::format("too many attempts; wait up to {} minutes", AttemptLimit::window.count())};
}

}  // namespace

Refusal wrong_password_refusal() {
  return {codes::wrong_password, "the nickname or the password is wrong"};
}

template <class T>
void PasswordDesk::compute(std::function<T()> work, Reply<T> reply) {
  if (waiting_ == most_waiting) {
    reply(refuse(codes::unavailable, "too many people are logging in; try again"));
    return;
  }
  ++waiting_;
  services_.workers.run<T>([work = std::move(work)](const std::stop_token&) { return work(); },
                           [this, reply = std::move(reply)](Result<T> result) {
                             --waiting_;
                             reply(std::move(result));
                           });
}

void PasswordDesk::hash(const std::string& password, const std::string& address,
                        Reply<std::string> reply) {
  const std::ptrdiff_t length = characters_in(password);
  if (length < shortest_password || length > longest_password) {
    reply(refuse(codes::bad_password, fmt::format("a password has from {} to {} characters",
                                                  shortest_password, longest_password)));
  } else if (!by_address_.try_take(address, services_.loop.now())) {
    reply(refuse(too_many_attempts_refusal()));
  } else {
    compute<std::string>([password] { return argon_hash(password); }, std::move(reply));
  }
}

void PasswordDesk::check(const std::string& password, const std::string& hash,
                         const std::string& address, const Reply<>& reply) {
  if (hash.empty()) {
    const bool allowed = by_address_.try_take(address, services_.loop.now());
    reply(refuse(allowed ? wrong_password_refusal() : too_many_attempts_refusal()));
    return;
  }
  // Counted before the answer is known, or guesses sent at once would all pass.
  if (!try_guess(hash, address)) {
    reply(refuse(too_many_attempts_refusal()));
    return;
  }
  compute<bool>([password, hash] { return argon_matches(password, hash); },
                [this, hash, address, reply](const Result<bool>& matches) {
                  if (matches && !*matches) {
                    reply(refuse(wrong_password_refusal()));
                    return;
                  }
                  forgive_guess(hash, address);
                  reply(matches.map([](bool) {}));
                });
}

bool PasswordDesk::try_guess(const std::string& hash, const std::string& address) {
  const Time now = services_.loop.now();
  if (by_address_.try_take(address, now)) {
    if (by_hash_and_address_.try_take(hash + address, now)) {
      if (by_hash_.try_take(hash, now)) {
        return true;
      }
      by_hash_and_address_.give_back(hash + address);
    }
    by_address_.give_back(address);
  }
  return false;
}

void PasswordDesk::forgive_guess(const std::string& hash, const std::string& address) {
  by_address_.give_back(address);
  by_hash_and_address_.give_back(hash + address);
  by_hash_.give_back(hash);
}

}  // namespace tabuleiro
