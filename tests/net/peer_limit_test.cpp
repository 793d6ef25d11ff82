#include "net/peer_limit.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::net {
namespace {

TEST(PeerLimit, CountsEachSubscriberOnceAndSparesOnlyTheExempt) {
  PeerLimit limit({1, "calls"}, AddressSet::parse({"198.51.100.0/24"}, "--exempt").value());
  const auto passes = [&](const char* host) { return limit.take({host, 1}, {}).has_value(); };
  EXPECT_TRUE(passes("192.0.2.1"));
  EXPECT_FALSE(passes("::ffff:192.0.2.1"));
  EXPECT_TRUE(passes("2001:db8::1"));
  EXPECT_FALSE(passes("2001:db8::2"));
  EXPECT_TRUE(passes("127.0.0.1"));
  EXPECT_FALSE(passes("127.0.0.1"));
  EXPECT_TRUE(passes("198.51.100.7"));
  EXPECT_TRUE(passes("198.51.100.7"));
}

}  // namespace
}  // namespace tabuleiro::net
