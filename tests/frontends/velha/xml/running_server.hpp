#pragma once

#include <condition_variable>
#include <future>
#include <thread>

#include "frontends/velha/xml/server.hpp"
#include "support/temporary_folder.hpp"
#include "wire.hpp"

namespace tabuleiro::velha_xml {

/// A server on a real store and a free loopback port, with its loop on a thread of its own.
class RunningServer {
public:
  explicit RunningServer(ServerOptions options = {});
  ~RunningServer();

  int port() const { return port_; }
  const std::filesystem::path& folder() const { return folder_.path(); }

  /// Runs `task` on the loop, and waits for it.
  void on_loop(const std::function<void(club::Club&, Server&)>& task);

  /// Waits for the reply to a request made on the loop. A refusal throws.
  template <class T>
  T await(const std::function<void(club::Club&, Reply<T>)>& request) {
    const auto answer = std::make_shared<std::promise<Result<T>>>();
    on_loop([&](club::Club& club, Server&) {
      request(club, [answer](Result<T> result) { answer->set_value(std::move(result)); });
    });
    return answer->get_future().get().value();
  }

  /// The first table that the server lists.
  std::string newest_table();
  TableView look(const std::string& id);

  /// No commit starts until `release_commits`.
  void hold_commits();
  void release_commits();

  /// Waits until a line of the log holds `part`, and the loop has finished what logged it.
  /// Returns that line, and forgets it and those before it.
  std::string await_log(const std::string& part);

private:
  std::mutex log_mutex_;
  std::condition_variable log_grew_;
  std::deque<std::string> log_;
  std::optional<std::promise<void>> release_;
  TemporaryFolder folder_;
  Catalogue games_;
  net::EventLoop loop_;
  club::Club club_;
  Server server_;
  net::Acceptor acceptor_;
  int port_;
  std::thread thread_;
};

/// A client that has been told to wait.
std::unique_ptr<WireClient> arrive(const RunningServer& server);

/// Two paired clients, and the board that the server ought to hold.
struct WireGame {
  explicit WireGame(const RunningServer& server) : WireGame(server, arrive(server)) {}
  WireGame(const RunningServer& server, std::unique_ptr<WireClient> waiting);

  /// Expects the mover's mark in `cell` and these statuses, and passes the turn.
  void expect_played(int cell, const std::string& mine = "aguarde",
                     const std::string& theirs = "jogue");
  void play(int cell);
  /// Plays a digit a move; the last ends the game with these statuses, and both are closed.
  void finish(const std::string& cells, const std::string& mine, const std::string& theirs);
  void expect_refused(const std::string& bytes) const;

  std::unique_ptr<WireClient> mover;
  std::unique_ptr<WireClient> other;
  std::string board = empty_board;
};

}  // namespace tabuleiro::velha_xml
