#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/war/battle.hpp"

namespace tabuleiro::war {

/// Refuses a kind that `figures` lack, and a star where pieces do not merge.
Result<> check_piece(const Placement& piece, const FigureTable& figures);

/// Refuses a piece on `cell` if no match could add it to the `army` of `side`.
Result<> check_room(const Army& army, Seat side, Cell cell);

/// Reads a battle such as "K24 A04 / O74", in either case and with any spacing. Refuses armies that
/// no match could field.
Result<Armies> parse_battle(std::string_view text,
                            const FigureTable& figures = figures_of(FigureSet::classic));

/// Such as "K24 A*04", where the Archer has a star.
std::string notate_army(const Army& army);

/// Such as "blue 282 208000 0": the winner, the last tick and each side's life.
std::string notate_result(const BattleResult& result);

/// Fights the battle on each line of `input` that is not blank, and writes its result on a line of
/// `output`. Stops at the first bad line, with a refusal that gives its number.
Result<> simulate_battles(const FigureTable& figures, std::istream& input, std::ostream& output);

}  // namespace tabuleiro::war
