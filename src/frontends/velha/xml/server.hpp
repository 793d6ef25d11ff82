#pragma once

#include <map>

#include "frontends/velha/xml/served_table.hpp"

namespace tabuleiro::velha_xml {

/// Pairs the clients of the XML protocol two by two at tables of the club, while its charter takes
/// them. Like the club, it is destroyed only while its loop is not running, and that loop is not
/// run again.
class Server {
public:
  /// For unfinished tables, and again for finished ones.
  static constexpr std::size_t most_listed = 12;

  Server(net::EventLoop& loop, club::Club& club, const ServerOptions& options);

  void welcome(net::Connection connection);

  /// Cancels every game, so that nobody in a browser is left facing a client that is gone, and
  /// then calls `on_stopped`. Takes no more clients.
  void stop(std::function<void()> on_stopped);

  /// The newest unfinished tables, then the latest to finish. Valid until the loop goes on.
  std::vector<const TableView*> listed_tables() const;

private:
  void cancel_games();
  void seat(std::unique_ptr<ClientLink> client);
  void open_table(std::unique_ptr<ClientLink> client);
  void on_table_ended(std::uint64_t number);
  void detain(std::unique_ptr<ClientLink> client);
  void settle_latecomers();
  ServedTable* newest_table() const;

  club::Shares& shares_;
  const club::Office& office_;
  ServedTable::Venue venue_;
  net::PeerLimit connections_{venue_.options.connections, venue_.options.exempt};
  net::PeerLimit messages_{venue_.options.messages, venue_.options.exempt};
  /// By the order of opening. Only the newest can have room.
  std::map<std::uint64_t, std::unique_ptr<ServedTable>> tables_;
  std::deque<TableView> finished_;
  std::uint64_t tables_opened_ = 0;
  std::uint64_t clients_accepted_ = 0;
  /// Those who found the single table taken.
  std::vector<std::unique_ptr<ClientLink>> latecomers_;
  net::Timer latecomer_timer_;
  std::function<void()> on_stopped_;
  std::shared_ptr<void> charter_watch_;
};

}  // namespace tabuleiro::velha_xml
