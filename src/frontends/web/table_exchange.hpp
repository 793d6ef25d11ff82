#pragma once

#include <limits>

#include "net/http/json_body.hpp"
#include "runtime/loop.hpp"
#include "table/table.hpp"

// What the routes and the socket of a table read and answer alike. Reading throws `http::Refused`.

namespace tabuleiro::web {

Move parse_move(const http::JsonBody& body);

/// `user` under the "name" that `body` gives, if it gives one.
User named_by(const http::JsonBody& body, User user);

/// The whole number from 0 to `most` that a query or path holds under `name`, if any.
std::optional<int> number_in(const http::TextMap& values, std::string_view name,
                             int most = std::numeric_limits<int>::max());

Reply<TableView> respond_with_table(const http::Respond& respond);

}  // namespace tabuleiro::web
