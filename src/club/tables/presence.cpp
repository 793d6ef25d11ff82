#include "club/tables/presence.hpp"

#include <algorithm>
#include <utility>

#include "club/tables/table_store.hpp"

namespace tabuleiro::club {
namespace {

/// A longer gap between sweeps means that the server was asleep.
constexpr std::chrono::seconds longest_gap{5};
constexpr std::chrono::seconds memory_of_signs = 2 * Attendance::gone_after;

}  // namespace

Presence::Presence(Services& services)
    : services_(services), excused_until_(services.loop.now()), swept_at_(excused_until_) {}

void Presence::notice(const Table& table, UserId user) {
  const std::vector<Occupant>& seats = table.record().seats;
  for (Seat seat = 0; user != nobody && seat < std::ssize(seats); ++seat) {
    if (seats[seat].user == user) {
      tables_[table.record().key].here[seat] = services_.loop.now();
    }
  }
}

std::shared_ptr<void> Presence::attend_everywhere(UserId user) {
  Program& program = programs_[user];
  program.seen_at = services_.loop.now();
  std::shared_ptr<void> waiting = program.waiting.lock();
  if (!waiting) {
    waiting = std::make_shared<bool>();
    program.waiting = waiting;
  }
  return waiting;
}

Time Presence::last_sign_here(const Signs& signs, Seat seat, UserId user) const {
  const auto program = programs_.find(user);
  return std::max(signs.here[seat], program == programs_.end() ? Time{} : program->second.seen_at);
}

Attendance Presence::at(const Table& table) {
  Attendance attendance;
  const SeatSet seats = table.seats_of_company();
  if (seats.empty()) {
    return attendance;
  }
  const TableRecord& record = table.record();
  const Time now = services_.loop.now();
  Signs& signs = tables_[record.key];
  signs.asked_at = now;
  const Time counted_from =
      now - swept_at_ > longest_gap ? now : std::max(excused_until_, record.created);
  for (const Seat seat : seats.list()) {
    const Time here = last_sign_here(signs, seat, record.seats[seat].user);
    // News of another node is up to two exchanges old.
    if (now - here <= linger || now - signs.elsewhere[seat] <= linger + 2 * exchange_interval) {
      attendance.connected.insert(seat);
      continue;
    }
    attendance.disconnected.insert(seat);
    if (now - std::max({here, signs.elsewhere[seat], counted_from}) >= Attendance::gone_after) {
      attendance.gone.insert(seat);
    }
  }
  return attendance;
}

void Presence::catch_up(TableKey table, const Reply<>& reply) {
  if (!services_.peers.exist()) {
    reply({});
    return;
  }
  services_.reader.run<std::vector<SeatSighting>>(
      [table](Store& store) { return store.tables().sightings({table}); },
      [this, reply](const Result<std::vector<SeatSighting>>& sightings) {
        reply(sightings.map([this](const std::vector<SeatSighting>& found) { learn(found); }));
      });
}

void Presence::sweep() {
  const Time now = services_.loop.now();
  if (std::chrono::abs(now - std::exchange(swept_at_, now)) > longest_gap) {
    excused_until_ = now;
  }
  for (auto& [user, program] : programs_) {
    if (!program.waiting.expired()) {
      program.seen_at = now;
    }
  }
  const Time forgotten = now - memory_of_signs;
  std::erase_if(programs_, [&](const auto& each) { return each.second.seen_at < forgotten; });
  std::erase_if(tables_, [&](const auto& each) {
    return std::max(std::ranges::max(each.second.here), each.second.asked_at) < forgotten;
  });
  if (services_.peers.exist() && std::chrono::abs(now - exchanged_at_) >= exchange_interval &&
      !is_exchanging_) {
    exchange();
  }
}

void Presence::exchange() {
  const Time now = services_.loop.now();
  const Time since = std::exchange(exchanged_at_, now);
  std::array<std::vector<TableKey>, max_seats> seen;
  std::vector<TableKey> wanted;
  for (const auto& [key, signs] : tables_) {
    for (Seat seat = 0; seat < max_seats; ++seat) {
      if (signs.here[seat] != Time{} && signs.here[seat] >= since) {
        seen[seat].push_back(key);
      }
    }
    if (signs.asked_at >= since) {
      wanted.push_back(key);
    }
  }
  std::vector<UserId> users;
  for (const auto& [user, program] : programs_) {
    if (program.seen_at >= since) {
      users.push_back(user);
    }
  }
  if (tables_.empty() && users.empty()) {
    return;
  }
  is_exchanging_ = true;
  // It takes no lock, and waits for no seat. Were it to share a transaction, a job that does wait
  // for one could deadlock with another node's.
  services_.writer.run<std::vector<SeatSighting>>(
      Locks().alone(),
      [seen = std::move(seen), wanted = std::move(wanted), users = std::move(users),
       now](Store& store) {
        for (Seat seat = 0; seat < max_seats; ++seat) {
          store.tables().note_seen(seen[seat], seat, now);
        }
        store.tables().note_seen_everywhere(users, now);
        return store.tables().sightings(wanted);
      },
      [this, now](const Result<std::vector<SeatSighting>>& sightings) {
        is_exchanging_ = false;
        if (sightings) {
          learn(*sightings);
        }
        // If the store failed or stalled, other nodes could not tell of their people either.
        if (!sightings || services_.loop.now() - now > longest_gap) {
          excused_until_ = services_.loop.now();
        }
      });
}

void Presence::learn(const std::vector<SeatSighting>& sightings) {
  for (const auto& [table, seat, at] : sightings) {
    Signs& signs = tables_[table];
    signs.elsewhere.at(seat) = at;
    signs.asked_at = std::max(signs.asked_at, at);
  }
}

}  // namespace tabuleiro::club
