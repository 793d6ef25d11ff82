#pragma once

#include <filesystem>

#include "frontends/arena/entrant.hpp"

namespace tabuleiro::arena {

inline constexpr int most_submissions = 500;

/// `marks`, followed by an entrant for each file or folder in `folder`, in order of name. One that
/// cannot be run has a `defect`. Refuses a folder that cannot be read, or that has nothing to run.
Result<std::vector<Entrant>> add_submissions(std::vector<Entrant> marks,
                                             const std::filesystem::path& folder);

}  // namespace tabuleiro::arena
