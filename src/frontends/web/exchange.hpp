#pragma once

#include <limits>

#include "net/http/json_body.hpp"
#include "net/http/router.hpp"
#include "runtime/loop.hpp"
#include "table/commands.hpp"

// What several routes and sockets read and answer alike. Reading throws `http::Refused`.

namespace tabuleiro::web {

Move parse_move(const http::JsonBody& body);
/// The "clock" field of `body`, checked; no clock if it is absent.
ClockRule parse_clock(const http::JsonBody& body);
/// The "opening" field of `body`: usual, which is the default, or random.
OpeningKind parse_opening(const http::JsonBody& body);
/// The settings that whoever makes a table may choose.
TableSettings parse_settings(const http::JsonBody& body);

/// `user` under the "name" that `body` gives, if it gives one.
User named_by(const http::JsonBody& body, User user);

/// The whole number from 0 to `most` that a query or path holds under `name`, if any.
std::optional<int> number_in(const http::TextMap& values, std::string_view name,
                             int most = std::numeric_limits<int>::max());

/// Whether the query says `name=true`.
bool asks_for(const http::Request& request, std::string_view name);

/// A reply that responds with `render(value)`, or with the refusal.
template <class T, class Render>
Reply<T> respond_with(const http::Respond& respond, Render render) {
  return [respond, render](const Result<T>& result) {
    respond(result ? render(*result) : http::refusal_response(result.error()));
  };
}

Reply<TableView> respond_with_table(const http::Respond& respond);
/// A reply that responds with `{}`, or with the refusal.
Reply<> respond_with_nothing(const http::Respond& respond);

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
