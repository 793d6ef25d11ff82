#pragma once

#include <array>

#include "frontends/velha/xml/client_link.hpp"
#include "frontends/velha/xml/seating.hpp"
#include "frontends/velha/xml/shared_guest.hpp"
#include "frontends/velha/xml/task_queue.hpp"

namespace tabuleiro::velha_xml {

/// One table of the club with one or two XML clients at it. They are told only what is durable.
class ServedTable {
public:
  /// A client with more messages than this waiting behind a commit is dropped.
  static constexpr std::size_t most_waiting = 256;

  /// What all the tables of a server share.
  struct Venue {
    net::EventLoop& loop;
    club::Tables& tables;
    ServerOptions options;
    SharedGuest opener;
    SharedGuest joiner;
    Chance chance;
    /// Takes back a client who was admitted but could not sit down. It has been told nothing.
    std::function<void(std::unique_ptr<ClientLink>)> reseat;
  };

  /// `on_ended` is called once, and must leave destroying the table for later.
  ServedTable(Venue& venue, std::function<void()> on_ended);

  /// Draws the first client's mark and who will start, and creates the table.
  void open(std::unique_ptr<ClientLink> client);

  bool has_room() const;
  /// There must be room.
  void admit(std::unique_ptr<ClientLink> client);

  /// Ends the game so that it counts for nobody.
  void cancel();

  bool has_ended() const { return ended_; }
  /// Whether a client has left, so that the end is a commit away.
  bool is_ending() const;
  /// Nothing until the table is stored.
  const std::optional<TableView>& view() const { return view_; }

private:
  void sit(Seat seat, std::unique_ptr<ClientLink> client);
  void on_created(Result<TableView> table);
  void watch();
  void join();
  void on_joined(Result<TableView> table);
  void on_message(Seat seat, const Result<Message>& message);
  void judge(Seat seat, const Result<Message>& message);
  void depart(Seat seat, Departure departure);
  void on_answer(Result<TableView> table);
  void show(TableView table);
  void await_move();
  void on_silence(Seat seat);
  void end();

  Venue& venue_;
  std::function<void()> on_ended_;
  TaskQueue queue_;
  net::Timer silence_;
  /// By seat. An empty one is open, or is held by someone in a browser.
  std::array<std::unique_ptr<ClientLink>, 2> clients_;
  Seat opener_seat_ = 0;
  /// The second client, until its seat is durable.
  std::unique_ptr<ClientLink> admitted_;
  std::optional<TableView> view_;
  club::Subscription subscription_;
  bool ended_ = false;
};

}  // namespace tabuleiro::velha_xml
