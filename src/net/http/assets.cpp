#include "net/http/assets.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <boost/url/grammar/ci_string.hpp>

#include "base/text.hpp"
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

/// Removes from `text`, and gives, what comes before its first `separator`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return trim(taken);
}

/// A weight such as "q=0.8", in thousandths. None is the most, and one that is malformed refuses.
int thousandths_of(std::string_view weight) {
  if (weight.empty()) {
    return 1000;
  }
  if (!boost::urls::grammar::ci_is_equal(take_until(weight, '='), std::string_view("q"))) {
    return 0;
  }
  std::string digits(take_until(weight, '.'));
  const bool is_well_formed = digits.size() == 1 && weight.size() <= 3;
  digits.append(weight).resize(4, '0');
  return is_well_formed ? std::min(parse_natural(digits).value_or(0), 1000) : 0;
}

/// How much an Accept-Encoding header wants `coding` (RFC 9110, 12.5.3).
int weight_of(std::string_view coding, std::string_view accepted) {
  int of_any_other = 0;
  while (!accepted.empty()) {
    std::string_view item = take_until(accepted, ',');
    const std::string_view name = take_until(item, ';');
    if (boost::urls::grammar::ci_is_equal(name, coding)) {
      return thousandths_of(item);
    }
    if (name == "*") {
      of_any_other = thousandths_of(item);
    }
  }
  return of_any_other;
}

struct Encoded {
  std::string_view coding;
  std::string_view bytes;
};

/// The form that is wanted most, and of equals the smallest. Plain bytes are the last resort.
Encoded best_form_of(const Asset& asset, std::string_view accepted) {
  Encoded best{"identity", asset.bytes};
  int most = std::max(weight_of(best.coding, accepted), 1);
  for (const Encoded form : {Encoded{"gzip", asset.gzip}, Encoded{"br", asset.brotli}}) {
    const int weight = weight_of(form.coding, accepted);
    const bool is_better =
        weight > most || (weight == most && form.bytes.size() < best.bytes.size());
    if (is_better && !form.bytes.empty()) {
      best = form;
      most = weight;
    }
  }
  return best;
}

Response asset_response(const Asset& asset, const Request& request) {
  const auto [coding, bytes] = best_form_of(asset, request.header("accept-encoding"));
  const std::string tag = '"' + std::string(asset.digest) + '-' + std::string(coding) + '"';
  const char* const keeping =
      asset.name.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  Response response{
      .headers = {{"ETag", tag}, {"Cache-Control", keeping}, {"Vary", "Accept-Encoding"}}};
  if (request.header("if-none-match").find(tag) != std::string_view::npos) {
    response.status = 304;
    return response;
  }
  if (coding != "identity") {
    response.headers.emplace_back("Content-Encoding", coding);
  }
  response.content_type = content_type_of(asset.name);
  response.body = bytes;
  return response;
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
    respond(asset_response(*asset, request));
  };
}

}  // namespace tabuleiro::http
