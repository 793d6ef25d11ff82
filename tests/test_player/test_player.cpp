#include "test_player/test_player.hpp"

#include <stdexcept>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>

namespace tabuleiro::velha_player {

void run_until(net::EventLoop& loop, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  const auto keep_running = boost::asio::make_work_guard(loop.context());
  loop.context().restart();
  while (!condition()) {
    if (loop.context().run_one_until(deadline) == 0) {
      throw std::runtime_error("what the test waited for did not happen");
    }
  }
}

Situation situation_of(std::string_view board, Status status) {
  Situation situation{.status = status};
  int cell = 0;
  for (const char mark : board) {
    if (mark == 'X' || mark == 'O') {
      situation.cells[mark == 'X' ? 0 : 1] |= only_cell(cell);
    }
    cell += mark == ' ' ? 0 : 1;
  }
  return situation;
}

}  // namespace tabuleiro::velha_player
