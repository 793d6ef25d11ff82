#pragma once

#include "cli/serving/options.hpp"
#include "http/perimeter.hpp"
#include "net/connection_quota.hpp"

namespace tabuleiro::cli {

/// The limits that were asked for, lowered to what the descriptors allow.
ConnectionQuota::Limits connection_limits(const ServeOptions& options,
                                          const http::Perimeter& perimeter);

}  // namespace tabuleiro::cli
