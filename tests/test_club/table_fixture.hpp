#pragma once

#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro {

/// Tables of the toy games with no club around them, and a clock that the test moves.
class BareTableTest : public testing::Test {
protected:
  Table open(const std::string& game, const std::vector<Occupant>& seats,
             const TableSettings& settings = {}) const {
    const TableRequest request{.game = game, .seats = seats, .settings = settings};
    return Table::replay(toy_games(), new_record(toy_games(), request, now).value()).value();
  }
  Table duel(const std::string& game, const TableSettings& settings = {}) const {
    return open(game, {Occupant::person(ana), Occupant::person(bia)}, settings);
  }
  Table trio(const TableSettings& settings = {}) const {
    return open("relay", {Occupant::person(ana), Occupant::person(bia), Occupant::person(caio)},
                settings);
  }

  Change play(Table& table, Seat seat, const std::string& action) const {
    const Move move{seat, table.history().next_number(seat), action};
    return table.act(table.record().seats[seat].user, move, now).value();
  }
  Result<Change> say(Table& table, Seat seat, Stance stance, OfferKind kind) const {
    const Proposal proposal{seat, kind, stance, table.history().next_number(seat)};
    return table.propose(table.record().seats[seat].user, proposal, now);
  }

  void expect_same_after_replay(const Table& table) const {
    const Table replayed = Table::replay(toy_games(), table.record()).value();
    EXPECT_EQ(replayed.seen_by(ana.id, now), table.seen_by(ana.id, now));
    EXPECT_EQ(replayed.progress(), table.progress());
  }

  Time now{std::chrono::days(20'000)};
  const User ana{1, "Ana"};
  const User bia{2, "Bia"};
  const User caio{3, "Caio"};
};

/// A club with two guests, which a test may stop and start again.
class RunningClubTest : public testing::Test {
protected:
  std::string duel(const std::string& game, const TableSettings& settings = {}) {
    const std::vector seats{Occupant::person(ana), Occupant::person(bia)};
    return server->create(ana.id, {.game = game, .seats = seats, .settings = settings}).id;
  }

  /// A race in which both have moved, and Ana is to move again.
  std::string begun(const TableSettings& settings) {
    std::string id = duel("race", settings);
    EXPECT_TRUE(server->act(id, ana.id, {0, 0, "1"}) && server->act(id, bia.id, {1, 0, "1"}));
    return id;
  }

  /// Stops the server, and starts another after `outage`.
  void restart_after(Millis outage) {
    const Time later = server->loop.time + outage;
    server.emplace(folder.path());
    server->loop.time = later;
  }

  /// Notes the kind of each event from now on, until the next restart.
  void listen() {
    server->club.tables.listen(
        [this](const club::TableEvent& event) { events.push_back(event.kind); });
  }
  void await_event(club::TableEvent::Kind kind) {
    server->loop.run_until([&] { return std::ranges::count(events, kind) > 0; });
  }

  TemporaryFolder folder;
  std::optional<TestClub> server{std::in_place, folder.path()};
  const User ana = server->guest("Ana").user;
  const User bia = server->guest("Bia").user;
  std::vector<club::TableEvent::Kind> events;
};

}  // namespace tabuleiro
