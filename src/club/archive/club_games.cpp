#include "club/archive/club_games.hpp"

#include <map>
#include <utility>

#include "club/archive/shelving.hpp"
#include "club/tables/table_store.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {
namespace {

/// Nothing for a table that the explorer does not count.
std::optional<MarkedGame> mark_table(const Catalogue& catalogue, const study::Subject& subject,
                                     const TableRecord& record) {
  const Result<Table> table = Table::replay(catalogue, record);
  if (!table) {
    return std::nullopt;
  }
  const TableView view = view_of(*table, nobody);
  if (!view.conclusion || view.log.empty()) {
    return std::nullopt;
  }
  Reading<MarkedGame> marked = GameMarker(subject).mark(
      study::line_of(view).log, result_for(view.conclusion->outcome.winners));
  if (!marked) {
    return std::nullopt;
  }
  marked->game.table_key = record.key;
  return std::move(*marked);
}

}  // namespace

struct ClubGames::Finished {
  TableKey key = 0;
  std::string_view game;
  std::optional<MarkedGame> marked;
};

void ClubGames::sweep() {
  if (!is_in_round_ && services_.loop.now() >= next_sweep_) {
    start_round();
  }
}

void ClubGames::after_next_round(std::function<void()> then) {
  waiting_.push_back(std::move(then));
  if (!is_in_round_) {
    start_round();
  }
}

void ClubGames::start_round() {
  is_in_round_ = true;
  next_sweep_ = services_.loop.now() + interval;
  const auto end_round = [this, served = std::exchange(waiting_, {})] {
    for (const std::function<void()>& then : served) {
      then();
    }
    is_in_round_ = false;
    if (!waiting_.empty()) {
      start_round();
    }
  };
  services_.reader.run<std::vector<Finished>>(
      [&catalogue = services_.catalogue](Store& stored) {
        std::vector<Finished> tables;
        for (const auto& [key, id, is_public] :
             stored.archive().unexplored_tables(tables_at_once)) {
          Finished& table = tables.emplace_back(Finished{key});
          if (!is_public) {
            continue;
          }
          const TableRecord record = stored.tables().find(id).value();
          if (const auto subject = study::find_subject(catalogue, record.game);
              subject && record.starts_as_usual()) {
            table.game = subject->id;
            table.marked = mark_table(catalogue, *subject, record);
          }
        }
        return tables;
      },
      [this, end_round](Result<std::vector<Finished>> tables) {
        if (tables && !tables->empty()) {
          store(std::move(*tables), end_round);
        } else {
          end_round();
        }
      });
}

void ClubGames::store(std::vector<Finished> tables, const std::function<void()>& then) {
  Locks locks = Locks().archive().alone();
  for (const Finished& table : tables) {
    locks.table(table.key);
  }
  const bool has_more = std::ssize(tables) == tables_at_once;
  services_.writer.run<void>(
      locks,
      [tables = std::move(tables)](Store& stored) -> Result<> {
        std::map<std::string_view, std::vector<const MarkedGame*>> by_game;
        for (const Finished& table : tables) {
          if (stored.archive().mark_explored(table.key) && table.marked) {
            by_game[table.game].push_back(&*table.marked);
          }
        }
        for (const auto& [game, games] : by_game) {
          shelve(stored, game, GameSource::club, games);
        }
        return {};
      },
      [this, has_more, then](const Result<>& done) {
        if (done && has_more) {
          next_sweep_ = {};
        }
        then();
      });
}

}  // namespace tabuleiro::club
