#include "club/services/peers.hpp"

#include <charconv>
#include <sstream>
#include <utility>

#include "base/enum_names.hpp"

// A message is lines of an event's name, a space and its key.

namespace tabuleiro::club {

Peers::Peers(Loop& loop, std::unique_ptr<Bus> bus, bool store_is_networked)
    : loop_(loop), exist_(bus || store_is_networked), bus_(std::move(bus)) {
  if (bus_) {
    bus_->start(std::bind_front(&Peers::receive, this));
  }
}

void Peers::tell(PeerEvent event, std::string_view key) {
  if (!bus_) {
    return;
  }
  if (unsent_.empty()) {
    loop_.post([this] { send(); });
  }
  unsent_.append(name_of(event)).append(" ").append(key).append("\n");
  if (unsent_.size() >= full_message) {
    send();
  }
}

void Peers::tell(PeerEvent event, std::int64_t key) {
  if (bus_) {
    tell(event, std::to_string(key));
  }
}

void Peers::on(PeerEvent event, std::function<void(const std::string&)> handler) {
  handlers_.emplace(event, std::move(handler));
}

void Peers::on_numbered(PeerEvent event, std::function<void(std::int64_t)> handler) {
  on(event, [handler = std::move(handler)](const std::string& key) {
    std::int64_t number = 0;
    if (std::from_chars(key.data(), key.data() + key.size(), number).ec == std::errc{}) {
      handler(number);
    }
  });
}

void Peers::send() {
  if (!unsent_.empty()) {
    bus_->publish(std::exchange(unsent_, {}));
  }
}

void Peers::receive(std::string message) {
  if (unread_ >= most_unread) {
    return;
  }
  ++unread_;
  loop_.post([this, message = std::move(message)] {
    --unread_;
    dispatch(message);
  });
}

void Peers::dispatch(const std::string& message) const {
  std::istringstream lines(message);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t space = line.find(' ');
    const auto event = enum_named<PeerEvent>(line.substr(0, space));
    // A newer node may know more events.
    if (!event || space == std::string::npos) {
      continue;
    }
    const auto [first, last] = handlers_.equal_range(*event);
    for (auto each = first; each != last; ++each) {
      each->second(line.substr(space + 1));
    }
  }
}

}  // namespace tabuleiro::club
