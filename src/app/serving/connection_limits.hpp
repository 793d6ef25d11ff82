#pragma once

#include "app/serving/options.hpp"
#include "net/connection_quota.hpp"
#include "net/http/perimeter.hpp"

namespace tabuleiro::app {

/// The limits that were asked for, lowered to what the descriptors allow.
net::ConnectionQuota::Limits connection_limits(const ServeOptions& options,
                                               const http::Perimeter& perimeter);

}  // namespace tabuleiro::app
