#pragma once

#include <chrono>
#include <string>

#include "club/club.hpp"
#include "net/http/server.hpp"
#include "runtime/telemetry/exposition.hpp"

namespace tabuleiro::app {

/// What a running server tells Prometheus. It is used on the loop, and like the club it is
/// destroyed only while that is not running.
class Metrics {
public:
  Metrics(net::EventLoop& loop, club::Club& club, const http::Server& site,
          const net::ConnectionQuota& quota);
  Metrics(const Metrics&) = delete;
  Metrics& operator=(const Metrics&) = delete;

  std::string read() const;

private:
  void expose_connections(telemetry::Exposition& page) const;
  void expose_play(telemetry::Exposition& page) const;
  void expose_threads(telemetry::Exposition& page) const;
  void probe_loop();

  const club::Club& club_;
  const http::Server& site_;
  const net::ConnectionQuota& quota_;
  std::chrono::system_clock::time_point started_ = std::chrono::system_clock::now();
  telemetry::KeyedCounter games_ended_;
  telemetry::Histogram loop_lag_ = telemetry::Histogram::of_delays();
  std::chrono::steady_clock::time_point last_probe_ = std::chrono::steady_clock::now();
};

}  // namespace tabuleiro::app
