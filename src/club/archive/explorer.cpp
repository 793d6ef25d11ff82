#include "club/archive/explorer.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace tabuleiro::club {
namespace {

/// Each move once, by its cell, with the `latest` of the newest shelves.
std::map<int, ShelvedMove> sum_over_shelves(const std::vector<ShelvedMove>& shelved) {
  std::map<int, ShelvedMove> sums;
  for (const ShelvedMove& move : shelved) {
    ShelvedMove& sum = sums[move.mark.cell];
    sum.counts += move.counts;
    if (sum.latest.size() < ShelvedMove::most_latest) {
      sum.latest.insert(sum.latest.end(), move.latest.begin(), move.latest.end());
    }
  }
  return sums;
}

/// Nothing for a game of the club that is no longer public.
std::optional<std::vector<Occupant>> players_to_show(ArchiveStore& archive,
                                                     const ShelvedGame& game) {
  if (game.table_key) {
    return archive.public_seats(*game.table_key);
  }
  return std::vector<Occupant>{{.name = game.first_name}, {.name = game.second_name}};
}

}  // namespace

Explorer::Explorer(const study::Subject& subject)
    : subject_(subject), symmetries_(*subject.analyst) {
  for (const auto& [name, actions] : subject.analyst->info().named_openings) {
    const GridView view = subject.analyst->replay(line_of_actions(actions)).value().back().view;
    opening_names_.emplace(shape_key(symmetries_.shape_of(view)), name);
  }
}

Exploration Explorer::explore(Store& store, const std::vector<Position>& positions,
                              std::optional<GameSource> source) const {
  ArchiveStore& archive = store.archive();
  if (!source) {
    source =
        archive.size(subject_.id, GameSource::archive) > 0 ? GameSource::archive : GameSource::club;
  }
  Exploration found{*source, archive.size(subject_.id, *source), opening_along(positions)};
  const GridView& asked = positions.back().view;
  if (!asked.mover) {
    return found;
  }

  const Shape shape = symmetries_.shape_of(asked);
  std::vector<ShelvedKey> latest;
  for (const auto& [cell, sum] :
       sum_over_shelves(archive.moves(subject_.id, *source, shape_key(shape)))) {
    std::vector<std::string> actions;
    for (const GridView::Target& target : asked.targets) {
      if (symmetries_.cell_in(shape, target.cell) == cell) {
        actions.push_back(target.action);
      }
    }
    // Only if two positions share a key.
    if (actions.empty()) {
      continue;
    }
    if (actions.size() > 1) {
      // It goes by the name under which it was last played, as f5 opens Reversi.
      const ExampleGame last = example(archive.game(sum.latest.front()), asked);
      std::ranges::stable_partition(
          actions, [&](const std::string& action) { return action == last.log[last.at]; });
    }
    found.moves.push_back({actions.front(), {actions.begin() + 1, actions.end()}, sum.counts});
    latest.insert(latest.end(), sum.latest.begin(), sum.latest.end());
  }
  std::ranges::stable_sort(found.moves, std::greater(),
                           [](const ExploredMove& move) { return move.counts.games; });

  std::ranges::sort(latest, std::greater());
  latest.resize(std::min(latest.size(), ShelvedMove::most_latest));
  for (const ShelvedKey key : latest) {
    const ShelvedGame game = archive.game(key);
    if (std::optional<std::vector<Occupant>> players = players_to_show(archive, game)) {
      found.examples.emplace_back(example(game, asked)).players = std::move(*players);
    }
  }
  return found;
}

std::string_view Explorer::opening_along(const std::vector<Position>& positions) const {
  std::string_view name;
  for (const Position& position : positions) {
    if (position.view.mover) {
      const auto named = opening_names_.find(shape_key(symmetries_.shape_of(position.view)));
      name = named == opening_names_.end() ? name : named->second;
    }
  }
  return name;
}

ExampleGame Explorer::example(const ShelvedGame& game, const GridView& asked) const {
  const Line line = line_of_actions(game.actions);
  ExampleGame shown{{}, game.event, game.played_on, game.result, line.log};

  // Each action adds one piece.
  const std::vector<Position> positions = subject_.analyst->replay(line).value();
  const GridView& start = positions.front().view;
  const auto pieces_on = [](const GridView& view) {
    return std::popcount(view.pieces[0] | view.pieces[1]);
  };
  shown.at = pieces_on(asked) - pieces_on(start);
  const GridView& met = positions.at(shown.at).view;
  for (Orientation way = 0; way < symmetries_.count(); ++way) {
    const auto turns_into = [&](const GridView& from, const GridView& to) {
      return symmetries_.turn(from.pieces[0], way) == to.pieces[0] &&
             symmetries_.turn(from.pieces[1], way) == to.pieces[1];
    };
    if (turns_into(met, asked) && turns_into(start, start)) {
      shown.log = way == 0 ? line.log : turned_log(positions, way);
      break;
    }
  }
  return shown;
}

std::vector<std::string> Explorer::turned_log(const std::vector<Position>& positions,
                                              Orientation way) const {
  // A cell is always filled by the same action, which any position that offers it tells.
  std::map<int, std::string> actions;
  const auto learn_from = [&](const Position& position) {
    for (const auto& [action, cell] : position.view.targets) {
      actions.try_emplace(cell, action);
    }
  };
  std::ranges::for_each(positions, learn_from);
  Line turned;
  for (const Position& position : std::span(positions).subspan(1)) {
    const int cell = symmetries_.turn_cell(*position.view.last, way);
    if (!actions.contains(cell)) {
      learn_from(subject_.analyst->replay(turned).value().back());
    }
    turned.log.push_back(actions.at(cell));
  }
  return turned.log;
}

}  // namespace tabuleiro::club
