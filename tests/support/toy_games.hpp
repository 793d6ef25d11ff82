#pragma once

#include "game/catalogue.hpp"

namespace tabuleiro {

/// Small games with every trait that a table must handle. An action is a digit from 0 to 3.
///
///   "race"    Two seats take turns adding 1, 2 or 3, and whoever reaches 6 wins.
///   "relay"   The same for three seats, and a bot replaces a leaver.
///   "bids"    Two seats at once add 1, 2 or 3 to a secret bid, or seal it with 0. The second seal
///             reveals both, and the higher bid wins.
///
/// The first two have a variant, `track: sand`, which differs only in its levels' marks.
/// Bots add 1; in "bids" they then seal.
const Catalogue& toy_games();

}  // namespace tabuleiro
