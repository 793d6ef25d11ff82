#include "app/serving/options.hpp"

#include "app/store_options.hpp"
#include "runtime/telemetry/log.hpp"

namespace tabuleiro::app {
namespace {

constexpr Range silence_range{1, 7 * 24 * 60 * 60};
constexpr Range connections_range{1, 1'000'000};
constexpr int longest_wait = 60 * 60;

}  // namespace

void add_serve_options(Command& command, ServeOptions& options) {
  command.text("--host", options.host, "The address to listen on");
  command.number("--port", options.port, port_range, "The port to listen on; 0 takes a free one");
  command.flag("--lan", options.lan, "Open the club to your network, and print its QR code");
  command.exclude_each_other("--lan", "--host");
  command.texts("--trusted-proxy", options.trusted_proxies,
                "A proxy's address or network, whose X-Forwarded-For is believed; may be repeated");
  command.texts("--exempt", options.exempt,
                "An address or network that no rate binds, for load tests; may be repeated");
  command.flag("--no-chat", options.no_chat, "Turn the chat off at every table");
  add_store_options(command, options.store);
  command.text("--nats", options.nats, "The nats:// URLs, with commas, through which nodes talk");
  command.also_from_environment("--nats", "TABULEIRO_NATS");
  command.number("--max-connections", options.max_connections, connections_range,
                 "How many connections may be open, on both ports together");
  command.number("--max-connections-per-address", options.max_connections_per_address,
                 connections_range, "How many of them may come from one address");
  command.number("--client-timeout", options.client_timeout, {1, longest_wait},
                 "Seconds for which a client may stall");
  command.number("--stop-delay", options.stop_delay, {0, longest_wait},
                 "Seconds to go on serving after SIGTERM, while /healthz fails");
  command.choice("--log-level", options.log_level, telemetry::log_levels(),
                 "The least grave lines to log");
  command.number("--velha-port", options.velha_port, port_range,
                 "The port for Velha XML clients; 0 takes a free one");
  // The help has recorded the default by now.
  options.velha_port = unchosen_port;
  command.flag("--velha-single-table", options.velha_single_table,
               "Drop a third XML client instead of opening another table");
  command.number("--velha-silence", options.velha_silence, silence_range,
                 "Seconds for which the player on turn at an XML table may be silent");
  command.flag("--velha-log", options.velha_log,
               "Show each XML message on standard error, and why any was refused");
}

}  // namespace tabuleiro::app
