#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "base/result.hpp"

namespace tabuleiro::net {

/// Counts the connections that a program has accepted, on any of its ports, and refuses more past
/// its limits. It is used on the loop.
class ConnectionQuota {
public:
  struct Limits {
    std::size_t in_all = 0;
    std::size_t per_address = 0;
    /// The address under which a peer is counted; empty if only `in_all` applies to it.
    std::function<std::string(const std::string& peer)> address_of;
  };

  /// A connection counts for as long as its pass is held, which may be longer than the quota lasts.
  using Pass = std::shared_ptr<void>;

  explicit ConnectionQuota(Limits limits);

  /// `peer` is an IP address.
  Result<Pass> admit(const std::string& peer);

  const Limits& limits() const { return limits_; }
  std::size_t open() const;
  std::uint64_t refused() const { return refused_; }

private:
  struct Counts;
  class Place;

  Result<Pass> turn_away(const std::string& reason);

  Limits limits_;
  std::shared_ptr<Counts> counts_;
  std::uint64_t refused_ = 0;
};

/// The file descriptors that connections leave to the store, the bus and the program itself.
inline constexpr std::size_t reserved_descriptors = 64;

/// Raises this process's limit on descriptors as far as it may, and returns how many connections
/// then fit beside the reserve. Under a tiny limit, they and the reserve get half each.
std::size_t make_room_for_connections();

}  // namespace tabuleiro::net
