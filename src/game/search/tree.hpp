#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>

#include <boost/container/static_vector.hpp>

#include "game/search/score.hpp"
#include "game/seat.hpp"

namespace tabuleiro::search {

/// A list that never allocates, for the moves of a position.
template <class Move, std::size_t capacity>
using MoveList = boost::container::static_vector<Move, capacity>;

/// How to search a game for two that has no chance and no secrets.
template <class T>
concept Tree = std::regular<typename T::Move> &&
               requires(const typename T::Position& position, const typename T::Move& move) {
                 // Sides need not alternate. A finished game has a mover too, to say whose its
                 // margin is.
                 { T::mover(position) } -> std::same_as<Seat>;
                 // By how much the mover won (negative if it lost, 0 for a draw); nothing while
                 // play goes on.
                 { T::margin(position) } -> std::same_as<std::optional<int>>;
                 // No game is won by more.
                 { T::widest_margin } -> std::convertible_to<int>;
                 // The rest is asked only while play goes on. The most promising move comes first.
                 { T::moves(position) } -> std::ranges::random_access_range;
                 { T::after(position, move) } -> std::same_as<typename T::Position>;
                 // For the mover, within `max_estimate`.
                 { T::estimate(position) } -> std::same_as<Score>;
               };

}  // namespace tabuleiro::search
