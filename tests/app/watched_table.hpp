#pragma once

#include <array>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "net/http/router.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::app {

/// Ana holds seat 0 and Bia all the others. The stranger has a token but no seat, and the spectator
/// has neither. The bot is what would play Bia's seats.
enum class Witness { ana, bia, stranger, spectator, bot };

struct ScriptedMove {
  Seat seat = 0;
  std::string action;
};
using Script = std::vector<ScriptedMove>;

/// A table with a clock and a chosen seed on a site of its own, which writes down all that each
/// witness receives: replies with their headers, and live messages one by one.
class WatchedTable {
public:
  WatchedTable(const GameKind& kind, const Seed& seed);

  /// Throws if a move is refused.
  void play(const Script& script);

  /// Lets a second pass. Has every witness look, reconnect and provoke refusals, and then again
  /// after a restart. `actions` are tried with every early number on the seats that the witness
  /// does not hold.
  void pry(const std::vector<std::string>& actions);

  const std::vector<std::string>& received_by(Witness witness) const {
    return received_[static_cast<std::size_t>(witness)];
  }

private:
  /// A WebSocket that stays open until the server stops.
  struct Socket final : http::Channel {
    explicit Socket(std::vector<std::string>& messages) : received(messages) {}

    void send(std::string text) override { received.push_back("live " + text); }
    void close() override { received.emplace_back("live closed"); }

    std::vector<std::string>& received;
    std::shared_ptr<void> subscription;
  };

  void start_server();
  void connect(Witness witness);
  void pry_as(Witness witness, const std::vector<std::string>& actions);
  Table stored_table();
  /// What a lobby could tell of the table counts as received by the spectator.
  void note_standing();
  void consult_bots();

  http::Response send(Witness witness, http::Request request);
  http::Response act(Witness witness, Seat seat, int number, const std::string& action);
  std::vector<std::string>& notes_of(Witness witness) {
    return received_[static_cast<std::size_t>(witness)];
  }

  Catalogue catalogue_;
  TemporaryFolder folder_;
  std::map<Witness, std::string> tokens_;
  std::vector<int> next_numbers_;
  std::array<std::vector<std::string>, static_cast<std::size_t>(Witness::bot) + 1> received_;
  std::optional<TestClub> server_;
  http::Router site_;
  std::list<Socket> sockets_;
};

}  // namespace tabuleiro::app
