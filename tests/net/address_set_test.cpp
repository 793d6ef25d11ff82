#include "net/address_set.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::net {
namespace {

TEST(AddressSet, EachEntryIsAnAddressOrANetwork) {
  for (const char* text : {"", "nginx", "10.0.0", "10.0.0.0/", "10.0.0.0/33", "::/129", "/8"}) {
    const auto set = AddressSet::parse({text}, "--exempt");
    ASSERT_FALSE(set) << text;
    EXPECT_TRUE(set.error().message.starts_with("--exempt takes"));
  }
  const IpAddress address = IpAddress::parse("fd12::1").value();
  EXPECT_TRUE(AddressSet::parse({"192.0.2.1", "fd00::/8"}, "")->contains(address));
  EXPECT_FALSE(AddressSet::parse({"0.0.0.0/0"}, "")->contains(address));
}

}  // namespace
}  // namespace tabuleiro::net
