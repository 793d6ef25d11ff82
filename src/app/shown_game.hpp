#pragma once

#include "game/analyst.hpp"
#include "game/catalogue.hpp"
#include "table/view.hpp"

namespace tabuleiro::app {

/// A game that was read from a text, as it stands at the end.
struct ShownGame {
  const GameKind* kind = nullptr;
  /// A set-up board; empty for the usual opening.
  std::string start;
  std::vector<LoggedAction> log;
  /// By seat; empty when unknown.
  std::vector<std::string> names;
  boost::json::value view;
  SeatSet to_act;
  std::optional<Outcome> outcome;
  Ending ending = Ending::rules;
  int games_left_out = 0;
};

/// Reads the club's record of any game, or one of the notations of a game that has them.
Result<ShownGame> read_shown_game(const Catalogue& catalogue, std::string_view id,
                                  std::string_view text);

/// Whole lines: the board if it is a grid, the actions, and who is to move or has won.
std::string draw_game(const ShownGame& game, bool colour);

boost::json::value shown_game_json(const ShownGame& game);

/// The game in the notation called `format`.
Result<std::string> convert_game(const ShownGame& game, std::string_view format);

}  // namespace tabuleiro::app
