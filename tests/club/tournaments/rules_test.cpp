#include <gmock/gmock.h>

#include "club/tournaments/entries.hpp"
#include "club/tournaments/progress.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using enum TournamentFormat;

/// Entrant N is the user N + 1.
User entrant_user(EntrantNumber number) {
  return {number + 1, "Entrant"};
}

Tournament tournament_of(int entrants, TournamentTerms terms) {
  terms.game = "race";
  terms.pause = 0s;
  Tournament tournament = new_tournament(toy_games(), std::move(terms), 999, {}).value();
  for (EntrantNumber number = 0; number < entrants; ++number) {
    EXPECT_TRUE(admit(tournament, entrant_user(number)));
  }
  return tournament;
}

void take_next_step(Tournament& tournament) {
  if (advance_tournament(tournament, {})) {
    pair_next_round(tournament);
  }
}

Tournament started(int entrants, TournamentTerms terms) {
  Tournament tournament = tournament_of(entrants, std::move(terms));
  EXPECT_TRUE(start_tournament(tournament));
  take_next_step(tournament);
  return tournament;
}

/// Ends the round's games, as draws unless `absentee` is in them, and takes the next step.
void play_round(Tournament& tournament, EntrantNumber absentee = no_entrant) {
  for (Pairing& game : tournament.rounds.back()) {
    if (game.is_pending()) {
      game.table = "table";
      game.verdicts.fill(game.includes(absentee) ? Verdict::forfeit_win : Verdict::draw);
      if (game.includes(absentee)) {
        game.verdicts[game.entrants[0] == absentee ? 0 : 1] = Verdict::forfeit_loss;
      }
    }
  }
  take_next_step(tournament);
}

std::string refusal_of_terms(const TournamentTerms& terms) {
  const auto tournament = new_tournament(toy_games(), terms, 1, {});
  return tournament ? "" : tournament.error().message;
}

TEST(TournamentRules, BadTermsAreRefusedWithTheirCause) {
  using testing::HasSubstr;
  EXPECT_THAT(refusal_of_terms({.game = "relay"}), HasSubstr("a game for two"));
  EXPECT_THAT(refusal_of_terms({.game = "chess"}), HasSubstr("chess"));
  EXPECT_THAT(refusal_of_terms({.name = std::string(41, 'a'), .game = "race"}), HasSubstr("40"));
  EXPECT_THAT(refusal_of_terms({.game = "race", .options = {{"size", "9"}}}), HasSubstr("size"));
  EXPECT_THAT(refusal_of_terms({.game = "race", .clock = {.turn = -1s}}), HasSubstr("turn"));
  EXPECT_EQ(refusal_of_terms({.game = "race", .rounds = 21}), "\"rounds\" is from 0 to 20, not 21");
  EXPECT_THAT(refusal_of_terms({.game = "race", .cycles = 2}), HasSubstr("round robin"));
  EXPECT_THAT(refusal_of_terms({.game = "race", .no_show = 0s}), HasSubstr("no_show"));
  EXPECT_THAT(refusal_of_terms({.game = "race", .pause = -1s}), HasSubstr("pause"));
}

TEST(TournamentRules, TheRoundsFitTheField) {
  EXPECT_EQ(started(2, {.format = swiss}).planned_rounds, 1);
  EXPECT_EQ(started(8, {.format = swiss}).planned_rounds, 4);
  EXPECT_EQ(started(9, {.format = swiss}).planned_rounds, 5);
  EXPECT_EQ(started(4, {.format = swiss, .rounds = 9}).planned_rounds, 3);
  EXPECT_EQ(started(5, {.format = round_robin, .cycles = 2}).planned_rounds, 10);
  Tournament lonely = tournament_of(1, {});
  EXPECT_EQ(code_of(start_tournament(lonely)), "too_few_entrants");
}

TEST(TournamentRules, JoiningAndStartingTwiceChangeNothing) {
  Tournament tournament = started(3, {});
  const Tournament before = tournament;
  EXPECT_TRUE(admit(tournament, entrant_user(1)));
  EXPECT_TRUE(start_tournament(tournament));
  take_next_step(tournament);
  EXPECT_EQ(tournament, before);
}

