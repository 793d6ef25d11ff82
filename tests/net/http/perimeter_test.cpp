#include "net/http/perimeter.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::http {
namespace {

using enum Perimeter::Reach;

net::AddressSet set_of(const std::vector<std::string>& texts) {
  return net::AddressSet::parse(texts, "").value();
}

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

TEST(Perimeter, NobodyIsExemptByDefault) {
  for (const char* peer : {"127.0.0.1", "127.8.9.1", "::1", "::ffff:127.0.0.1"}) {
    EXPECT_NE(address_seen(Perimeter(loopback), peer), "") << peer;
    EXPECT_NE(Perimeter(loopback).address_of_connection(peer), "") << peer;
  }
}

TEST(Perimeter, AnExemptCallerHasNoAddressButWhatItRelaysHas) {
  const Perimeter open(network, {}, set_of({"127.0.0.0/8"}));
  EXPECT_EQ(address_seen(open, "127.8.9.1"), "");
  EXPECT_EQ(open.address_of_connection("::ffff:127.0.0.1"), "");
  EXPECT_EQ(address_seen(open, "192.0.2.7", {"127.0.0.1"}), "192.0.2.7");
  for (const char* mark : {"forwarded", "via", "x-forwarded-for", "x-forwarded-host",
                           "x-forwarded-proto", "x-real-ip"}) {
    EXPECT_EQ(open.address_of({.headers = {{mark, "127.0.0.1"}}, .peer = "127.0.0.1"}), "127.0.0.1")
        << mark;
  }

  const Perimeter proxied(network, set_of({"10.0.0.1"}), set_of({"10.0.0.0/24"}));
  EXPECT_EQ(address_seen(proxied, "10.0.0.1", {"10.0.0.2"}), "");
  EXPECT_EQ(address_seen(proxied, "10.0.0.1", {"192.0.2.7"}), "192.0.2.7");
  EXPECT_EQ(address_seen(proxied, "10.0.0.1", {"unknown"}), "10.0.0.1");
  EXPECT_EQ(address_seen(proxied, "10.0.0.1", {"192.0.2.7, 10.0.0.2"}), "10.0.0.2");
}

TEST(Perimeter, AnIpv6CallerCountsAsItsNetworkAndAMappedOneAsIpv4) {
  const Perimeter open;
  EXPECT_EQ(address_seen(open, "2001:db8:1:2:aaaa::1"), "2001:db8:1:2::/64");
  EXPECT_EQ(address_seen(open, "2001:db8:1:3::1"), "2001:db8:1:3::/64");
  EXPECT_EQ(address_seen(open, "fe80::1%eth0"), "fe80::/64");
  EXPECT_EQ(address_seen(open, "::ffff:192.0.2.7"), "192.0.2.7");
}

TEST(Perimeter, TheCallerIsTheLastHopThatIsNoTrustedProxy) {
  const Perimeter proxied(loopback, set_of({"127.0.0.1", "10.16.0.0/12"}));
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{}, "127.0.0.1"},
      {{"127.0.0.1"}, "127.0.0.1"},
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
  EXPECT_EQ(proxied.address_of_connection("::ffff:10.16.0.1"), "");
  EXPECT_EQ(proxied.address_of_connection("::1"), "::/64");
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
    EXPECT_EQ(verdict_on(Perimeter(loopback, set_of({"::1"})), asking_for(host)), "ok") << host;
  }
}

TEST(Perimeter, APlainPageMayNotChangeTheSecureSiteOfTheSameName) {
  Request request{"POST", "/", {{"host", "club.test"}, {"x-forwarded-proto", "https"}}};
  request.headers["origin"] = "https://club.test";
  EXPECT_EQ(verdict_on(Perimeter(), request), "ok");
  request.headers["origin"] = "http://club.test";
  EXPECT_EQ(verdict_on(Perimeter(), request), "bad_origin");
  request.headers["x-forwarded-proto"] = "HTTPS, http";
  EXPECT_EQ(verdict_on(Perimeter(), request), "bad_origin");
}

}  // namespace
}  // namespace tabuleiro::http
