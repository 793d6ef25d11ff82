#include "club/accounts/passwords.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <tuple>

#include <fmt/format.h>
#include <sodium.h>

#include "club/players/player.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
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

}  // namespace

Refusal wrong_password_refusal() {
  return {codes::wrong_password, "the nickname or the password is wrong"};
}

Passwords::Passwords(Services& services) : services_(services) {
  // The key is a target, a space and an address.
  services.peers.on(PeerEvent::wrong_guess, [this](const std::string& key) {
    const std::size_t space = key.find(' ');
    std::ignore = count_guess(key.substr(0, space), {key.substr(space + 1)});
  });
  services.peers.on(PeerEvent::wrong_guess_on_device, [this](const std::string& key) {
    std::ignore = by_target_and_device_.take(key, services_.loop.now());
  });
}

template <class T>
void Passwords::compute(const PasswordSource& source, std::function<T(const std::stop_token&)> work,
                        Reply<T> reply) {
  WorkerPool& pool = source.is_known() ? known_workers_ : workers_;
  pool.run<T>({source.address, source.player}, std::move(work), std::move(reply));
}

void Passwords::hash(const std::string& password, const PasswordSource& source,
                     Reply<std::string> reply) {
  const std::ptrdiff_t length = characters_in(password);
  if (length < shortest_password || length > longest_password) {
    reply(refuse(codes::bad_password, fmt::format("a password has from {} to {} characters",
                                                  shortest_password, longest_password)));
  } else if (const auto allowed = count_request(source); !allowed) {
    reply(refuse(allowed.error()));
  } else {
    compute<std::string>(
        source, [password](const std::stop_token&) { return argon_hash(password); },
        std::move(reply));
  }
}

void Passwords::check(const std::string& password, const std::string& hash,
                      const PasswordSource& source, const Reply<>& reply) {
  if (hash.empty()) {
    const auto allowed = count_request(source);
    reply(refuse(allowed ? wrong_password_refusal() : allowed.error()));
    return;
  }
  const std::string target = hash_token(hash);
  // Counted before the answer is known, or guesses sent at once would all pass.
  if (const auto allowed = count_guess(target, source); !allowed) {
    reply(allowed);
    return;
  }
  compute<bool>(
      source, [password, hash](const std::stop_token&) { return argon_matches(password, hash); },
      [this, target, source, reply](const Result<bool>& matches) {
        if (matches && !*matches) {
          report_wrong_guess(target, source);
          reply(refuse(wrong_password_refusal()));
          return;
        }
        forgive_guess(target, source);
        reply(matches.map([](bool) {}));
      });
}

Result<> Passwords::count_request(const PasswordSource& source) {
  if (source.address.empty()) {
    return {};
  }
  const Time now = services_.loop.now();
  return source.is_known() ? by_known_player_.take(std::to_string(source.player), now)
                           : by_address_.take(source.address, now);
}

Result<> Passwords::count_guess(const std::string& target, const PasswordSource& source) {
  const Time now = services_.loop.now();
  if (Result<> allowed = count_request(source); !allowed) {
    return allowed;
  }
  if (source.is_known()) {
    Result<> allowed = by_target_and_device_.take(target + source.known_device, now);
    if (!allowed) {
      by_known_player_.give_back(std::to_string(source.player));
    }
    return allowed;
  }
  Result<> allowed = by_target_and_address_.take(target + source.address, now);
  if (allowed) {
    allowed = by_target_.take(target, now);
    if (!allowed) {
      by_target_and_address_.give_back(target + source.address);
    }
  }
  if (!allowed) {
    by_address_.give_back(source.address);
  }
  return allowed;
}

void Passwords::forgive_guess(const std::string& target, const PasswordSource& source) {
  if (source.is_known()) {
    by_target_and_device_.give_back(target + source.known_device);
    return;
  }
  by_address_.give_back(source.address);
  by_target_and_address_.give_back(target + source.address);
  by_target_.give_back(target);
}

void Passwords::report_wrong_guess(const std::string& target, const PasswordSource& source) {
  if (source.is_known()) {
    services_.peers.tell(PeerEvent::wrong_guess_on_device, target + source.known_device);
  } else {
    services_.peers.tell(PeerEvent::wrong_guess, target + " " + source.address);
  }
}

}  // namespace tabuleiro::club
