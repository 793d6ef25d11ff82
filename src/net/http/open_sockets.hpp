#pragma once

#include <memory>
#include <unordered_set>

#include "net/http/message.hpp"

namespace tabuleiro::http {

/// The WebSockets of one server. It must be owned by a `shared_ptr`, which the sockets share.
class OpenSockets : public std::enable_shared_from_this<OpenSockets> {
public:
  /// The same feed, whose socket is listed here and holds `pass` for as long as it is open.
  Feed track(Feed feed, std::shared_ptr<void> pass);

  /// Closes each socket, and any that opens later.
  void close_all();

  std::size_t count() const { return channels_.size(); }

private:
  class Entry;

  std::unordered_set<Channel*> channels_;
  bool closing_ = false;
};

}  // namespace tabuleiro::http
