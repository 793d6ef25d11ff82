#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "game/engine.hpp"
#include "games/reversi/engine/table.hpp"
#include "games/reversi/verdict.hpp"

namespace tabuleiro::reversi {

struct ProofOptions {
  Threads threads;
  std::stop_token stop;
  /// May be empty. Called every few million nodes, by one thread at a time.
  std::function<void(std::uint64_t nodes, int at_least, int at_most)> report;
};

/// Searches for the exact margin and a move that achieves it. The mover must be able to play. The
/// verdict is not exact if the search was stopped first.
Verdict prove(Position position, Table& table, const ProofOptions& options);

}  // namespace tabuleiro::reversi
