#pragma once

namespace tabuleiro::club {

class LessonStore {
public:
  virtual ~LessonStore() = default;
};

}  // namespace tabuleiro::club
