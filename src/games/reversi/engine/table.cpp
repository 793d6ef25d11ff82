#include "games/reversi/engine/table.hpp"

#include <limits>
#include <memory>

namespace tabuleiro::reversi {
namespace {

/// Two findings about one position.
Table::Entry combine(const Table::Entry& old, Table::Entry news) {
  if (old.draft > news.draft) {
    Table::Entry kept = old;
    kept.age = news.age;
    return kept;
  }
  // Selective searches may contradict each other, and then the newer one stands alone.
  if (old.draft == news.draft && old.lower <= news.upper && news.lower <= old.upper) {
    news.lower = std::max(news.lower, old.lower);
    news.upper = std::min(news.upper, old.upper);
  }
  if (news.move == no_move) {
    news.move = old.move;
  }
  news.cost = std::max(news.cost, old.cost);
  return news;
}

}  // namespace

Table::Table(std::size_t bytes)
    : bucket_count_(std::clamp<std::uint64_t>(bytes / sizeof(Bucket), 1,
                                              std::numeric_limits<std::uint32_t>::max())),
      memory_(bucket_count_ * sizeof(Bucket)),
      buckets_(static_cast<Bucket*>(memory_.data())) {
  std::uninitialized_default_construct_n(buckets_, bucket_count_);
}

void Table::store(Key key, Entry news, std::uint64_t nodes) {
  constexpr int worth_of_youth = 64;
  news.cost = std::bit_width(nodes);
  news.age = age_;

  Slot* target = key.bucket->slots.data();
  int least_worth = std::numeric_limits<int>::max();
  for (Slot& slot : key.bucket->slots) {
    const std::uint64_t bits = slot.entry.load(std::memory_order_relaxed);
    const auto old = std::bit_cast<Entry>(bits);
    if ((slot.seal.load(std::memory_order_relaxed) ^ bits) == key.check) {
      target = &slot;
      news = combine(old, news);
      break;
    }
    const int worth = old.cost + (old.age == age_ ? worth_of_youth : 0);
    target = worth < least_worth ? &slot : target;
    least_worth = std::min(worth, least_worth);
  }
  const auto bits = std::bit_cast<std::uint64_t>(news);
  target->entry.store(bits, std::memory_order_relaxed);
  target->seal.store(bits ^ key.check, std::memory_order_relaxed);
}

}  // namespace tabuleiro::reversi
