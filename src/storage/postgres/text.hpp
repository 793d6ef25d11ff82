#pragma once

#include <string>
#include <string_view>

// PostgreSQL refuses text with a NUL or with invalid UTF-8, and its refusal would fail all the work
// that shares the transaction. So such a byte is stored as U+0001 and two hexadecimal digits, as is
// U+0001 itself. All other text is stored as it is.

namespace tabuleiro::storage {

std::string to_postgres_text(std::string_view bytes);
std::string from_postgres_text(std::string_view stored);

/// In the hexadecimal form of a BYTEA.
std::string to_postgres_bytes(std::string_view bytes);
std::string from_postgres_bytes(std::string_view stored);

}  // namespace tabuleiro::storage
