#include "games/reversi/engine/huge_block.hpp"

#include <sys/mman.h>

namespace tabuleiro::reversi {
namespace {

constexpr std::size_t cache_line_bytes = 64;
constexpr std::size_t huge_page_bytes = std::size_t{2} << 20;

}  // namespace

HugeBlock::HugeBlock(std::size_t bytes)
    : alignment_{bytes >= huge_page_bytes ? huge_page_bytes : cache_line_bytes},
      data_(::operator new(bytes, alignment_)) {
#ifdef MADV_HUGEPAGE
  if (bytes >= huge_page_bytes) {
    // A refusal costs only speed.
    madvise(data_, bytes, MADV_HUGEPAGE);
  }
#endif
}

HugeBlock::~HugeBlock() {
  ::operator delete(data_, alignment_);
}

}  // namespace tabuleiro::reversi
