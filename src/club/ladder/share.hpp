#pragma once

#include <chrono>
#include <cstdint>

#include <boost/describe/class.hpp>

#include "base/time.hpp"

// What the ladder may take of the disk and the processor, and how owners divide it.

namespace tabuleiro::club {

/// Bytes that were added to the store, as they stood at some time.
struct Spending {
  double bytes = 0;
  Time at;
};
BOOST_DESCRIBE_STRUCT(Spending, (), (bytes, at))

namespace ladder_share {

inline constexpr int games_at_once = 32;
inline constexpr int games_at_once_for_an_owner = 3;

/// The ladder may be this many bytes ahead of `bytes_a_day`.
inline constexpr double burst = 8'000'000;
inline constexpr double bytes_a_day = 12'000'000;
/// What a game is charged when it starts. Its log is charged when it ends.
inline constexpr std::int64_t bare_game = 1536;

/// An owner who has lately used this much leaves half of the `burst` to those who have used less.
inline constexpr double heavy_use = 250'000;
inline constexpr std::chrono::hours half_life_of_use{6};
/// From the start of one game to that of the next which a bot asks for. It grows with use.
inline constexpr std::chrono::seconds shortest_gap{3};
inline constexpr std::chrono::seconds longest_gap{60};

/// Built-in levels may think for one part in so many of the time, and be this far ahead of that.
inline constexpr int time_for_thinking = 10;
inline constexpr std::chrono::seconds thinking_burst{30};
/// Past that, only the levels up to this one are seated.
inline constexpr int highest_cheap_level = 5;

/// How much of the `burst` is gone by `now`.
double spent_by_ladder(const Spending& last, Time now);
/// What an owner's bots have lately used.
double used_by_owner(const Spending& last, Time now);

/// The more an owner has used, the more they must leave, so a newcomer always finds room.
bool has_room(double spent, double used);
/// Whether the heavy users are waiting for room, or are about to.
bool is_tight(double spent);
Millis gap_after(double used);

}  // namespace ladder_share
}  // namespace tabuleiro::club
