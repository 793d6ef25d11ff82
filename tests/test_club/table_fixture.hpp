#pragma once

#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro {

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
