#include "app/serving/metrics.hpp"

#include <algorithm>
#include <utility>

#include "app/command.hpp"
#include "runtime/telemetry/counts.hpp"
#include "runtime/telemetry/exposition.hpp"

namespace tabuleiro::app {
namespace {

using FractionalSeconds = std::chrono::duration<double>;

constexpr std::chrono::milliseconds lag_probe_interval{100};

}  // namespace

Metrics::Metrics(net::EventLoop& loop, club::Club& club, const http::Server& site,
                 const net::ConnectionQuota& quota)
    : club_(club), site_(site), quota_(quota) {
  club.tables.listen([this](const club::TableEvent& event) {
    if (event.kind == club::TableEvent::Kind::ended) {
      games_ended_.add(event.record.game);
    }
  });
  loop.every(lag_probe_interval, [this] { probe_loop(); });
}

std::string Metrics::read() const {
  telemetry::Exposition page;
  page.gauge("tabuleiro_build_info", "Always 1; the label names the version")
      .sample(1, {{"version", program_version()}});
  expose_connections(page);
  expose_play(page);
  expose_threads(page);
  if (const club::Peers& peers = club_.services.peers; peers.has_bus()) {
    page.gauge("tabuleiro_bus_connected", "1 while this node has a link to NATS")
        .sample(peers.is_connected() ? 1 : 0);
  }
  page.gauge("process_start_time_seconds", "When the server started, in seconds since 1970")
      .sample(FractionalSeconds(started_.time_since_epoch()).count());
  telemetry::expose_process(page);
  return page.text();
}

void Metrics::expose_connections(telemetry::Exposition& page) const {
  page.gauge("tabuleiro_connections", "Open connections: HTTP, WebSocket and XML")
      .sample(quota_.open());
  page.gauge("tabuleiro_connections_max", "The limit on open connections")
      .sample(quota_.limits().in_all);
  page.counter("tabuleiro_connections_refused_total", "Connections refused at a limit")
      .sample(quota_.refused());
  page.gauge("tabuleiro_websockets", "Open WebSockets").sample(site_.websockets());
  page.gauge("tabuleiro_long_polls", "Requests that wait for a table to change")
      .sample(club_.long_polls.waiting());
  page.counter("tabuleiro_refusals_total", "Refusals sent over HTTP or a WebSocket")
      .samples(telemetry::refusals_sent(), "code");
}

void Metrics::expose_play(telemetry::Exposition& page) const {
  page.gauge("tabuleiro_tables_in_memory", "Tables in this server's memory")
      .sample(club_.tables.in_memory());
  page.counter("tabuleiro_actions_total", "Actions that this server made durable")
      .sample(telemetry::actions_stored.value());
  page.counter("tabuleiro_games_ended_total", "Games that ended or were cancelled on this server")
      .samples(games_ended_, "game");
}

void Metrics::expose_threads(telemetry::Exposition& page) const {
  const club::Services& services = club_.services;
  const club::StoreHealth& reads = services.reader.health();
  const club::StoreHealth& writes = services.writer.health();
  page.histogram("tabuleiro_store_batch_size", "Jobs in each write transaction that committed")
      .sample(writes.batch_sizes());
  page.histogram("tabuleiro_store_transaction_seconds", "Duration of transactions that committed")
      .sample(reads.seconds(), {{"access", "read"}})
      .sample(writes.seconds(), {{"access", "write"}});
  page.counter("tabuleiro_store_failures_total", "Transactions that failed")
      .sample(reads.failures(), {{"access", "read"}})
      .sample(writes.failures(), {{"access", "write"}});
  page.gauge("tabuleiro_queued_jobs", "Jobs that wait for a thread")
      .sample(services.reader.waiting(), {{"queue", "store_read"}})
      .sample(services.writer.waiting(), {{"queue", "store_write"}})
      .sample(services.workers.waiting(), {{"queue", "bots"}});
  page.histogram("tabuleiro_loop_lag_seconds", "How late the event loop ran a regular timer")
      .sample(loop_lag_);
}

void Metrics::probe_loop() {
  const auto now = std::chrono::steady_clock::now();
  const FractionalSeconds lag = now - std::exchange(last_probe_, now) - lag_probe_interval;
  loop_lag_.observe(std::max(0.0, lag.count()));
}

}  // namespace tabuleiro::app
