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

inline boost::json::object ratings_json(
    const std::map<std::string, club::Rating, std::less<>>& by_game) {
  boost::json::object ratings;
  for (const auto& [game, rating] : by_game) {
    ratings[game] = rating_json(rating);
  }
  return ratings;
}

}  // namespace tabuleiro::web
