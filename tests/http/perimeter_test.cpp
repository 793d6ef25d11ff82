#include "http/perimeter.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::http {
namespace {

using enum Perimeter::Reach;

std::string address_seen(const Perimeter& perimeter, const std::string& peer,
                         const std::vector<std::string>& forwarded = {}) {
  Request request{.peer = peer};
  for (const std::string& line : forwarded) {
    request.add_header("X-Forwarded-For", line);
  }
  return perimeter.address_of(request);
}

std::string_view verdict_on(const Perimeter& perimeter, const Request& request) {
  const Result<> checked = perimeter.check(request);
  return checked ? "ok" : checked.error().code.name;
}

TEST(Perimeter, OnlyADirectCallerOnThisComputerHasNoAddress) {
  const Perimeter open;
  for (const char* peer : {"127.0.0.1", "127.8.9.1", "::1", "::ffff:127.0.0.1"}) {
    EXPECT_EQ(address_seen(open, peer), "") << peer;
  }
  EXPECT_EQ(address_seen(open, "127.0.0.1", {"192.0.2.7"}), "127.0.0.1");
  EXPECT_EQ(open.address_of({.headers = {{"x-real-ip", "192.0.2.7"}}, .peer = "127.0.0.1"}),
            "127.0.0.1");
  EXPECT_EQ(address_seen(open, "192.0.2.7", {"127.0.0.1"}), "192.0.2.7");
}

TEST(Perimeter, AnIpv6CallerCountsAsItsNetworkAndAMappedOneAsIpv4) {
  const Perimeter open;
  EXPECT_EQ(address_seen(open, "2001:db8:1:2:aaaa::1"), "2001:db8:1:2::/64");
  EXPECT_EQ(address_seen(open, "2001:db8:1:3::1"), "2001:db8:1:3::/64");
  EXPECT_EQ(address_seen(open, "fe80::1%eth0"), "fe80::/64");
  EXPECT_EQ(address_seen(open, "::ffff:192.0.2.7"), "192.0.2.7");
}

TEST(Perimeter, TheCallerIsTheLastHopThatIsNoTrustedProxy) {
  const Perimeter proxied = Perimeter::behind({"127.0.0.1", "10.16.0.0/12"}, loopback).value();
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{}, ""},
      {{"127.0.0.1"}, ""},
      {{"192.0.2.7"}, "192.0.2.7"},
      {{"192.0.2.7:4711"}, "192.0.2.7"},
      {{"[2001:db8::1]:4711"}, "2001:db8::/64"},
      {{"127.0.0.1, 192.0.2.7"}, "192.0.2.7"},
      {{"127.0.0.1", "192.0.2.7"}, "192.0.2.7"},
      {{"192.0.2.7, 10.31.255.255"}, "192.0.2.7"},
      {{"192.0.2.7, 10.32.0.0"}, "10.32.0.0"},
      {{"192.0.2.7, unknown"}, "127.0.0.1"},
      {{"192.0.2.7,"}, "127.0.0.1"},
      {{""}, "127.0.0.1"}};
  for (const auto& [forwarded, address] : cases) {
    EXPECT_EQ(address_seen(proxied, "127.0.0.1", forwarded), address)
        << testing::PrintToString(forwarded);
  }
  EXPECT_EQ(address_seen(proxied, "198.51.100.1", {"192.0.2.7"}), "198.51.100.1");
  EXPECT_TRUE(proxied.trusts("::ffff:10.16.0.1"));
  EXPECT_FALSE(proxied.trusts("::1"));
}

TEST(Perimeter, AProxyIsAnAddressOrANetwork) {
  for (const char* proxy : {"", "nginx", "10.0.0", "10.0.0.0/", "10.0.0.0/33", "::/129", "/8"}) {
    EXPECT_FALSE(Perimeter::behind({proxy}, network)) << proxy;
  }
  EXPECT_TRUE(Perimeter::behind({"fd00::/8"}, network)->trusts("fd12::1"));
  EXPECT_FALSE(Perimeter::behind({"0.0.0.0/0"}, network)->trusts("fd12::1"));
}

TEST(Perimeter, ALoopbackServerAnswersToNoNameThatAStrangerCouldOwn) {
  const auto asking_for = [](const char* host) { return Request{"GET", "/", {{"host", host}}}; };
  for (const char* host :
       {"", "localhost", "club.LOCALHOST:80", "127.0.0.1:8080", "[::1]:8080", "upstream"}) {
    EXPECT_EQ(verdict_on(Perimeter(loopback), asking_for(host)), "ok") << host;
  }
  for (const char* host :
       {"other.test", "other.test.:80", "localhost.other.test", "127.0.0.1.other.test:8080"}) {
    EXPECT_EQ(verdict_on(Perimeter(loopback), asking_for(host)), "bad_host") << host;
    EXPECT_EQ(verdict_on(Perimeter(network), asking_for(host)), "ok") << host;
    EXPECT_EQ(verdict_on(*Perimeter::behind({"::1"}, loopback), asking_for(host)), "ok") << host;
  }
}

TEST(Perimeter, APlainPageMayNotChangeTheSecureSiteOfTheSameName) {
  Request request{"POST", "/", {{"host", "club.test"}, {"x-forwarded-proto", "https"}}};
  request.headers["origin"] = "https://club.test";
  EXPECT_EQ(verdict_on(Perimeter(), request), "ok");
  request.headers["origin"] = "http://club.test";
  EXPECT_EQ(verdict_on(Perimeter(), request), "bad_origin");
}

}  // namespace
}  // namespace tabuleiro::http
