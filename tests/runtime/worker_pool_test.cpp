#include "runtime/worker_pool.hpp"

#include <latch>

#include <gmock/gmock.h>

#include "runtime/blocking_loop.hpp"

namespace tabuleiro::inline runtime {
namespace {

TEST(WorkerPool, KeepsAThreadForAnotherUserAndOneForAnotherAddress) {
  BlockingLoop loop;
  std::latch released(1);
  int answered = 0;
  WorkerPool pool(loop, {"jobs", 100, 100, 100}, 2, WorkerPool::Spares::kept);
  const auto flood = [&](const Requester& requester) {
    for (int count = 0; count < 10; ++count) {
      pool.run<bool>(
          requester,
          [&](const std::stop_token&) {
            released.wait();
            return true;
          },
          [&](const Result<bool>&) { ++answered; });
    }
  };
  const auto is_served = [&](const Requester& requester) {
    return loop.await<bool>([&](const auto& reply) {
      pool.run<bool>(
          requester, [](const std::stop_token&) { return true; }, reply);
    });
  };

  flood({"school", 1});
  EXPECT_TRUE(is_served({"school", 2}));
  flood({"school", 3});
  flood({"school", 4});
  EXPECT_TRUE(is_served({"home", 5}));
  EXPECT_EQ(answered, 0);

  released.count_down();
  loop.run_until([&] { return answered == 30; });
}

}  // namespace
}  // namespace tabuleiro::inline runtime
