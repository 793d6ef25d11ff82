#include "games/lig4/solver/table.hpp"

#include <new>

#include <sys/mman.h>

namespace tabuleiro::lig4 {

BoundTable::BoundTable(std::size_t bytes)
    : bucket_count_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 1, UINT32_MAX)) {
  const std::size_t size = bucket_count_ * sizeof(Bucket);
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::bad_alloc();
  }
#ifdef MADV_HUGEPAGE
  // With small pages nearly every look-up misses the TLB. A refusal costs only speed.
  madvise(memory, size, MADV_HUGEPAGE);
#endif
  buckets_ = static_cast<Bucket*>(memory);
}

BoundTable::~BoundTable() {
  munmap(buckets_, bucket_count_ * sizeof(Bucket));
}

void BoundTable::clear() {
  if (era_ == era_mask) {
    std::fill_n(buckets_, bucket_count_, Bucket{});
    era_ = 0;
  }
  era_ += first_era;
}

BoundTable& cleared_thread_table() {
  thread_local BoundTable table(std::size_t{16} << 20);
  table.clear();
  return table;
}

}  // namespace tabuleiro::lig4
