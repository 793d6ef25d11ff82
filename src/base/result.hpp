#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <tl/expected.hpp>

namespace tabuleiro::inline base {

/// The broad reason for a refusal, which each front end reports in its own way.
enum class Fault {
  malformed,
  unidentified,
  forbidden,
  missing,
  unsupported,
  conflict,
  oversized,
  illegal,
  throttled,
  unavailable,
};

/// A reason to refuse. Clients rely on `name`, so a released one never changes.
struct Code {
  std::string_view name;
  Fault fault;

  bool operator==(const Code&) const = default;
};

/// Why something was not done. `message` is English and names the cause.
struct Refusal {
  Code code;
  std::string message;
  /// For a rate: the seconds after which the same request would pass. Otherwise 0.
  int retry_after = 0;

  bool operator==(const Refusal&) const = default;
};

template <class T = void>
using Result = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(Refusal refusal) {
  return tl::unexpected<Refusal>(std::move(refusal));
}

inline tl::unexpected<Refusal> refuse(Code code, std::string message) {
  return refuse(Refusal{code, std::move(message)});
}

}  // namespace tabuleiro::inline base

namespace tabuleiro::codes {
inline constexpr Code bad_request{"bad_request", Fault::malformed};
inline constexpr Code bad_name{"bad_name", Fault::malformed};
inline constexpr Code bad_notation{"bad_notation", Fault::malformed};
inline constexpr Code unknown_game{"unknown_game", Fault::malformed};
inline constexpr Code not_found{"not_found", Fault::missing};
inline constexpr Code not_your_turn{"not_your_turn", Fault::conflict};
inline constexpr Code game_over{"game_over", Fault::conflict};
inline constexpr Code too_large{"too_large", Fault::oversized};
inline constexpr Code illegal_action{"illegal_action", Fault::illegal};
inline constexpr Code unavailable{"unavailable", Fault::unavailable};
inline constexpr Code not_allowed{"not_allowed", Fault::conflict};
inline constexpr Code too_many_attempts{"too_many_attempts", Fault::throttled};
inline constexpr Code too_many_requests{"too_many_requests", Fault::throttled};
}  // namespace tabuleiro::codes
