#pragma once

#include "core/result.hpp"

namespace tabuleiro::codes {

inline constexpr Code not_your_seat{"not_your_seat", Fault::forbidden};
inline constexpr Code not_started{"not_started", Fault::conflict};
inline constexpr Code wrong_number{"wrong_number", Fault::conflict};
inline constexpr Code table_full{"table_full", Fault::conflict};
inline constexpr Code no_spectators{"no_spectators", Fault::forbidden};
inline constexpr Code not_host{"not_host", Fault::forbidden};
inline constexpr Code chat_closed{"chat_closed", Fault::forbidden};
inline constexpr Code not_allowed{"not_allowed", Fault::conflict};
inline constexpr Code too_many_bot_games{"too_many_bot_games", Fault::conflict};
inline constexpr Code no_offer{"no_offer", Fault::conflict};
inline constexpr Code not_over{"not_over", Fault::conflict};
inline constexpr Code bad_record{"bad_record", Fault::malformed};

inline constexpr Code bad_nickname{"bad_nickname", Fault::malformed};
inline constexpr Code bad_password{"bad_password", Fault::malformed};
inline constexpr Code wrong_password{"wrong_password", Fault::forbidden};
inline constexpr Code bad_invite{"bad_invite", Fault::forbidden};
inline constexpr Code players_only{"players_only", Fault::forbidden};
inline constexpr Code nickname_taken{"nickname_taken", Fault::conflict};
inline constexpr Code already_registered{"already_registered", Fault::conflict};
inline constexpr Code too_many_attempts{"too_many_attempts", Fault::throttled};
inline constexpr Code too_many_requests{"too_many_requests", Fault::throttled};

}  // namespace tabuleiro::codes
