#pragma once

#include <string>

namespace tabuleiro::net {

/// Where to listen, and the command-line option by which a user would choose another port.
struct ListenAddress {
  std::string host = "127.0.0.1";
  /// 0 takes any free port.
  int port = 0;
  std::string port_option = "--port";
};

}  // namespace tabuleiro::net
