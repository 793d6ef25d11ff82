#pragma once

#include <map>

#include "frontends/velha/peer/rpc_message.hpp"
#include "net/connection.hpp"

namespace tabuleiro::velha_peer {

/// JSON-RPC 2.0 in both directions, a message a line. Any callback may destroy the link, and none
/// runs after that.
class RpcLink {
public:
  struct Events {
    std::function<void(const Call&)> on_call;
    /// The connection ended, or a line was too long. Calls in flight get no reply.
    std::function<void()> on_close;
    /// A line was not JSON-RPC and has been answered with an error. May be left empty.
    std::function<void()> on_nonsense;
  };

  /// Enough for any call. Only the registry's `list` has a longer reply.
  static constexpr std::size_t longest_call = 1024;

  RpcLink(net::Connection connection, Events events, std::size_t longest_line = longest_call);
  RpcLink(const RpcLink&) = delete;
  RpcLink& operator=(const RpcLink&) = delete;

  void hand_over(Events events) { events_ = std::make_shared<Events>(std::move(events)); }

  void call(std::string_view method, boost::json::object params,
            Reply<boost::json::value> reply = {});
  void answer(const Call& call, const Result<boost::json::value>& result);

  /// Ends the events. `on_closed` runs once all that was sent has left, unless this is destroyed.
  void close(std::function<void()> on_closed);

  bool is_open() const { return is_open_; }
  const net::HostPort& peer() const { return connection_.peer(); }
  const net::HostPort& local() const { return connection_.local(); }

private:
  void on_bytes(std::string_view bytes);
  void on_line(std::string_view line);
  void on_outcome(const CallOutcome& outcome);
  void reject_line(const Refusal& refusal);
  void end();
  void send(boost::json::object message);

  net::Connection connection_;
  /// Shared, so that a running callback survives its own replacement.
  std::shared_ptr<Events> events_;
  std::size_t longest_line_;
  std::string partial_line_;
  std::int64_t last_id_ = 0;
  std::map<std::int64_t, Reply<boost::json::value>> replies_;
  bool is_open_ = true;
  std::shared_ptr<void> lifetime_ = std::make_shared<bool>();
};

}  // namespace tabuleiro::velha_peer
