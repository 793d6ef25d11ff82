#pragma once

#include <filesystem>
#include <memory>

#include "games/reversi/board.hpp"

namespace tabuleiro::bench {

/// Another Reversi program, without its book. It is told of every move, its own included.
class Rival {
public:
  virtual ~Rival() = default;

  virtual void start_game() = 0;
  virtual void observe(const reversi::Board& before, reversi::Square square) = 0;
  virtual reversi::Square choose(const reversi::Board& board) = 0;
  virtual double cpu_seconds() const = 0;
};

std::unique_ptr<Rival> start_grhino(const std::filesystem::path& program);

/// `files` is the folder of its sources that holds `coefficients`.
std::unique_ptr<Rival> start_ntest(const std::filesystem::path& program,
                                   const std::filesystem::path& files);

}  // namespace tabuleiro::bench
