#include "club/mining/mining_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {

std::unique_ptr<club::MiningStore> make_sql_mining(SqlConnection& /*connection*/) {
  return std::make_unique<club::MiningStore>();
}

}  // namespace tabuleiro::storage
