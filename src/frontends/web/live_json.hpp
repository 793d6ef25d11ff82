#pragma once

#include "net/http/message.hpp"

// Sending one value to many people.

namespace tabuleiro::web {

/// Remembers the text of the last value, so that a reading told to a crowd is serialised once.
template <class Value>
class SharedText {
public:
  explicit SharedText(std::string (*render)(const Value&)) : render_(render) {}

  const std::string& of(const std::shared_ptr<const Value>& value) {
    if (value != last_) {
      text_ = render_(*value);
      last_ = value;
    }
    return text_;
  }

private:
  std::string (*render_)(const Value&);
  std::shared_ptr<const Value> last_;
  std::string text_;
};

/// A response whose body is JSON already.
http::Response json_text_response(std::string text);

/// Makes the connection a WebSocket, or throws `Refused` if the request is not for one.
void respond_with_feed(const http::Request& request, const http::Respond& respond, http::Feed feed);

/// Sends the error message, and closes.
void end_feed(http::Channel& channel, const Refusal& refusal);

}  // namespace tabuleiro::web
