#pragma once

// The other headers of this folder hold only templates over `Isa`, which gives them `legal`,
// `flips` and `vector_bytes`. They include nothing but each other and this; see kernel_avx2.cpp.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "games/reversi/engine/geometry.hpp"
#include "games/reversi/engine/kernel.hpp"
#include "games/reversi/engine/last_flips.hpp"
#include "games/reversi/engine/move_list.hpp"
#include "games/reversi/engine/patterns.hpp"
#include "games/reversi/engine/stability.hpp"
#include "games/reversi/engine/team.hpp"
