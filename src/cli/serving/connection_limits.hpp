#pragma once

#include "cli/serving/options.hpp"
#include "http/router.hpp"
#include "net/connection_quota.hpp"

namespace tabuleiro::cli {

/// The limits that were asked for, lowered to what the descriptors allow. This computer and the
/// proxies that `site` trusts speak for many, so they have no limit of their own.
ConnectionQuota::Limits connection_limits(const ServeOptions& options, const http::Router& site);

}  // namespace tabuleiro::cli
