#pragma once

#include <memory>

#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

/// The club's queries over `connection`, whose database must have the newest schema.
std::unique_ptr<club::Store> make_sql_store(std::unique_ptr<SqlConnection> connection);

/// See `StoreConnections`.
std::string read_club_id(SqlConnection& connection);

}  // namespace tabuleiro::storage
