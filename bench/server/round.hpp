#pragma once

#include <deque>
#include <optional>

#include "protocol.hpp"
#include "samples.hpp"

namespace tabuleiro::bench {

/// Fresh tables, each with two sockets, that play one nine-move draw. A move is done when its
/// mover has its acknowledgement and both gamers have the new state. Any refusal, lost socket,
/// wrong result or long stall throws.
class Round {
public:
  static constexpr int moves_a_game = 9;

  /// Returns when all the tables are seated. They are taken in a shuffled order from then on.
  Round(const Protocol& protocol, int port, int table_count);

  /// Keeps the sockets alive for so long, and makes no move.
  void idle(Seconds length);

  /// Plays every game up to `last_move`, each move as soon as the one before it is done.
  /// Returns the round trips.
  Samples play_flat_out(int last_move = moves_a_game);

  /// Plays the games through on a timetable. A round trip runs from when its move was due, so a
  /// stall counts against every move that it holds up.
  Samples play_paced(double moves_a_second);

private:
  struct Game {
    Pair pair;
    int moves_due = 0;
    int moves_sent = 0;
    int moves_done = 0;
    std::array<std::optional<Clock::time_point>, moves_a_game> due_at;
  };

  void seat_games(int port, int table_count);
  void watch(std::size_t index);
  /// Handles what arrives within `longest_wait`, and returns once something has.
  void poll(Seconds longest_wait);
  void read_messages(Game& game, Gamer& gamer);
  void send_if_due(Game& game);
  Samples finish(std::size_t move_count);

  const Protocol& protocol_;
  Descriptor epoll_;
  std::deque<Game> games_;
  std::vector<Game*> order_;
  Samples round_trips_;
};

}  // namespace tabuleiro::bench
