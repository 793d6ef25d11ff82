#include "club/archive/archive_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {

std::unique_ptr<club::ArchiveStore> make_sql_archive(SqlConnection& /*connection*/) {
  return std::make_unique<club::ArchiveStore>();
}

}  // namespace tabuleiro::storage
