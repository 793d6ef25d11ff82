#pragma once

#include <functional>
#include <memory>
#include <string>

#include "reversi_rivals.hpp"

namespace tabuleiro::bench {

/// Plays 200 games against a rival at equal processor time, two at once, and prints the table.
void play_reversi_match(const std::string& name,
                        const std::function<std::unique_ptr<Rival>()>& start_rival);

}  // namespace tabuleiro::bench
