#pragma once

#include <span>

#include "net/http/message.hpp"

namespace tabuleiro::http {

/// A file embedded in the program.
struct Asset {
  std::string_view name;
  /// Changes whenever `bytes` does.
  std::string_view digest;
  std::string_view bytes;
  /// `bytes` compressed, or empty where that saves nothing.
  std::string_view gzip = {};
  std::string_view brotli = {};
};

/// A router's fallback. It serves each asset at /NAME, and the asset named `page` at every path
/// that has no extension and is outside /api, where the page does its own routing.
/// A name under assets/ must change with its content, since browsers keep those for good; they ask
/// about any other each time. The body is compressed as the caller's Accept-Encoding prefers.
Handler serve_assets(std::span<const Asset> assets, std::string_view page);

}  // namespace tabuleiro::http
