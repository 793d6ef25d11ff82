#include "club/tournaments/pairing.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "club/tournaments/entries.hpp"
#include "club/tournaments/matching.hpp"
#include "game/chance.hpp"
#include "support/effort.hpp"

namespace tabuleiro::club {
namespace {

using Meeting = std::pair<EntrantNumber, EntrantNumber>;

std::vector<EntrantNumber> first_entrants(int count) {
  std::vector<EntrantNumber> entrants(count);
  std::iota(entrants.begin(), entrants.end(), 0);
  return entrants;
}

/// Such as "0-2 3-1 4", with the first seat first and a bye alone.
std::string spelt(const Round& round) {
  std::string text;
  for (const Pairing& pairing : round) {
    text += (text.empty() ? "" : " ") + std::to_string(pairing.entrants[0]);
    text += pairing.is_bye() ? "" : "-" + std::to_string(pairing.entrants[1]);
  }
  return text;
}

std::vector<EntrantNumber> entrants_in(const Round& round) {
  std::vector<EntrantNumber> entrants;
  for (const Pairing& pairing : round) {
    entrants.insert(entrants.end(), pairing.entrants.begin(), pairing.entrants.end());
  }
  std::erase(entrants, no_entrant);
  std::ranges::sort(entrants);
  return entrants;
}

/// Who has met whom, and in which seats.
struct PairingHistory {
  void add(const Round& round) {
    rounds.push_back(round);
    for (const Pairing& pairing : round) {
      const auto [first, second] = pairing.entrants;
      if (pairing.is_bye()) {
        ++byes[first];
      } else {
        repeats += meetings.insert(std::minmax(first, second)).second ? 0 : 1;
        seats[first] += '1';
        seats[second] += '2';
      }
    }
  }

  int worst_imbalance() const {
    std::ptrdiff_t worst = 0;
    for (const auto& [entrant, taken] : seats) {
      worst = std::max(worst, std::abs(2 * std::ranges::count(taken, '1') - std::ssize(taken)));
    }
    return static_cast<int>(worst);
  }

  bool has_a_seat_thrice_running() const {
    return std::ranges::any_of(seats, [](const auto& entry) {
      return entry.second.find("111") != std::string::npos ||
             entry.second.find("222") != std::string::npos;
    });
  }