TEST(TournamentRules, EveryCountHasALimit) {
  Tournament full = tournament_of(tournament_limits::round_robin_entrants, {.format = round_robin});
  EXPECT_EQ(code_of(admit(full, entrant_user(500))), "tournament_full");

  Tournament bots = tournament_of(0, {});
  EXPECT_EQ(code_of(admit_bot(bots, 11)), "bad_request");
  while (admit_bot(bots, 0)) {
  }
  EXPECT_EQ(bots.entrants.size(), tournament_limits::built_in_bots);

  Tournament churned = tournament_of(0, {});
  churned.entrants.resize(tournament_limits::entries, {Occupant::bot(0), EntrantStatus::removed});
  EXPECT_EQ(code_of(admit(churned, entrant_user(0))), "ok");
  EXPECT_EQ(churned.entrants.size(), tournament_limits::entries);

  churned.planned_rounds = 2;
  Round& played = churned.rounds.emplace_back();
  for (EntrantNumber number = 0; number < tournament_limits::entries; number += 2) {
    played.push_back({{number, number + 1}});
  }
  EXPECT_EQ(code_of(admit(churned, entrant_user(1))), "tournament_full");
}

TEST(TournamentRules, ASwissTakesALatecomerAndARoundRobinOnlyThoseItStartedWith) {
  Tournament open = started(4, {.format = swiss});
  EXPECT_TRUE(admit(open, entrant_user(4)));
  play_round(open);
  EXPECT_EQ(open.rounds.back().size(), 3);

  Tournament closed = tournament_of(4, {.format = round_robin});
  EXPECT_TRUE(withdraw(closed, entrant_user(0).id));
  EXPECT_TRUE(start_tournament(closed));
  take_next_step(closed);
  EXPECT_EQ(code_of(admit(closed, entrant_user(0))), "entries_closed");
  EXPECT_EQ(code_of(admit(closed, entrant_user(4))), "entries_closed");
  EXPECT_TRUE(withdraw(closed, entrant_user(1).id));
  EXPECT_EQ(code_of(admit(closed, entrant_user(1))), "ok");
  EXPECT_EQ(closed.rounds.front(), (Round{{{2, 3}}, Pairing::bye(1)}));
}

TEST(TournamentRules, WhoeverLeavesARoundRobinForfeitsTheRest) {
  Tournament tournament = started(4, {.format = round_robin});
  EXPECT_TRUE(withdraw(tournament, entrant_user(0).id));
  EXPECT_NE(tournament.game_of(0), nullptr);
  play_round(tournament);
  const Pairing forfeit{{0, 1}, {Verdict::forfeit_loss, Verdict::forfeit_win}};
  EXPECT_THAT(tournament.rounds.back(), testing::Contains(forfeit));
}

TEST(TournamentRules, TwoNoShowsRunningStopThePairingUntilTheEntrantComesBack) {
  Tournament tournament = started(8, {.format = swiss, .rounds = 7});
  play_round(tournament, 0);
  play_round(tournament);
  play_round(tournament, 0);
  EXPECT_TRUE(tournament.entrants[0].is_active());
  play_round(tournament, 0);
  EXPECT_EQ(tournament.entrants[0].status, EntrantStatus::absent);
  EXPECT_EQ(tournament.game_of(0), nullptr);

  EXPECT_TRUE(admit(tournament, entrant_user(0)));
  play_round(tournament);
  EXPECT_NE(tournament.game_of(0), nullptr);
}

TEST(TournamentRules, ASwissEndsWhenOneEntrantIsLeftAndTheRemovedCannotComeBack) {
  Tournament tournament = started(3, {.format = swiss});
  EXPECT_TRUE(expel(tournament, 0));
  EXPECT_EQ(code_of(admit(tournament, entrant_user(0))), "removed_by_host");
  EXPECT_EQ(code_of(expel(tournament, 3)), "not_found");
  EXPECT_TRUE(withdraw(tournament, entrant_user(2).id));
  take_next_step(tournament);
  EXPECT_EQ(tournament.status, TournamentStatus::finished);
  EXPECT_EQ(tournament.planned_rounds, 1);
}

TEST(TournamentRules, CuttingShortCancelsOrLetsTheRoundFinish) {
  Tournament open = tournament_of(2, {});
  cut_short(open);
  EXPECT_EQ(open.status, TournamentStatus::cancelled);
  EXPECT_EQ(code_of(start_tournament(open)), "entries_closed");
  EXPECT_EQ(code_of(admit_bot(open, 1)), "entries_closed");

  Tournament running = started(4, {});
  cut_short(running);
  EXPECT_EQ(code_of(admit(running, entrant_user(4))), "entries_closed");
  EXPECT_EQ(code_of(admit_bot(running, 1)), "entries_closed");
  take_next_step(running);
  EXPECT_EQ(running.status, TournamentStatus::running);
  play_round(running);
  EXPECT_EQ(running.status, TournamentStatus::finished);
  EXPECT_EQ(running.rounds.size(), 1);
}

}  // namespace
}  // namespace tabuleiro::club
