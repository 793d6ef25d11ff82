#include <cctype>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {
namespace {

/// A piece's initial: a capital for Blue's.
char mark_at(const View& view, Cell cell) {
  for (const Player& player : view.players) {
    for (const Placement& piece : player.army()) {
      if (piece.cell == cell) {
        const char initial = *name_of(piece.kind);
        return player.side == blue ? static_cast<char>(std::toupper(initial)) : initial;
      }
    }
  }
  return '.';
}

std::string describe_player(const Player& player) {
  std::string text = fmt::format("seat {} ({}): gold {}, trophies {}{}, hand", player.side,
                                 player.side == blue ? "KAOW" : "kaow", player.gold,
                                 player.trophies, player.ready ? ", ready" : "");
  for (const std::optional<HandPiece>& piece : player.hand) {
    text += fmt::format(" {}", piece ? name_of(piece->kind) : "-");
  }
  return text + '\n';
}

}  // namespace

std::string Rules::picture(const View& view) {
  std::string text = " ";
  for (int x = 0; x < board_size; ++x) {
    text += fmt::format(" {}", x);
  }
  for (int y = 0; y < board_size; ++y) {
    text += fmt::format("\n{}", y);
    for (int x = 0; x < board_size; ++x) {
      text += fmt::format(" {}", mark_at(view, {x, y}));
    }
  }
  text += fmt::format("\nround {}, offers", view.round);
  for (const Kind offer : view.shop.offers) {
    text += fmt::format(" {}", name_of(offer));
  }
  return text + '\n' + describe_player(view.players[blue]) + describe_player(view.players[red]);
}

}  // namespace tabuleiro::war
