#pragma once

#include "net/http/json_body.hpp"
#include "table/json.hpp"

// The shapes that docs/programmers/api.md describes. Parsing throws `http::Refused`.

namespace tabuleiro::web {

/// The "clock" field of `body`, checked; no clock if it is absent.
ClockRule parse_clock(const http::JsonBody& body);
/// The settings that whoever makes a table may choose.
TableSettings parse_settings(const http::JsonBody& body);

}  // namespace tabuleiro::web
