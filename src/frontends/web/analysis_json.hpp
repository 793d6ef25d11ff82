#pragma once

#include <boost/json/fwd.hpp>

#include "club/study/retry.hpp"
#include "net/http/json_body.hpp"
#include "net/http/message.hpp"

// The shapes that web/openapi describes.

namespace tabuleiro::web {

/// From `start` and `log`. Throws `http::Refused`.
Line line_in(const http::JsonBody& body);

/// From the optional `ending` and `outcome` of a line whose last position is `last`. Nothing for a
/// game that was played out. Throws `http::Refused`.
std::optional<EarlyEnd> early_end_in(const http::JsonBody& body, const Position& last);

/// The owner of each of the `count` items of `cells`. Throws `http::Refused`.
std::vector<std::optional<Seat>> cells_in(const http::JsonBody& body, std::size_t count);

boost::json::object replayed_json(const club::study::Replayed& game);
boost::json::object score_json(const ScoredAction& scored);
boost::json::object review_json(const club::study::Review& review);
/// The actions of `game` from `from` on.
boost::json::object best_line_json(const club::study::Replayed& game, std::size_t from);
boost::json::object retry_json(const club::study::Retry& retry);
boost::json::object export_json(const Export& exported);

/// A refusal's `error`, with the parts from which a page words it. `fits` may be empty.
boost::json::object misreading_json(const Misreading& misreading, std::string_view game,
                                    std::string_view fits);
http::Response misreading_response(const Misreading& misreading, std::string_view game,
                                   std::string_view fits = {});

}  // namespace tabuleiro::web
