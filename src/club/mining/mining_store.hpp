#pragma once

namespace tabuleiro::club {

class MiningStore {
public:
  virtual ~MiningStore() = default;
};

}  // namespace tabuleiro::club
