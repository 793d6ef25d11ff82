#pragma once

#include <gmock/gmock.h>

#include "support/code_of.hpp"
#include "support/toy_games.hpp"
#include "table/commands.hpp"
#include "table/request.hpp"

namespace tabuleiro {

/// Stands in for a keyed hash. It keeps the purpose in sight, so that a test can see what was
/// asked.
inline Seed toy_hash(const Seed& secret, std::string_view purpose) {
  Seed mixed = secret;
  for (std::size_t index = 0; index < purpose.size(); ++index) {
    mixed.at(index) ^= purpose[index];
  }
  return mixed;
}

/// Tables of the toy games with no club around them, and a clock that the test moves.
class BareTableTest : public testing::Test {
protected:
  Table open(const std::string& game, const std::vector<Occupant>& seats,
             const TableSettings& settings = {}) const {
    const TableRequest request{.game = game, .seats = seats, .settings = settings};
    return Table::replay(toy_games(), new_record(toy_games(), request, now, {"first", {1}}).value())
        .value();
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
    return act(table, table.record().seats[seat].user, move, now).value();
  }
  Result<Change> say(Table& table, Seat seat, Stance stance, OfferKind kind) const {
    const Proposal proposal{seat, kind, stance, table.history().next_number(seat)};
    return propose(table, table.record().seats[seat].user, proposal, now, next_identity);
  }

  void expect_same_after_replay(const Table& table) const {
    const Table replayed = Table::replay(toy_games(), table.record()).value();
    EXPECT_EQ(view_of(replayed, ana.id, now), view_of(table, ana.id, now));
    EXPECT_EQ(replayed.progress(), table.progress());
  }

  Time now{std::chrono::days(20'000)};
  const TableIdentity next_identity{"next", {2}};
  const User ana{1, "Ana"};
  const User bia{2, "Bia"};
  const User caio{3, "Caio"};
};

}  // namespace tabuleiro
