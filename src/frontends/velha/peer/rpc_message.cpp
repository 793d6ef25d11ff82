#include "frontends/velha/peer/rpc_message.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <boost/json/parse.hpp>

namespace tabuleiro::velha_peer {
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

std::optional<CallOutcome> read_outcome(const json::object& message) {
  const json::value* id = message.if_contains("id");
  if (id == nullptr || message.contains("result") == message.contains("error")) {
    return std::nullopt;
  }
  CallOutcome outcome{.id = id->is_int64() ? id->get_int64() : 0};
  if (message.contains("result")) {
    outcome.result = message.at("result");
  } else {
    outcome.result = refuse(call_refused, quote_error(message.at("error")));
  }
  return outcome;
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

Result<RpcMessage> read_rpc_message(std::string_view line) {
  boost::system::error_code error;
  json::parse_options options;
  options.max_depth = deepest_nesting;
  const json::value parsed = json::parse(line, error, {}, options);
  if (error) {
    return refuse(parse_error, "the line is not JSON: " + error.message());
  }
  const json::object* message = parsed.if_object();
  if (message == nullptr || !message->contains("jsonrpc") || message->at("jsonrpc") != "2.0") {
    return refuse(invalid_request, R"(a line is one object with "jsonrpc": "2.0")");
  }
  if (auto call = read_call(*message)) {
    return std::move(*call);
  }
  if (auto outcome = read_outcome(*message)) {
    return std::move(*outcome);
  }
  return refuse(invalid_request, "the line is neither a request nor a response");
}

json::value rpc_error(const Refusal& refusal) {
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

}  // namespace tabuleiro::velha_peer
