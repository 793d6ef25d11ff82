#pragma once

namespace tabuleiro::club {

class PuzzleStore {
public:
  virtual ~PuzzleStore() = default;
};

}  // namespace tabuleiro::club
