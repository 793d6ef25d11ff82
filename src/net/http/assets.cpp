#include "net/http/assets.hpp"

#include <algorithm>
#include <array>

#include "net/http/router.hpp"

namespace tabuleiro::http {
namespace {

std::string content_type_of(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, const char*>, 9> types{{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".woff2", "font/woff2"},
  }};
  for (const auto& [extension, type] : types) {
    if (name.ends_with(extension)) {
      return type;
    }
  }
  return "application/octet-stream";
}

bool is_page_path(std::string_view path) {
  return path.find('.') == std::string_view::npos && path != "/api" && !path.starts_with("/api/");
}

}  // namespace

Handler serve_assets(std::span<const Asset> assets, std::string_view page) {
  return [assets, page](const Request& request, const Respond& respond) {
    const std::string_view path = request.parameters.at("path");
    const std::string_view name = is_page_path(path) ? page : path.substr(1);
    const auto asset = std::ranges::find(assets, name, &Asset::name);
    if (asset == assets.end()) {
      throw Refused(codes::not_found, "there is no such route or file");
    }
    const std::string tag = '"' + std::string(asset->digest) + '"';
    Response response{.headers = {{"ETag", tag}, {"Cache-Control", "no-cache"}}};
    if (request.header("if-none-match").find(tag) != std::string_view::npos) {
      response.status = 304;
    } else {
      response.content_type = content_type_of(name);
      response.body = asset->bytes;
    }
    respond(std::move(response));
  };
}

}  // namespace tabuleiro::http
