#pragma once

#include "club/table_settings.hpp"
#include "http/json_body.hpp"

// The shapes that docs/programmers/api.md describes. Parsing throws `http::Refused`.

namespace tabuleiro::web_api {

/// The "clock" field of `body`, checked; no clock if it is absent.
ClockRule parse_clock(const http::JsonBody& body);
/// The settings that whoever makes a table may choose.
TableSettings parse_settings(const http::JsonBody& body);

/// Null for no clock.
boost::json::value clock_json(const ClockRule& clock);

}  // namespace tabuleiro::web_api
