#pragma once

#include <cstddef>

#include "frontends/arena/grades/grades.hpp"
#include "frontends/arena/grades/wording.hpp"
#include "game/catalogue.hpp"

namespace tabuleiro::arena {

/// The room that a report gives its replays. Even so it can be sent by e-mail.
inline constexpr std::size_t room_for_replays = std::size_t{4} << 20;

/// The class's report, as one HTML file that asks for nothing else.
std::string grades_page(const Catalogue& catalogue, const FinishedContest& contest,
                        const std::vector<Grade>& grades, const GradeWording& words,
                        std::size_t replay_bytes = room_for_replays);

}  // namespace tabuleiro::arena
