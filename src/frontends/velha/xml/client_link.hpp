#pragma once

#include "frontends/velha/xml/framer.hpp"
#include "frontends/velha/xml/message.hpp"
#include "frontends/velha/xml/server_options.hpp"
#include "net/connection.hpp"

namespace tabuleiro::velha_xml {

/// A client's connection as the server sees it. Destroying it flushes and closes.
class ClientLink {
public:
  struct Events {
    std::function<void(const Result<Message>&)> on_message;
    /// Called once, and nothing after it. The client can still be told things.
    std::function<void()> on_gone;
  };

  /// `log` must outlive this. The client is given up at a message that `count_message` refuses.
  ClientLink(net::Connection connection, std::uint64_t number, const Log& log,
             std::function<Result<>()> count_message);

  /// Input waits unread until this is called. The events must not destroy the client.
  void listen(Events events);

  void tell(const Situation& situation);
  /// Like `tell`, but silent if that is what the client was told last.
  void update(const Situation& situation);

  /// Reads no more, as if the client had left.
  void give_up(std::string_view reason);
  /// Flushes and closes, with no further event.
  void dismiss();

  /// Adds a line about this client to the log, if there is one.
  void note(std::string_view what, std::string_view detail = "") const;

  /// What the club calls this client.
  std::string name() const;
  bool is_gone() const { return gone_; }

private:
  void on_bytes(std::string_view bytes);

  net::Connection connection_;
  std::uint64_t number_;
  const Log& log_;
  std::function<Result<>()> count_message_;
  Framer framer_;
  Events events_;
  std::optional<Situation> told_;
  bool gone_ = false;
};

}  // namespace tabuleiro::velha_xml
