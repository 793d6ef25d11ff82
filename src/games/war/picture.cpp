#include <cctype>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {
namespace {

/// A capital for Blue's.
char mark_of(Seat side, Kind kind) {
  return side == blue ? letter_of(kind) : static_cast<char>(std::tolower(letter_of(kind)));
}

char mark_at(const View& view, Cell cell) {
  for (const Player& player : view.players) {
    for (const Placement& piece : player.army()) {
      if (piece.cell == cell) {
        return mark_of(player.side, piece.kind);
      }
    }
  }
  return '.';
}

std::string describe_offers(const Offers& offers) {
  std::string text = "offers";
  for (const Kind offer : offers) {
    text += fmt::format(" {}", name_of(offer));
  }
  return text;
}

std::string describe_player(const View& view, Seat side) {
  const Player& player = view.players[side];
  std::string marks;
  for (const Kind kind : kinds_in(view.shop.figures())) {
    marks += mark_of(side, kind);
  }
  std::string text = fmt::format("seat {} ({}): gold {}, trophies {}{}, hand", player.side, marks,
                                 player.gold, player.trophies, player.ready ? ", ready" : "");
  for (const std::optional<HandPiece>& piece : player.hand) {
    text +=
        fmt::format(" {}{}", piece ? name_of(piece->kind) : "-", piece && piece->star ? "*" : "");
  }
  if (player.rerolls > 0) {
    text += ", " + describe_offers(view.shop_of(side).offers);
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
  text += fmt::format("\nround {}, {}\n", view.round, describe_offers(view.shop.offers));
  return text + describe_player(view, blue) + describe_player(view, red);
}

}  // namespace tabuleiro::war
