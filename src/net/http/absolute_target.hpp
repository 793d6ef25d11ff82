#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tabuleiro::http {

/// A request's target that is a whole URL, as clients send to a proxy (RFC 9112, 3.2.2).
struct AbsoluteTarget {
  /// Takes the place of the Host header.
  std::string authority;
  /// The path and query, still percent-encoded.
  std::string origin_form;
};

/// Nothing unless `target` is an http or https URL with a host and no user.
std::optional<AbsoluteTarget> parse_absolute_target(std::string_view target);

}  // namespace tabuleiro::http
