#pragma once

#include <optional>
#include <variant>

#include <boost/json/value.hpp>

#include "base/result.hpp"

// The messages of JSON-RPC 2.0, apart from the link that carries them.

namespace tabuleiro::velha_peer {

inline constexpr Code parse_error{"parse_error", Fault::malformed};
inline constexpr Code invalid_request{"invalid_request", Fault::malformed};
inline constexpr Code unknown_method{"unknown_method", Fault::unsupported};
inline constexpr Code invalid_params{"invalid_params", Fault::malformed};
/// The other end answered a call with an error.
inline constexpr Code call_refused{"call_refused", Fault::conflict};

/// A request from the other end.
struct Call {
  std::string method;
  boost::json::value params;
  /// Nothing for a notification, which gets no answer.
  std::optional<boost::json::value> id;

  /// An argument, given by name or by position. Nothing if it is missing or of another type.
  std::optional<int> integer(std::string_view name, std::size_t position) const;
  std::optional<std::string> text(std::string_view name, std::size_t position) const;
};

/// The other end's reply to a call of ours.
struct CallOutcome {
  /// 0, which no call of ours has, unless it is a whole number.
  std::int64_t id = 0;
  /// A refusal's message is safe for a terminal.
  Result<boost::json::value> result;
};

using RpcMessage = std::variant<Call, CallOutcome>;

/// Refuses with `parse_error` or `invalid_request`.
Result<RpcMessage> read_rpc_message(std::string_view line);

/// The `error` member of a reply.
boost::json::value rpc_error(const Refusal& refusal);

}  // namespace tabuleiro::velha_peer
