#include "club/lessons/lesson_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {

std::unique_ptr<club::LessonStore> make_sql_lessons(SqlConnection& /*connection*/) {
  return std::make_unique<club::LessonStore>();
}

}  // namespace tabuleiro::storage
