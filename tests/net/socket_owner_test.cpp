#include "net/socket_owner.hpp"

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/fsuid.h>
#include <unistd.h>

namespace tabuleiro::net {
namespace {

/// A socket on a free port of 127.0.0.1.
struct BoundSocket {
  BoundSocket() {
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(descriptor, generic_address(), size), 0);
    EXPECT_EQ(getsockname(descriptor, generic_address(), &size), 0);
  }
  BoundSocket(const BoundSocket&) = delete;
  BoundSocket& operator=(const BoundSocket&) = delete;
  ~BoundSocket() { close(descriptor); }

  sockaddr* generic_address() { return reinterpret_cast<sockaddr*>(&address); }
  HostPort end() const { return {"127.0.0.1", ntohs(address.sin_port)}; }

  void call(BoundSocket& callee) const {
    ASSERT_EQ(listen(callee.descriptor, 1), 0);
    ASSERT_EQ(connect(descriptor, callee.generic_address(), sizeof address), 0);
  }

  int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

TEST(SocketOwner, OnlyAnOpenConnectionBetweenExactlyThoseEndsIsOurOwn) {
  BoundSocket server;
  const BoundSocket client;
  EXPECT_FALSE(is_own_connection(client.end(), server.end()));
  client.call(server);
  EXPECT_TRUE(is_own_connection(client.end(), server.end()));
  EXPECT_FALSE(is_own_connection({"127.0.0.2", client.end().port}, server.end()));
  shutdown(client.descriptor, SHUT_WR);
  EXPECT_FALSE(is_own_connection(client.end(), server.end()));
}

TEST(SocketOwner, AnotherUsersConnectionIsNotOurOwn) {
  if (geteuid() != 0) {
    GTEST_SKIP() << "only root can make a socket for another user";
  }
  constexpr uid_t another_user = 65534;
  BoundSocket server;
  setfsuid(another_user);
  const BoundSocket client;
  setfsuid(0);
  client.call(server);
  EXPECT_FALSE(is_own_connection(client.end(), server.end()));
}

}  // namespace
}  // namespace tabuleiro::net
