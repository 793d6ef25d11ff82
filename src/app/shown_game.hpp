#pragma once

#include "club/study/kept_games.hpp"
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
};

/// Refuses a game that was misread, and a record that is not a legal game of `kind`.
Result<ShownGame> to_shown_game(const Catalogue& catalogue, const GameKind& kind,
                                const club::study::KeptGame& kept);

/// One line with tabs: its number, game, players, result, date, event and first moves.
std::string list_game(const club::study::KeptGame& kept);

/// Whole lines: the board if it is a grid, the actions, and who is to move or has won.
std::string draw_game(const ShownGame& game, bool colour);

boost::json::value shown_game_json(const ShownGame& game);

/// The game in the notation called `format`.
Result<std::string> convert_game(const ShownGame& game, std::string_view format);

}  // namespace tabuleiro::app
