#include "club/puzzles/puzzle_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {

std::unique_ptr<club::PuzzleStore> make_sql_puzzles(SqlConnection& /*connection*/) {
  return std::make_unique<club::PuzzleStore>();
}

}  // namespace tabuleiro::storage
