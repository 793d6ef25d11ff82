#pragma once

#include <memory>
#include <string_view>

#include "club/bus.hpp"
#include "core/result.hpp"

namespace tabuleiro::nats {

/// A bus over the NATS servers at `urls` (see `parse_addresses`). It refuses only a bad URL: it
/// connects in the background, tries the servers in turn for ever, and drops messages meanwhile.
Result<std::unique_ptr<Bus>> open_bus(std::string_view urls);

}  // namespace tabuleiro::nats
