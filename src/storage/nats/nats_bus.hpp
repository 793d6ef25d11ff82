#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "runtime/bus.hpp"
#include "storage/nats/address.hpp"

namespace tabuleiro::storage::nats {

/// A bus over the NATS servers at `addresses`, among the nodes that give the same `club`, which
/// must be fit for one token of a subject. It connects in the background, tries the servers in turn
/// for ever, and drops messages meanwhile.
std::unique_ptr<Bus> open_bus(std::vector<Address> addresses, std::string_view club);

}  // namespace tabuleiro::storage::nats
