#include "velha_p2p/rpc_link.hpp"

#include <algorithm>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "core/text.hpp"

namespace tabuleiro::velha_p2p {
namespace {

namespace json = boost::json;

constexpr std::size_t deepest_nesting = 8;
constexpr std::size_t longest_quoted_error = 200;

const json::value* find_argument(const json::value& params, std::string_view name,
                                 std::size_t position) {
  if (const json::object* named = params.if_object()) {
    return named->if_contains(name);
  }
  return params.is_array() ? params.get_array().if_contains(position) : nullptr;
}

json::value error_json(const Refusal& refusal) {
  constexpr std::array<std::pair<Code, int>, 4> standard{{
      {parse_error, -32700},
      {invalid_request, -32600},
      {unknown_method, -32601},
      {invalid_params, -32602},
  }};
  const auto* found = std::ranges::find(standard, refusal.code, &std::pair<Code, int>::first);
  return {{"code", found == standard.end() ? -32000 : found->second},
          {"message", refusal.message},
          {"data", refusal.code.name}};
}

/// The other end's words, made safe for a terminal.
std::string quote_error(const json::value& error) {
  const json::value* message = find_argument(error, "message", 0);
  std::string text(message != nullptr && message->is_string()
                       ? message->get_string().subview(0, longest_quoted_error)
                       : "no reason given");
  std::ranges::replace_if(
      text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return text;
}

std::optional<Call> read_call(const json::object& message) {
  const json::value* method = message.if_contains("method");
  const json::value* params = message.if_contains("params");
  const json::value* id = message.if_contains("id");
  if (method == nullptr || !method->is_string() || (params != nullptr && params->is_primitive()) ||
      (id != nullptr && (id->is_structured() || id->is_bool()))) {
    return std::nullopt;
  }
  Call call{.method = std::string(method->get_string())};
  if (params != nullptr) {
    call.params = *params;
  }
  if (id != nullptr) {
    call.id = *id;
  }
  return call;
}

}  // namespace

std::optional<int> Call::integer(std::string_view name, std::size_t position) const {
  const json::value* argument = find_argument(params, name, position);
  if (argument == nullptr || !argument->is_int64() || !std::in_range<int>(argument->get_int64())) {
    return std::nullopt;
  }
  return static_cast<int>(argument->get_int64());
}

std::optional<std::string> Call::text(std::string_view name, std::size_t position) const {
  const json::value* argument = find_argument(params, name, position);
  if (argument == nullptr || !argument->is_string()) {
    return std::nullopt;
  }
  return std::string(argument->get_string());
}

RpcLink::RpcLink(Connection connection, Events events, std::size_t longest_line)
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
    send({{"id", *call.id}, {"error", error_json(result.error())}});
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
  json::error_code error;
  json::parse_options options;
  options.max_depth = deepest_nesting;
  const json::value parsed = json::parse(line, error, {}, options);
  if (error) {
    reject_line({parse_error, "the line is not JSON: " + error.message()});
    return;
  }
  const json::object* message = parsed.if_object();
  if (message == nullptr || !message->contains("jsonrpc") || message->at("jsonrpc") != "2.0") {
    reject_line({invalid_request, R"(a line is one object with "jsonrpc": "2.0")"});
  } else if (const auto call = read_call(*message)) {
    std::shared_ptr(events_)->on_call(*call);
  } else if (message->contains("id") && message->contains("result") != message->contains("error")) {
    on_response(*message);
  } else {
    reject_line({invalid_request, "the line is neither a request nor a response"});
  }
}

void RpcLink::on_response(const json::object& response) {
  const std::int64_t* id = response.at("id").if_int64();
  const auto waiting = replies_.extract(id != nullptr ? *id : 0);
  if (waiting && response.contains("result")) {
    waiting.mapped()(response.at("result"));
  } else if (waiting) {
    waiting.mapped()(refuse(call_refused, quote_error(response.at("error"))));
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

}  // namespace tabuleiro::velha_p2p
