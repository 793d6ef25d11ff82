#include "net/connection_quota.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

namespace tabuleiro::net {

struct ConnectionQuota::Counts {
  std::size_t in_all = 0;
  std::unordered_map<std::string, std::size_t> by_address;
};

class ConnectionQuota::Place {
public:
  Place(std::shared_ptr<Counts> counts, std::string address)
      : counts_(std::move(counts)), address_(std::move(address)) {
    ++counts_->in_all;
    ++counts_->by_address[address_];
  }
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;

  ~Place() {
    --counts_->in_all;
    if (--counts_->by_address[address_] == 0) {
      counts_->by_address.erase(address_);
    }
  }

private:
  std::shared_ptr<Counts> counts_;
  std::string address_;
};

ConnectionQuota::ConnectionQuota(Limits limits)
    : limits_(std::move(limits)), counts_(std::make_shared<Counts>()) {}

Result<ConnectionQuota::Pass> ConnectionQuota::admit(const std::string& peer) {
  if (counts_->in_all >= limits_.in_all) {
    return turn_away(fmt::format("the server has its limit of {} connections", limits_.in_all));
  }
  std::string address = limits_.address_of(peer);
  const auto held = counts_->by_address.find(address);
  if (!address.empty() && held != counts_->by_address.end() &&
      held->second >= limits_.per_address) {
    return turn_away(
        fmt::format("{} has the limit of {} connections an address", address, limits_.per_address));
  }
  return std::make_shared<Place>(counts_, std::move(address));
}

std::size_t ConnectionQuota::open() const {
  return counts_->in_all;
}

Result<ConnectionQuota::Pass> ConnectionQuota::turn_away(const std::string& reason) {
  ++refused_;
  spdlog::warn("refused a connection: {}", reason);
  return refuse(codes::unavailable, reason + "; try again");
}

std::size_t make_room_for_connections() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
  const std::size_t descriptors =
      setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
  return descriptors - std::min(reserved_descriptors, descriptors / 2);
}

}  // namespace tabuleiro::net
