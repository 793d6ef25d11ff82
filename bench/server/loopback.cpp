#include "loopback.hpp"

#include <array>
#include <system_error>

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace tabuleiro::bench {
namespace {

void check_call(long result, const char* call) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), call);
  }
}

template <class Value>
void set_option(int socket, int level, int name, const Value& value) {
  check_call(setsockopt(socket, level, name, &value, sizeof value), "setsockopt");
}

}  // namespace

Descriptor::Descriptor(int number, const char* call) : number_(number) {
  check_call(number, call);
}

Descriptor::~Descriptor() {
  close(number_);
}

LoopbackConnection::LoopbackConnection(int port, int source)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket") {
  set_option(descriptor(), IPPROTO_TCP, TCP_NODELAY, 1);
  set_option(descriptor(), SOL_SOCKET, SO_RCVTIMEO, timeval{.tv_sec = 60});
  // Closing by a reset frees the port at once; a run would otherwise use up all that there are.
  set_option(descriptor(), SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
  const sockaddr_in own{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK + source)}};
  set_option(descriptor(), IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, 1);
  check_call(bind(descriptor(), reinterpret_cast<const sockaddr*>(&own), sizeof own), "bind");
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  check_call(connect(descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
             "connect");
}

void LoopbackConnection::send(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    check_call(sent, "send");
    bytes.remove_prefix(sent);
  }
}

void LoopbackConnection::receive() {
  std::array<char, 16384> bytes;
  const ssize_t length = recv(descriptor(), bytes.data(), bytes.size(), 0);
  check_call(length, "recv");
  if (length == 0) {
    throw std::runtime_error("the server closed a connection");
  }
  input.append(bytes.data(), length);
}

std::string LoopbackConnection::take_through(std::string_view end) {
  while (input.find(end) == std::string::npos) {
    receive();
  }
  return take(input.find(end) + end.size());
}

std::string LoopbackConnection::take(std::size_t length) {
  while (input.size() < length) {
    receive();
  }
  std::string taken = input.substr(0, length);
  input.erase(0, length);
  return taken;
}

void allow_descriptors(int count) {
  rlimit limit{};
  check_call(getrlimit(RLIMIT_NOFILE, &limit), "getrlimit");
  if (limit.rlim_max < static_cast<rlim_t>(count)) {
    throw std::runtime_error(
        fmt::format("this needs {} descriptors, and `ulimit -Hn` is {}", count, limit.rlim_max));
  }
  limit.rlim_cur = limit.rlim_max;
  check_call(setrlimit(RLIMIT_NOFILE, &limit), "setrlimit");
}

}  // namespace tabuleiro::bench
