#include "runtime/telemetry/exposition.hpp"

#include <thread>

#include <gtest/gtest.h>

namespace tabuleiro::telemetry {
namespace {

TEST(Exposition, HelpAndLabelsAreEscapedEachByItsOwnRule) {
  Exposition page;
  page.gauge("odd", "a\\b\n\"c\"").sample(0.5, {{"one", "a\\b\n\"c\""}, {"two", ""}});
  EXPECT_EQ(page.text(), R"(# HELP odd a\\b\n"c"
# TYPE odd gauge
odd{one="a\\b\n\"c\"",two=""} 0.5
)");
}

TEST(Exposition, BucketsAreCumulativeAndIncludeTheirBounds) {
  Histogram sizes({1, 2.5});
  for (const double size : {1.0, 2.0, 2.5, 7.0}) {
    sizes.observe(size);
  }
  EXPECT_EQ(Exposition().histogram("size", "Sizes").sample(sizes, {{"of", "x"}}).text(),
            R"(# HELP size Sizes
# TYPE size histogram
size_bucket{of="x",le="1"} 1
size_bucket{of="x",le="2.5"} 3
size_bucket{of="x",le="+Inf"} 4
size_sum{of="x"} 12.5
size_count{of="x"} 4
)");
}

TEST(Exposition, CountsFromSeveralThreadsAddUp) {
  KeyedCounter counter;
  const auto count = [&](std::string_view own_key) {
    for (int round = 0; round < 1000; ++round) {
      counter.add(own_key);
      counter.add("both");
    }
  };
  {
    const std::jthread first(count, "first");
    const std::jthread second(count, "second");
  }
  EXPECT_EQ(Exposition().counter("n_total", "N").samples(counter, "by").text(), R"(# HELP n_total N
# TYPE n_total counter
n_total{by="both"} 2000
n_total{by="first"} 1000
n_total{by="second"} 1000
)");
}

}  // namespace
}  // namespace tabuleiro::telemetry
