#pragma once

#include <string_view>

#include "base/result.hpp"
#include "frontends/velha/player/situation.hpp"

namespace tabuleiro::velha_player {

/// What a person reads at the terminal, in one language.
struct Wording {
  std::string_view connecting;
  std::string_view you_are;
  std::string_view waiting;
  std::string_view waiting_for_move;
  std::string_view prompt;
  std::string_view not_a_cell;
  std::string_view cell_taken;
  std::string_view not_your_turn;
  std::string_view won;
  std::string_view lost;
  std::string_view drawn;
  std::string_view walk_over;
  std::string_view left;
  std::string_view input_ended;
  /// These three go before a failure's English message.
  std::string_view before_unreachable;
  std::string_view before_table_busy;
  std::string_view before_connection_lost;

  /// The prompt, the reason to wait, or the result.
  std::string_view describe(const Situation& situation) const;
  Refusal reword(Refusal failure) const;
};

/// Portuguese for a locale such as "pt_BR.UTF-8", else English.
const Wording& wording_for(std::string_view locale);

/// By the first of LC_ALL, LC_MESSAGES and LANG that is set.
const Wording& wording_for_user();

}  // namespace tabuleiro::velha_player
