#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <string_view>

#include <boost/describe/enum.hpp>

#include "runtime/bus.hpp"
#include "runtime/loop.hpp"

namespace tabuleiro::club {

/// What one node can tell the others, each with the key that goes with it. The names are sent as
/// they are spelt here.
enum class PeerEvent {
  /// The log of the table with this id has grown.
  table,
  /// The chat of the table with this key has grown.
  chat,
  /// This user wrote a line of chat.
  talker,
  /// This user's lines of chat have a new name.
  renamed,
  /// The public list may have changed. No key.
  lobby,
  /// A user's list of tables may have changed. See `Lobby`.
  own_tables,
  seek,
  /// This user's challenges may have changed.
  challenges,
  tournament,
  /// A token of this user may have been revoked.
  tokens,
  /// The charter was amended. No key.
  charter,
  /// See `Passwords`.
  wrong_guess,
  wrong_guess_on_device,
  /// See `velha_xml::TableList`.
  xml_tables,
  /// The ladder's entrants or settings have changed. No key.
  ladder,
};
BOOST_DESCRIBE_ENUM(PeerEvent, table, chat, talker, renamed, lobby, own_tables, seek, challenges,
                    tournament, tokens, charter, wrong_guess, wrong_guess_on_device, xml_tables,
                    ladder)

/// The other nodes of the club. Events only make them look sooner: any may be lost, and the store
/// is the truth. Without a bus, telling costs nothing.
class Peers {
public:
  /// Past this many messages that wait for the loop, more are dropped.
  static constexpr int most_unread = 4096;
  /// The events of one turn of the loop share a message until it has this many bytes.
  static constexpr std::size_t full_message = 32'768;

  /// `bus` may be null.
  Peers(Loop& loop, std::unique_ptr<Bus> bus, bool store_is_networked);

  /// Whether other nodes may be serving the club, so that no copy in memory can be trusted.
  bool exist() const { return exist_; }
  bool has_bus() const { return bus_ != nullptr; }
  bool is_connected() const { return bus_ && bus_->is_connected(); }

  /// Call it only after the commit that it tells of. `key` must be one line.
  void tell(PeerEvent event, std::string_view key = {});
  void tell(PeerEvent event, std::int64_t key);

  /// Runs `handler` on the loop for each such event from another node.
  void on(PeerEvent event, std::function<void(const std::string& key)> handler);
  void on_numbered(PeerEvent event, std::function<void(std::int64_t key)> handler);

private:
  void send();
  void receive(std::string message);
  void dispatch(const std::string& message) const;

  Loop& loop_;
  bool exist_;
  std::multimap<PeerEvent, std::function<void(const std::string&)>> handlers_;
  std::string unsent_;
  std::atomic<int> unread_ = 0;
  /// Last, so that its threads end first.
  std::unique_ptr<Bus> bus_;
};

}  // namespace tabuleiro::club
