#include "club/puzzles/choice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "game/chance.hpp"

namespace tabuleiro::club {
namespace {

constexpr double warm_up_puzzles = 6;
/// Any puzzle this much further from the rating than the nearest will do as well.
constexpr double rating_slack = 40;

}  // namespace

const Puzzle& choose_next(std::span<const Puzzle> set, UserId user, double rating,
                          const std::map<std::string, Time>& tried) {
  const double warmth = std::min(static_cast<double>(tried.size()) / warm_up_puzzles, 1.0);
  const double aim = std::lerp(static_cast<double>(set.front().rating), rating, warmth);
  const auto distance = [aim](const Puzzle* puzzle) { return std::abs(puzzle->rating - aim); };
  std::vector<const Puzzle*> fresh;
  for (const Puzzle& puzzle : set) {
    if (!tried.contains(puzzle.id)) {
      fresh.push_back(&puzzle);
    }
  }
  if (fresh.empty()) {
    return *std::ranges::min_element(set, {}, [&](const Puzzle& old) { return tried.at(old.id); });
  }
  const double furthest = distance(std::ranges::min(fresh, {}, distance)) + rating_slack;
  std::erase_if(fresh, [&](const Puzzle* puzzle) { return distance(puzzle) > furthest; });
  if (warmth < 1) {
    const auto length = [](const Puzzle* puzzle) { return puzzle->solution.size(); };
    const std::size_t shortest = length(std::ranges::min(fresh, {}, length));
    std::erase_if(fresh, [&](const Puzzle* puzzle) { return length(puzzle) > shortest; });
  }
  // Everyone's first is the same, so it stays when a visitor becomes a guest.
  return *Chance(static_cast<std::uint64_t>(user) * tried.size()).pick(fresh);
}

const Puzzle* choose_daily(const std::vector<std::span<const Puzzle>>& sets, int day) {
  std::vector<const Puzzle*> pool;
  for (const std::span<const Puzzle> set : sets) {
    for (const Puzzle& puzzle : set.first((set.size() + 1) / 2).subspan(set.size() / 8)) {
      pool.push_back(&puzzle);
    }
  }
  if (pool.empty()) {
    return nullptr;
  }
  // Steps of the golden ratio land far from all the recent ones, and so vary the game.
  auto step = static_cast<std::size_t>(static_cast<double>(pool.size()) / std::numbers::phi);
  while (std::gcd(step, pool.size()) != 1) {
    ++step;
  }
  return pool[static_cast<std::size_t>(day) * step % pool.size()];
}

}  // namespace tabuleiro::club
