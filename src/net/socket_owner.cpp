#include "net/socket_owner.hpp"

#include <fstream>
#include <iterator>
#include <sstream>
#include <vector>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <unistd.h>

namespace tabuleiro::net {
namespace {

/// As /proc/net/tcp spells it; empty unless it is IPv4.
std::string kernel_spelling(const HostPort& end) {
  in_addr address{};
  const bool is_v4 = inet_pton(AF_INET, end.host.c_str(), &address) == 1;
  return is_v4 ? fmt::format("{:08X}:{:04X}", address.s_addr, end.port) : "";
}

}  // namespace

bool is_own_connection(const HostPort& caller, const HostPort& callee) {
  enum Column { local = 1, remote = 2, state = 3, user = 7 };
  // A socket that is closing may be listed as root's, whoever made it.
  constexpr std::string_view established = "01";
  const std::string from = kernel_spelling(caller);
  const std::string to = kernel_spelling(callee);
  std::ifstream sockets("/proc/net/tcp");
  for (std::string line; std::getline(sockets, line);) {
    std::istringstream words(line);
    const std::vector<std::string> row(std::istream_iterator<std::string>(words), {});
    if (row.size() > user && row[local] == from && row[remote] == to && row[state] == established) {
      return row[user] == std::to_string(geteuid());
    }
  }
  return false;
}

}  // namespace tabuleiro::net
