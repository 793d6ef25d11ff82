#pragma once

#include <functional>

#include "round.hpp"

namespace tabuleiro::bench {

/// What was measured in one or more timed windows. A window runs from the first move of a round to
/// its last, so seating the tables and closing them are outside it.
struct Timing {
  Samples round_trips;
  Seconds elapsed{};
  Seconds server_cpu{};

  double moves_a_second() const { return round_trips.size() / elapsed.count(); }
  double moves_a_cpu_second() const { return round_trips.size() / server_cpu.count(); }
};

/// A running server and the way to play on it.
class Contender {
public:
  using Play = std::function<Samples(Round&)>;

  Contender(std::string name, const std::vector<std::string>& command, const Protocol& protocol,
            int table_count);

  const std::string& name() const { return name_; }
  int port() const { return port_; }

  /// Plays an untimed round, which must be the first. Returns how much the server's resident memory
  /// grew for each table, from idle to when every game lacks only its last move.
  double kib_a_table();

  /// Seats a round, waits for the server to go quiet, and adds `play` to `timing`.
  void time_round(const Play& play, Timing& timing);

private:
  std::string name_;
  ServerProcess process_;
  int port_;
  const Protocol& protocol_;
  int table_count_;
};

/// A heading, and rows under it, for timings.
void print_timing_heading(std::string_view title);
void print_timing(std::string_view name, const Timing& timing);

}  // namespace tabuleiro::bench
