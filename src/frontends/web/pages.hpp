#pragma once

#include <string>
#include <string_view>

#include "base/json_array.hpp"
#include "base/text.hpp"
#include "club/ratings/profile_store.hpp"
#include "frontends/web/exchange.hpp"

// Long lists, which are asked for and answered a page at a time.

namespace tabuleiro::web {

inline std::string query_or(const http::Request& request, std::string_view name,
                            const std::string& fallback) {
  const auto found = request.query.find(name);
  return found == request.query.end() ? fallback : found->second;
}

/// What the query's `page` stands for. Throws `http::Refused`.
inline club::Slice requested_slice(const http::Request& request, int page_size) {
  const int page = parse_natural(query_or(request, "page", "1")).value_or(0);
  if (page == 0) {
    throw http::Refused(codes::bad_request, "\"page\" must be a whole number from 1");
  }
  return {std::int64_t{page - 1} * page_size, page_size};
}

template <class Item, class Convert>
Reply<club::Page<Item>> respond_with_page(const http::Respond& respond, club::Slice slice,
                                          Convert convert) {
  return respond_with<club::Page<Item>>(respond, [slice, convert](const club::Page<Item>& page) {
    return http::json_response({{"items", array_of(page.items, convert)},
                                {"total", page.total},
                                {"pages", (page.total + slice.limit - 1) / slice.limit}});
  });
}

}  // namespace tabuleiro::web
