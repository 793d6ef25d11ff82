#include "runtime/attempt_limit.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::inline runtime {
namespace {

using std::chrono::seconds;

TEST(AttemptLimit, NamesItsRateAndSaysWhenToComeBack) {
  AttemptLimit limit({2, "knocks", seconds(10)});
  const Time start{};
  EXPECT_TRUE(limit.take("ana", start));
  EXPECT_TRUE(limit.take("ana", start + seconds(3)));
  EXPECT_EQ(limit.take("ana", start + Millis(3500)).error(),
            (Refusal{codes::too_many_attempts,
                     "the limit is 2 knocks in 10 seconds; try again in 7", 7}));
  EXPECT_TRUE(limit.take("bia", start + seconds(4)));
  EXPECT_EQ(limit.take("ana", start + Millis(9999)).error().retry_after, 1);
  EXPECT_TRUE(limit.take("ana", start + seconds(10)));
}

TEST(AttemptLimit, AClockSetBackLocksNobodyOut) {
  AttemptLimit limit({1, "knocks", seconds(10)});
  EXPECT_TRUE(limit.take("ana", Time{std::chrono::hours(1)}));
  EXPECT_TRUE(limit.take("ana", Time{}));
  EXPECT_EQ(limit.take("ana", Time{}).error().retry_after, 10);
}

TEST(AttemptLimit, ForgetsItsOldestKeyRatherThanGrow) {
  AttemptLimit limit({1, "knocks"});
  for (std::size_t key = 0; key < AttemptLimit::most_keys; ++key) {
    ASSERT_TRUE(limit.take(std::to_string(key), {}));
  }
  EXPECT_FALSE(limit.take("0", {}));
  EXPECT_TRUE(limit.take("one more", {}));
  EXPECT_FALSE(limit.take("1", {}));
  EXPECT_TRUE(limit.take("0", {}));
}

}  // namespace
}  // namespace tabuleiro::inline runtime
