#include "store/schema.hpp"

#include <array>

namespace tabuleiro {

std::span<const char* const> schema_migrations() {
  static constexpr auto migrations = std::to_array<const char*>({
#include "migrations.inc"
  });
  return migrations;
}

}  // namespace tabuleiro
