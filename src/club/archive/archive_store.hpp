#pragma once

namespace tabuleiro::club {

class ArchiveStore {
public:
  virtual ~ArchiveStore() = default;
};

}  // namespace tabuleiro::club
