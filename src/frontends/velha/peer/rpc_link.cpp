#include "frontends/velha/peer/rpc_link.hpp"

#include <utility>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "base/text.hpp"

namespace tabuleiro::velha_peer {

namespace json = boost::json;

RpcLink::RpcLink(net::Connection connection, Events events, std::size_t longest_line)
    : connection_(std::move(connection)), longest_line_(longest_line) {
  hand_over(std::move(events));
  connection_.start({.on_bytes = [this](std::string_view bytes) { on_bytes(bytes); },
                     .on_close = [this] { end(); }});
}

void RpcLink::call(std::string_view method, json::object params, Reply<json::value> reply) {
  ++last_id_;
  if (reply) {
    replies_[last_id_] = std::move(reply);
  }
  send({{"id", last_id_}, {"method", method}, {"params", std::move(params)}});
}

void RpcLink::answer(const Call& call, const Result<json::value>& result) {
  if (call.id && result) {
    send({{"id", *call.id}, {"result", *result}});
  } else if (call.id) {
    send({{"id", *call.id}, {"error", rpc_error(result.error())}});
  }
}

void RpcLink::close(std::function<void()> on_closed) {
  is_open_ = false;
  connection_.close([alive = std::weak_ptr(lifetime_), on_closed = std::move(on_closed)] {
    if (!alive.expired()) {
      on_closed();
    }
  });
}

void RpcLink::on_bytes(std::string_view bytes) {
  const std::weak_ptr alive = lifetime_;
  while (!alive.expired() && is_open_) {
    const std::size_t line_end = bytes.find('\n');
    partial_line_ += bytes.substr(0, line_end);
    if (partial_line_.size() > longest_line_) {
      answer({.id = json::value()},
             refuse(codes::too_large, fmt::format("a line is over {} bytes", longest_line_)));
      end();
      return;
    }
    if (line_end == std::string_view::npos) {
      return;
    }
    bytes.remove_prefix(line_end + 1);
    on_line(std::exchange(partial_line_, {}));
  }
}

void RpcLink::on_line(std::string_view line) {
  if (trim(line).empty()) {
    return;
  }
  const Result<RpcMessage> message = read_rpc_message(line);
  if (!message) {
    reject_line(message.error());
  } else if (const Call* call = std::get_if<Call>(&*message)) {
    std::shared_ptr(events_)->on_call(*call);
  } else {
    on_outcome(std::get<CallOutcome>(*message));
  }
}

void RpcLink::on_outcome(const CallOutcome& outcome) {
  if (const auto waiting = replies_.extract(outcome.id)) {
    waiting.mapped()(outcome.result);
  }
}

void RpcLink::reject_line(const Refusal& refusal) {
  answer({.id = json::value()}, refuse(refusal));
  if (events_->on_nonsense) {
    std::shared_ptr(events_)->on_nonsense();
  }
}

void RpcLink::end() {
  is_open_ = false;
  connection_.close();
  std::shared_ptr(events_)->on_close();
}

void RpcLink::send(json::object message) {
  message["jsonrpc"] = "2.0";
  connection_.send(json::serialize(message) + '\n');
}

}  // namespace tabuleiro::velha_peer
