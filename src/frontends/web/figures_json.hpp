#pragma once

#include <cmath>

#include <boost/json/value.hpp>

#include "club/ratings/profiles.hpp"

// A player's figures, as profiles and classes show them.

namespace tabuleiro::web {

inline boost::json::object tally_json(const club::Tally& tally) {
  return {{"wins", tally.wins}, {"losses", tally.losses}, {"draws", tally.draws}};
}

inline boost::json::value rating_json(const club::Rating& rating) {
  return {{"value", std::lround(rating.value)},
          {"deviation", std::lround(rating.deviation)},
          {"provisional", rating.deviation > club::provisional_deviation}};
}

}  // namespace tabuleiro::web
