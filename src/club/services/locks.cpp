#include "club/services/locks.hpp"

#include <algorithm>
#include <string>

namespace tabuleiro::club {
namespace {

/// FNV-1a, since `std::hash` may differ between two nodes.
std::int64_t lock_key(char kind, std::string_view name = {}) {
  std::uint64_t hash = 0xcbf2'9ce4'8422'2325;
  const auto mix = [&hash](char letter) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100'0000'01b3;
  };
  mix(kind);
  std::ranges::for_each(name, mix);
  return static_cast<std::int64_t>(hash);
}

}  // namespace

Locks Locks::whole_club() {
  Locks locks;
  locks.is_whole_club_ = true;
  return locks;
}

Locks& Locks::table(std::int64_t key) {
  return add_key(lock_key('t', std::to_string(key)));
}

Locks& Locks::user(UserId id) {
  return id == nobody ? *this : add_key(lock_key('u', std::to_string(id)));
}

Locks& Locks::tournament(std::string_view id) {
  return add_key(lock_key('o', id));
}

Locks& Locks::seeks(std::string_view game) {
  return add_key(lock_key('s', game));
}

Locks& Locks::roster() {
  return add_key(lock_key('r'));
}

Locks& Locks::uptime() {
  return add_key(lock_key('p'));
}

Locks& Locks::archive() {
  return add_key(lock_key('a'));
}

Locks& Locks::ladder() {
  return add_key(lock_key('l'));
}

Locks& Locks::add(const Locks& others) {
  if (others.is_whole_club_) {
    *this = whole_club();
  }
  for (const std::int64_t key : others.keys_) {
    add_key(key);
  }
  return *this;
}

Locks& Locks::alone() {
  is_alone_ = true;
  return *this;
}

Locks& Locks::add_key(std::int64_t key) {
  const auto place = std::ranges::lower_bound(keys_, key);
  if (is_whole_club_ || (place != keys_.end() && *place == key)) {
    return *this;
  }
  if (keys_.size() == most) {
    *this = whole_club();
  } else {
    keys_.insert(place, key);
  }
  return *this;
}

}  // namespace tabuleiro::club
