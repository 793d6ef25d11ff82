#pragma once

#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/memory_bus.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro {

/// Two nodes of one club. A node's loop runs only while the test waits for that node.
class TwoNodesTest : public testing::Test {
protected:
  std::string duel(const std::string& game, const TableSettings& settings = {}) {
    const std::vector seats{Occupant::person(ana), Occupant::person(bia)};
    return north.create(ana.id, {.game = game, .seats = seats, .settings = settings}).id;
  }

  TestClub start_node() { return TestClub(folder.path(), toy_games(), hub.connect()); }

  /// Runs what waits on the node's loop, and what that asks of the store, several steps deep.
  static void settle(TestClub& node) {
    constexpr int steps = 4;
    club::Services& services = node.club.services;
    for (int step = 0; step < steps; ++step) {
      for (club::StoreThread* thread : {&services.writer, &services.reader}) {
        ASSERT_TRUE(node.loop.await<bool>([&](const auto& reply) {
          thread->run<bool>([](club::Store&) { return true; }, reply);
        }));
      }
    }
  }

  /// Lets both nodes send their hints and act on those that they get.
  void exchange_hints() {
    settle(north);
    settle(south);
    settle(north);
  }

  /// Moves both clocks on, and lets each node do what a server does every second.
  void pass_a_second() {
    for (TestClub* node : {&north, &south}) {
      node->loop.time += std::chrono::seconds(1);
    }
    for (TestClub* node : {&north, &south}) {
      node->sweep();
      node->tick();
    }
    exchange_hints();
  }

  TemporaryFolder folder;
  MemoryHub hub;
  TestClub north = start_node();
  TestClub south = start_node();
  const User ana = north.guest("Ana").user;
  const User bia = south.guest("Bia").user;
};

}  // namespace tabuleiro
