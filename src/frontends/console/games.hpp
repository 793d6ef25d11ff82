#pragma once

#include <array>
#include <string_view>

#include "terminal/board.hpp"

namespace tabuleiro::console {

/// All that the console knows of a game. The rest comes from the table's grid view.
struct ConsoleGame {
  std::string_view id;
  std::string_view letter;
  std::string_view card_label;
  std::string_view list_label;
  terminal::MoveInput move_input = terminal::MoveInput::row_and_column;
  /// Whether a screen also shows the legal moves and the count of pieces.
  bool assisted = false;
};

/// In the order of a player's card.
inline constexpr std::array<ConsoleGame, 3> console_games{{
    {"velha", "V", "Jogo da Velha", "VELHA"},
    {"lig4", "L", "Lig4", "LIG4", terminal::MoveInput::column},
    {"reversi", "R", "Reversi", "REVERSI", terminal::MoveInput::row_and_column, true},
}};

inline constexpr std::string_view game_prompt =
    "Digite o tipo de jogo (R - Reversi, L - Lig4, V - Velha): ";

/// Null for any other text than a game's capital letter.
constexpr const ConsoleGame* game_with_letter(std::string_view letter) {
  for (const ConsoleGame& game : console_games) {
    if (game.letter == letter) {
      return &game;
    }
  }
  return nullptr;
}

}  // namespace tabuleiro::console
