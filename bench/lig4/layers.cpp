#include "layers.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <thread>

#include "games/lig4/book.hpp"
#include "games/lig4/slots.hpp"

namespace tabuleiro::lig4 {

char digit_of(Column column) {
  return static_cast<char>('1' + column.index);
}

Layer after_every_move(const Layer& layer) {
  std::map<std::uint64_t, std::string> distinct;
  for (const std::string& moves : layer) {
    const Board board = board_after(moves);
    for (const Bitboard landing : EachSlot(board.landings())) {
      const Board next = board.after(column_of(landing));
      if (!next.is_over()) {
        distinct.try_emplace(std::min(next.key(), next.mirror_image().key()),
                             moves + digit_of(column_of(landing)));
      }
    }
  }
  Layer next;
  next.reserve(distinct.size());
  for (const auto& [key, moves] : distinct) {
    next.push_back(moves);
  }
  std::ranges::sort(next);
  return next;
}

void run_jobs(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> taken = 0;
  std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (std::size_t next = taken++; next < count; next = taken++) {
        job(next);
      }
    });
  }
}

}  // namespace tabuleiro::lig4
