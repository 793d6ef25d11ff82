#include "club/mining/miner.hpp"

#include <algorithm>

#include "club/mining/mining_store.hpp"
#include "club/mining/missed_win.hpp"
#include "club/tables/table_store.hpp"

namespace tabuleiro::club {
namespace {

constexpr int tables_in_a_survey = 50;

/// `nobody` stands for all guests.
UserId person_at(const Occupant& seat) {
  return seat.nickname.empty() ? nobody : seat.user;
}

/// The seats whose misses the day still has room for. Programs' misses are of no interest.
SeatSet seats_with_room(Store& store, const TableRecord& record, Time now,
                        const std::set<UserId>& spent = {}) {
  const std::vector<UserId> today = store.mining().missers(record.game, now - std::chrono::days(1));
  SeatSet seats;
  for (Seat seat = 0; seat < std::ssize(record.seats); ++seat) {
    const Occupant& occupant = record.seats[seat];
    const UserId person = person_at(occupant);
    if (occupant.kind == OccupantKind::person && !occupant.bot_account && !spent.contains(person) &&
        std::ssize(today) < Miner::most_a_day &&
        std::ranges::count(today, person) < Miner::most_a_day_from_a_person) {
      seats.insert(seat);
    }
  }
  return seats;
}

bool is_worth_reading(const Catalogue& catalogue, const UnminedTable& table, Time now) {
  const Result<const GameKind*> kind = catalogue.find(table.game, table.rules_version);
  return table.is_public && table.ended_at >= now - Miner::oldest_game && kind &&
         (*kind)->analyst() != nullptr;
}

}  // namespace

/// A game to search.
struct Miner::Prospect {
  TableRecord record;
  Time ended_at;
  SeatSet seats;
};

struct Miner::Survey {
  /// The newest tables that wait, down to the prospect's.
  std::vector<TableKey> keys;
  std::optional<Prospect> prospect;
};

void Miner::sweep() {
  const Time now = services_.loop.now();
  if (is_busy_ || now < next_sweep_) {
    return;
  }
  is_busy_ = true;
  if (now >= day_ends_) {
    day_ends_ = now + std::chrono::days(1);
    searches_.clear();
    spent_.clear();
  }
  services_.reader.run<Survey>([&catalogue = services_.catalogue, now, spent = spent_](
                                   Store& store) { return survey(store, catalogue, now, spent); },
                               [this](const Result<Survey>& surveyed) {
                                 if (surveyed && !surveyed->keys.empty()) {
                                   take(*surveyed);
                                 } else {
                                   rest(idle_rest);
                                 }
                               });
}

Miner::Survey Miner::survey(Store& store, const Catalogue& catalogue, Time now,
                            const std::set<UserId>& spent) {
  Survey surveyed;
  for (const UnminedTable& table : store.mining().unmined(tables_in_a_survey)) {
    surveyed.keys.push_back(table.key);
    if (is_worth_reading(catalogue, table, now)) {
      TableRecord record = store.tables().find(table.id).value();
      if (const SeatSet seats = seats_with_room(store, record, now, spent); !seats.empty()) {
        surveyed.prospect = Prospect{std::move(record), table.ended_at, seats};
        break;
      }
    }
  }
  return surveyed;
}

// A game is taken before it is searched, so one that the search cannot cope with is not met again.
void Miner::take(const Survey& surveyed) {
  Locks locks;
  for (const TableKey key : surveyed.keys) {
    locks.table(key);
  }
  services_.writer.run<bool>(
      locks,
      [keys = surveyed.keys](Store& store) {
        bool took_the_last = false;
        for (const TableKey key : keys) {
          took_the_last = store.mining().take(key);
        }
        return took_the_last;
      },
      [this, prospect = surveyed.prospect](const Result<bool>& is_ours) {
        if (prospect && is_ours.value_or(false)) {
          search(*prospect);
        } else {
          rest(is_ours ? shortest_rest : idle_rest);
        }
      });
}

void Miner::search(const Prospect& prospect) {
  for (const Seat seat : prospect.seats.list()) {
    const UserId person = person_at(prospect.record.seats[seat]);
    if (++searches_[person] == most_searches_a_day_for_a_person) {
      spent_.insert(person);
    }
  }
  using Found = std::optional<MissedWin>;
  searcher_.run<Found>(
      {},
      [&catalogue = services_.catalogue, prospect](const std::stop_token& stop) {
        const Result<Table> table = Table::replay(catalogue, prospect.record);
        return table ? find_missed_win(*table, prospect.seats, stop) : std::nullopt;
      },
      [this, prospect, began = services_.loop.now()](const Result<Found>& found) {
        const Time now = services_.loop.now();
        const auto earned =
            std::clamp<Millis>(rest_for_work * (now - began), shortest_rest, longest_rest);
        if (!found || !*found) {
          rest(earned);
          return;
        }
        services_.writer.run<bool>(
            [prospect, missed = **found, now](Store& store) {
              // Another node may have used up the day's room meanwhile.
              const TableRecord& record = prospect.record;
              if (seats_with_room(store, record, now).contains(missed.seat)) {
                store.mining().add({missed.puzzle, record.id, prospect.ended_at}, missed.seat, now);
                store.mining().keep_newest(record.game, most_kept);
              }
              return true;
            },
            [this, earned](const Result<bool>&) { rest(earned); });
      });
}

void Miner::rest(Millis duration) {
  is_busy_ = false;
  next_sweep_ = services_.loop.now() + duration;
}

}  // namespace tabuleiro::club
