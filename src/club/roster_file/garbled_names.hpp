#pragma once

#include <string_view>

namespace tabuleiro::club::roster_file {

/// Whether a name that was read as Windows-1252 has what no name does, as "JoÆo" or "Jos‚" from a
/// DOS file. `bytes` is the line that it was read from.
bool looks_garbled(std::string_view name, std::string_view bytes);

}  // namespace tabuleiro::club::roster_file
