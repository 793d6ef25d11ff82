#include "net/connection_quota.hpp"

#include <gmock/gmock.h>

namespace tabuleiro::net {
namespace {

using testing::HasSubstr;

ConnectionQuota quota_of(std::size_t in_all, std::size_t per_address) {
  return ConnectionQuota(
      {in_all, per_address, [](const std::string& peer) { return peer == "proxy" ? "" : peer; }});
}

TEST(ConnectionQuota, OneAddressCannotTakeEveryPlace) {
  ConnectionQuota quota = quota_of(10, 2);
  auto first = quota.admit("a").value();
  const auto second = quota.admit("a").value();
  const auto third = quota.admit("a");
  ASSERT_FALSE(third);
  EXPECT_THAT(third.error().message, HasSubstr("a has the limit of 2 connections"));
  EXPECT_TRUE(quota.admit("b"));

  first.reset();
  EXPECT_TRUE(quota.admit("a"));
  EXPECT_EQ(quota.open(), 1U);
  EXPECT_EQ(quota.refused(), 1U);
}

TEST(ConnectionQuota, AnExemptPeerMeetsOnlyTheLimitInAll) {
  ConnectionQuota quota = quota_of(2, 1);
  const auto first = quota.admit("proxy").value();
  const auto second = quota.admit("proxy").value();
  EXPECT_FALSE(quota.admit("proxy"));
  EXPECT_FALSE(quota.admit("a"));
}

}  // namespace
}  // namespace tabuleiro::net
