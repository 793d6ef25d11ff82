#pragma once

#include <cstddef>

namespace tabuleiro::net {

/// The file descriptors that connections leave to the store, the bus and the program itself.
inline constexpr std::size_t reserved_descriptors = 64;

/// Raises this process's limit on descriptors as far as it may, and returns how many connections
/// then fit beside the reserve. Under a tiny limit, they and the reserve get half each.
std::size_t make_room_for_connections();

}  // namespace tabuleiro::net
