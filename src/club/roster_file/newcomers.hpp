#pragma once

#include <map>
#include <string>
#include <vector>

#include "club/roster_file/save_file.hpp"

namespace tabuleiro::club::roster_file {

/// By line, what the user should be told of a row that is registered otherwise than written.
using Adjustments = std::map<int, std::string>;

/// Leaves each newcomer among `rows` with a free nickname or with a refusal. One who brings a free
/// nickname keeps it. Any other is taken for the `registered` player of the same name, if there is
/// one, which is why a second import adds nobody; or else gets a nickname made from the name.
Adjustments settle_newcomers(std::vector<SavedRow>& rows, const std::vector<Player>& registered);

}  // namespace tabuleiro::club::roster_file
