#pragma once

#include <optional>
#include <string>

namespace tabuleiro::net {

/// The IPv4 address by which other computers most likely reach this one. Sends nothing.
std::optional<std::string> lan_address();

}  // namespace tabuleiro::net
