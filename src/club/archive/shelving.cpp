#include "club/archive/shelving.hpp"

#include <algorithm>
#include <map>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tabuleiro::club {
namespace {

/// The last step of SplitMix64, in which every bit reaches every other.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ bits >> 30U) * 0xbf58'476d'1ce4'e5b9;
  bits = (bits ^ bits >> 27U) * 0x94d0'49bb'1331'11eb;
  return bits ^ bits >> 31U;
}

MoveCounts counts_of(GameResult result, Seat mover) {
  const GameResult win = mover == 0 ? GameResult::first : GameResult::second;
  const GameResult loss = mover == 0 ? GameResult::second : GameResult::first;
  return {1, result == win ? 1 : 0, result == GameResult::draw ? 1 : 0, result == loss ? 1 : 0};
}

/// The games must fit on the shelf.
void put_on_shelf(ArchiveStore& archive, const Shelf& shelf,
                  std::span<const MarkedGame* const> games) {
  const ShelvedKey first_key = shelf.key * Shelf::capacity + shelf.size;
  std::vector<ShelvedGame> rows(games.size());
  // In the order of the store's keys, so that it visits each of the shelf's pages once.
  std::map<MoveMark, ShelvedMove> by_mark;
  for (auto index = std::ssize(games) - 1; index >= 0; --index) {
    ShelvedGame& row = rows[index] = games[index]->game;
    row.key = first_key + index;
    for (const auto& [mark, mover] : games[index]->moves) {
      ShelvedMove& move = by_mark.try_emplace(mark, ShelvedMove{mark}).first->second;
      move.counts += counts_of(row.result, mover);
      if (move.latest.size() < ShelvedMove::most_latest) {
        move.latest.push_back(row.key);
      }
    }
  }
  std::vector<ShelvedMove> moves;
  moves.reserve(by_mark.size());
  for (auto& [mark, move] : by_mark) {
    moves.push_back(std::move(move));
  }
  archive.add(shelf, rows, moves);
}

}  // namespace

std::int64_t shape_key(const Shape& shape) {
  // The constant keeps an empty side from scrambling to nothing.
  return static_cast<std::int64_t>(
      scrambled(scrambled(shape.pieces[0] + 0x9e37'79b9'7f4a'7c15) ^ shape.pieces[1]));
}

std::int64_t digest_of(std::string_view game, std::string_view actions) {
  std::uint64_t bits = 0;
  for (const std::string_view part : {game, actions}) {
    for (const char letter : part) {
      bits = scrambled(bits + static_cast<unsigned char>(letter));
    }
  }
  // A small number makes a small index, of which each batch rewrites less.
  return static_cast<std::int32_t>(bits);
}

GameResult result_for(const SeatSet& winners) {
  if (winners.empty()) {
    return GameResult::draw;
  }
  return winners.contains(0) ? GameResult::first : GameResult::second;
}

Reading<MarkedGame> GameMarker::mark(const std::vector<std::string>& log,
                                     std::optional<GameResult> result) const {
  const Line line{.log = log};
  const auto mark_positions = [&](const std::vector<Position>& positions) {
    MarkedGame marked{{.actions = fmt::to_string(fmt::join(log, " "))}};
    marked.game.digest = digest_of(subject_.id, marked.game.actions);
    const std::optional<Outcome>& outcome = positions.back().outcome;
    marked.game.result =
        result.value_or(outcome ? result_for(outcome->winners) : GameResult::unknown);
    for (int index = 0; index < explored_depth && index < std::ssize(log); ++index) {
      const GridView& before = positions[index].view;
      const Shape shape = symmetries_.shape_of(before);
      const int cell = symmetries_.cell_in(shape, *positions[index + 1].view.last);
      marked.moves.push_back({{shape_key(shape), cell}, *before.mover});
    }
    return marked;
  };
  return subject_.analyst
      ->replay(result ? line.first(std::min<std::size_t>(log.size(), explored_depth)) : line)
      .map(mark_positions);
}

std::vector<ShelvedKey> shelve(Store& store, std::string_view game, GameSource source,
                               std::span<const MarkedGame* const> games) {
  ArchiveStore& archive = store.archive();
  std::vector<ShelvedKey> keys;
  while (!games.empty()) {
    std::optional<Shelf> shelf = archive.newest_shelf(game, source);
    if (!shelf || shelf->size == Shelf::capacity) {
      shelf = archive.add_shelf(game, source);
    }
    const int count = std::min<int>(Shelf::capacity - shelf->size, std::ssize(games));
    put_on_shelf(archive, *shelf, games.first(count));
    for (int index = 0; index < count; ++index) {
      keys.push_back(shelf->key * Shelf::capacity + shelf->size + index);
    }
    games = games.subspan(count);
  }
  return keys;
}

Line line_of_actions(std::string_view actions) {
  Line line;
  boost::split(line.log, actions, [](char letter) { return letter == ' '; });
  return line;
}

}  // namespace tabuleiro::club
