#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace tabuleiro::reversi {

/// Counts the nodes of one thread's search and tells it when to give up.
class Meter {
public:
  /// Is given the count every thousand nodes or so, and says whether to go on.
  using Permit = std::function<bool(std::uint64_t nodes)>;

  explicit Meter(Permit permit) : permit_(std::move(permit)) {}

  void count(int nodes = 1) { nodes_ += nodes; }
  std::uint64_t nodes() const { return nodes_; }

  /// Asks for the permit if that is due. Once halted, a search returns scores that mean nothing.
  bool must_halt() {
    if (nodes_ >= next_request_) [[unlikely]] {
      next_request_ = nodes_ + nodes_between_requests;
      halted_ = halted_ || !permit_(nodes_);
    }
    return halted_;
  }

  bool halted() const { return halted_; }
  void halt() { halted_ = true; }

private:
  static constexpr std::uint64_t nodes_between_requests = 1'024;

  std::uint64_t nodes_ = 0;
  std::uint64_t next_request_ = 0;
  bool halted_ = false;
  Permit permit_;
};

}  // namespace tabuleiro::reversi
