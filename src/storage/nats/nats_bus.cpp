#include "storage/nats/nats_bus.hpp"

#include <atomic>
#include <thread>
#include <utility>

#include <spdlog/spdlog.h>

#include "runtime/bounded_queue.hpp"
#include "storage/nats/session.hpp"

namespace tabuleiro::storage::nats {
namespace {

constexpr std::size_t most_unsent = 1024;
/// The pause between tries, and the longest that a stop goes unnoticed.
constexpr std::chrono::milliseconds retry_pause{250};

/// The library's calls can block, so none is made on the loop.
class NatsBus final : public Bus {
public:
  NatsBus(std::vector<Address> addresses, std::string subject)
      : addresses_(std::move(addresses)), subject_(std::move(subject)) {}

  void start(Receiver receiver) override {
    receiver_ = std::move(receiver);
    thread_ = std::jthread([this](const std::stop_token& stop) { stay_connected(stop); });
  }

  void publish(std::string message) override {
    if (connected_) {
      unsent_.try_push(message);
    }
  }

  bool is_connected() const override { return connected_; }

private:
  void stay_connected(const std::stop_token& stop) {
    // An outage is logged once for each server and cause.
    std::vector<std::string> last_causes(addresses_.size());
    for (std::size_t turn = 0; !stop.stop_requested(); turn = (turn + 1) % addresses_.size()) {
      const Address& address = addresses_[turn];
      const Result<> served =
          Session::open(address, subject_).and_then([&](const Session& session) {
            spdlog::info("connected to NATS at {}", address.server);
            last_causes[turn].clear();
            return carry_messages(session, stop);
          });
      if (served) {
        return;
      }
      const std::string& cause = served.error().message;
      if (std::exchange(last_causes[turn], cause) != cause) {
        spdlog::warn("no link to NATS at {} ({}); other nodes' news will be late until it is back",
                     address.server, cause);
      }
      std::this_thread::sleep_for(retry_pause);
    }
  }

  /// Returns when asked to stop, or refuses when the session breaks.
  Result<> carry_messages(const Session& session, const std::stop_token& stop) {
    const std::jthread sender([&](const std::stop_token& over) {
      while (!over.stop_requested()) {
        for (const std::string& message : unsent_.take(1, over)) {
          session.publish(message);
        }
      }
    });
    connected_ = true;
    Result<> outcome;
    while (outcome && !stop.stop_requested()) {
      outcome = session.receive(retry_pause).map([this](std::optional<std::string> message) {
        if (message) {
          receiver_(std::move(*message));
        }
      });
    }
    connected_ = false;
    return outcome;
  }

  std::vector<Address> addresses_;
  std::string subject_;
  Receiver receiver_;
  BoundedQueue<std::string> unsent_{most_unsent};
  std::atomic<bool> connected_ = false;
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<Bus> open_bus(std::vector<Address> addresses, std::string_view club) {
  return std::make_unique<NatsBus>(std::move(addresses), "tabuleiro.hints." + std::string(club));
}

}  // namespace tabuleiro::storage::nats
