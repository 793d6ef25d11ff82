#pragma once

#include "net/http/router.hpp"

namespace tabuleiro::web {

/// `GET /healthz`, which refuses once the server is stopping, so that a balancer sends it no more.
void add_health_route(http::Router& router, std::function<bool()> is_stopping);

/// `GET /metrics`, for whoever bears `token`. If that is empty, it is for nobody.
void add_metrics_route(http::Router& router, const std::string& token,
                       std::function<std::string()> read_metrics);

}  // namespace tabuleiro::web
