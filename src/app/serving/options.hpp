#pragma once

#include <string>
#include <vector>

#include "app/command.hpp"
#include "app/store_options.hpp"
#include "frontends/velha/xml/message.hpp"
#include "frontends/velha/xml/server_options.hpp"
#include "net/http/server.hpp"

namespace tabuleiro::app {

/// Stands for a port that the user did not choose.
inline constexpr int unchosen_port = -1;

struct ServeOptions {
  std::string host = "127.0.0.1";
  int port = 8080;
  bool lan = false;
  std::vector<std::string> trusted_proxies;
  std::vector<std::string> exempt;
  bool no_chat = false;
  StoreOptions store;
  /// May hold passwords.
  std::string nats;
  int max_connections = 30'000;
  int max_connections_per_address = 4000;
  int client_timeout = http::default_patience.count();
  int stop_delay = 0;
  std::string log_level = "info";
  int velha_port = velha_xml::default_port;
  bool velha_single_table = false;
  int velha_silence = velha_xml::default_silence_limit.count();
  bool velha_log = false;

  std::string listening_host() const { return lan ? "0.0.0.0" : host; }
};

void add_serve_options(Command& command, ServeOptions& options);

}  // namespace tabuleiro::app
