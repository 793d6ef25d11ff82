#pragma once

#include <cstddef>
#include <new>

namespace tabuleiro::reversi {

/// Uninitialised memory for a table that is read at random. It starts on a cache line, and a large
/// one is on huge pages where the system has them, which spares most misses of the TLB.
class HugeBlock {
public:
  explicit HugeBlock(std::size_t bytes);
  HugeBlock(const HugeBlock&) = delete;
  HugeBlock& operator=(const HugeBlock&) = delete;
  ~HugeBlock();

  void* data() const { return data_; }

private:
  std::align_val_t alignment_;
  void* data_;
};

}  // namespace tabuleiro::reversi