  std::vector<Round> rounds;
  std::set<Meeting> meetings;
  int repeats = 0;
  std::map<EntrantNumber, int> byes;
  std::map<EntrantNumber, std::string> seats;
};

Round decided_by_lot(Round round, Chance& chance) {
  using enum Verdict;
  constexpr std::array<std::array<Verdict, 2>, 3> results{{{win, loss}, {draw, draw}, {loss, win}}};
  for (Pairing& pairing : round) {
    if (!pairing.is_bye()) {
      pairing.verdicts = chance.pick(results);
    }
  }
  return round;
}

/// The most disjoint pairs among `free` that `may_pair` allows, by trying every way.
template <class MayPair>
int most_pairs(std::vector<int> free, const MayPair& may_pair) {
  if (free.empty()) {
    return 0;
  }
  const int last = free.back();
  free.pop_back();
  int most = most_pairs(free, may_pair);
  for (const int other : free) {
    if (may_pair(other, last)) {
      std::vector<int> rest = free;
      std::erase(rest, other);
      most = std::max(most, 1 + most_pairs(rest, may_pair));
    }
  }
  return most;
}

TEST(Matching, IsAsLargeAsTryingEveryWayFinds) {
  Chance chance(1);
  for (int trial = 0; trial < effort(600, 60); ++trial) {
    const int size = 2 + chance.below(10);
    Matching::Graph graph(size, std::vector<char>(size));
    for (int edges = size + chance.below(size); edges > 0; --edges) {
      const int one = chance.below(size);
      const int other = chance.below(size);
      graph[one][other] = graph[other][one] = one == other ? 0 : 1;
    }
    const Matching matching(graph);
    int paired = 0;
    for (int vertex = 0; vertex < size; ++vertex) {
      if (const int mate = matching.mate(vertex); mate != Matching::single) {
        ASSERT_TRUE(graph[vertex][mate] && matching.mate(mate) == vertex);
        ++paired;
      }
    }
    const auto is_edge = [&](int one, int other) { return graph[one][other] != 0; };
    ASSERT_EQ(paired, 2 * most_pairs(first_entrants(size), is_edge)) << "trial " << trial;
  }
}

TEST(RoundRobin, FourEntrantsFollowTheBergerTable) {
  EXPECT_EQ(spelt(pair_round_robin(4, 0)), "0-3 1-2");
  EXPECT_EQ(spelt(pair_round_robin(4, 1)), "3-2 0-1");
  EXPECT_EQ(spelt(pair_round_robin(4, 2)), "1-3 2-0");
}

TEST(RoundRobin, EveryoneMeetsOnceWithBalancedSeatsAndOneByeIfOdd) {
  for (const int entrants : {2, 3, 4, 5, 6, 7, 12, 13, 39, 40}) {
    SCOPED_TRACE(entrants);
    PairingHistory history;
    for (int round = 0; round < rounds_in_cycle(entrants); ++round) {
      history.add(pair_round_robin(entrants, round));
      ASSERT_EQ(entrants_in(history.rounds.back()), first_entrants(entrants));
    }
    EXPECT_EQ(history.meetings.size(), entrants * (entrants - 1) / 2);
    EXPECT_EQ(history.repeats, 0);
    EXPECT_EQ(history.byes.size(), entrants % 2 * entrants);
    EXPECT_LE(history.worst_imbalance(), 1);
    EXPECT_FALSE(history.has_a_seat_thrice_running());
  }
}

TEST(RoundRobin, TheSecondCycleSwapsTheSeats) {
  EXPECT_EQ(spelt(pair_round_robin(3, 0)), "1-2 0");
  EXPECT_EQ(spelt(pair_round_robin(3, 3)), "2-1 0");
}

TEST(Swiss, TheTopHalfMeetsTheBottomHalfAndTheLastRests) {
  EXPECT_EQ(spelt(pair_swiss(first_entrants(7), {}).pairings), "0-3 4-1 2-5 6");
}

TEST(Swiss, WinnersMeetWinnersInTheOtherSeat) {
  using enum Verdict;
  const Round first{{{0, 2}, {win, loss}}, {{3, 1}, {loss, win}}};
  EXPECT_EQ(spelt(pair_swiss(first_entrants(4), {first}).pairings), "1-0 2-3");
}

TEST(Swiss, ThoseWhoLeftAreNotPairedAndALatecomerIs) {
  using enum Verdict;
  const Round first{{{0, 2}, {win, loss}}, {{3, 1}, {loss, win}}};
  EXPECT_EQ(spelt(pair_swiss({0, 2, 3, 4}, {first}).pairings), "4-0 2-3");
}

TEST(Swiss, RepeatsOnlyAsManyMeetingsAsCannotBeAvoided) {
  Chance chance(2);
  int forced_repeats = 0;
  for (int trial = 0; trial < effort(200, 12); ++trial) {
    PairingHistory history;
    const int entrants = 2 + chance.below(7);
    for (int round = 0; round < entrants; ++round) {
      std::vector<EntrantNumber> present = first_entrants(entrants);
      if (chance.below(4) == 0) {
        std::erase(present, chance.below(entrants));
      }
      const auto are_new = [&](int one, int other) {
        return !history.meetings.contains({one, other});
      };
      const int unavoidable = static_cast<int>(present.size()) / 2 - most_pairs(present, are_new);
      forced_repeats += unavoidable;
      const int before = history.repeats;
      history.add(decided_by_lot(pair_swiss(present, history.rounds).pairings, chance));
      ASSERT_EQ(entrants_in(history.rounds.back()), present);
      ASSERT_EQ(history.repeats - before, unavoidable) << "trial " << trial;
    }
  }
  EXPECT_GT(forced_repeats, 0);
}

TEST(Swiss, ALargeFieldHasNoRepeatNoSecondByeAndBalancedSeats) {
  Chance chance(3);
  for (const int entrants : {effort(200, 40), effort(199, 33)}) {
    PairingHistory history;
    for (int round = 0; round < effort(15, 8); ++round) {
      history.add(
          decided_by_lot(pair_swiss(first_entrants(entrants), history.rounds).pairings, chance));
      ASSERT_EQ(entrants_in(history.rounds.back()), first_entrants(entrants));
      ASSERT_LE(history.worst_imbalance(), 2);
    }
    EXPECT_EQ(history.repeats, 0);
    EXPECT_THAT(history.byes, testing::Each(testing::Pair(testing::_, 1)));
    EXPECT_FALSE(history.has_a_seat_thrice_running());
  }
}

/// Plays a Swiss out with results by lot. `before_round` may change the field or the spare rounds.
PairingHistory swiss_played_out(
    int entrants, int rounds, Chance& chance,
    const std::function<void(int, std::vector<EntrantNumber>&, SpareRounds&)>& before_round = {}) {
  PairingHistory history;
  std::vector<EntrantNumber> present = first_entrants(entrants);
  SpareRounds spare;
  for (int round = 0; round < rounds; ++round) {
    if (before_round) {
      before_round(round, present, spare);
    }
    SwissRound next = pair_swiss(present, history.rounds, rounds - round, spare);
    EXPECT_EQ(entrants_in(next.pairings), present);
    history.add(decided_by_lot(next.pairings, chance));
    spare = std::move(next.spare_rounds);
  }
  return history;
}

bool is_clean(const PairingHistory& history) {
  return history.repeats == 0 &&
         std::ranges::all_of(history.byes, [](const auto& byes) { return byes.second == 1; });
}

int most_swiss_rounds(int entrants) {
  return std::min(rounds_in_cycle(entrants), tournament_limits::swiss_rounds);
}

TEST(Swiss, SmallFieldsNeverRepeatAMeetingOrAByeInAnyNumberOfRounds) {
  Chance chance(4);
  for (int entrants = 2; entrants <= 10; ++entrants) {
    for (int rounds = 1; rounds <= most_swiss_rounds(entrants); ++rounds) {
      for (int trial = 0; trial < effort(20, 2); ++trial) {
        ASSERT_TRUE(is_clean(swiss_played_out(entrants, rounds, chance)))
            << entrants << " entrants, " << rounds << " rounds";
      }
    }
  }
}

TEST(Swiss, LargerFieldsNeverRepeatAMeetingOrAByeUpToAFullRoundRobin) {
  Chance chance(5);
  for (int entrants = 11; entrants <= effort(42, 14); ++entrants) {
    for (const int rounds : {most_swiss_rounds(entrants) - 1, most_swiss_rounds(entrants)}) {
      ASSERT_TRUE(is_clean(swiss_played_out(entrants, rounds, chance)))
          << entrants << " entrants, " << rounds << " rounds";
    }
  }
  for (const int entrants : {effort(255, 43), effort(tournament_limits::swiss_entrants, 44)}) {
    EXPECT_TRUE(is_clean(swiss_played_out(entrants, most_swiss_rounds(entrants), chance)));
  }
}

TEST(Swiss, LooksAheadForALatecomerAndWhereNoSpareRoundsWereStored) {
  Chance chance(6);
  for (int trial = 0; trial < effort(100, 10); ++trial) {
    const int entrants = 5 + chance.below(6);
    const int when = 1 + chance.below(2);
    const auto come_late = [&](int round, std::vector<EntrantNumber>& present, SpareRounds&) {
      if (round == when) {
        present.push_back(entrants);
      }
    };
    const auto forget = [](int, std::vector<EntrantNumber>&, SpareRounds& spare) { spare = {}; };
    const int rounds = most_swiss_rounds(entrants);
    ASSERT_TRUE(is_clean(swiss_played_out(entrants, rounds, chance, come_late))) << trial;
    ASSERT_TRUE(is_clean(swiss_played_out(entrants, rounds, chance, forget))) << trial;
  }
}

TEST(Swiss, AmongSixOnlyADeadEndKeepsThePreferredRoundFromBeingPlayed) {
  Chance chance(7);
  int dead_ends = 0;
  for (int trial = 0; trial < effort(200, 40); ++trial) {
    const std::vector<EntrantNumber> field = first_entrants(6);
    PairingHistory history;
    for (int round = 0; round < 2; ++round) {
      history.add(decided_by_lot(pair_swiss(field, history.rounds).pairings, chance));
    }
    const Round careful = pair_swiss(field, history.rounds, 2).pairings;
    history.add(pair_swiss(field, history.rounds).pairings);
    const auto are_new = [&](int one, int other) {
      return !history.meetings.contains({one, other});
    };
    const bool is_dead_end = most_pairs(field, are_new) < 3;
    ASSERT_EQ(careful != history.rounds.back(), is_dead_end) << trial;
    dead_ends += is_dead_end ? 1 : 0;
  }
  EXPECT_GT(dead_ends, 0);
}

}  // namespace
}  // namespace tabuleiro::club
