#include "club/tournaments/standings.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace tabuleiro::club {
namespace {

Pairing beat(EntrantNumber winner, EntrantNumber loser) {
  return {{winner, loser}, {Verdict::win, Verdict::loss}};
}

Pairing drew(EntrantNumber one, EntrantNumber other) {
  return {{one, other}, {Verdict::draw, Verdict::draw}};
}

/// "place entrant: points, the format's first tie-break, Sonneborn-Berger, wins"
std::vector<std::string> standing_lines(TournamentFormat format, int entrants,
                                        const std::vector<Round>& rounds,
                                        TieBreakRule rule = TieBreakRule::fide_2026) {
  std::vector<std::string> lines;
  for (const Standing& line : standings_of(format, entrants, rounds, rule)) {
    lines.push_back(fmt::format(
        "{} {}: {} {} {} {}", line.place, static_cast<char>('A' + line.entrant), line.points,
        format == TournamentFormat::swiss ? line.buchholz : line.head_to_head,
        line.sonneborn_berger, line.wins));
  }
  return lines;
}

enum Letter { a, b, c, d, e };

// The first two are the worked examples of docs/players/tournaments.md.

TEST(Standings, ASwissBreaksTiesByBuchholz) {
  const std::vector<Round> rounds{{beat(a, c), drew(d, b), Pairing::bye(e)},
                                  {beat(e, a), beat(b, c), Pairing::bye(d)},
                                  {drew(d, e), beat(a, b), Pairing::bye(c)}};
  EXPECT_THAT(standing_lines(TournamentFormat::swiss, 5, rounds),
              testing::ElementsAre("1 E: 2.5 5.5 4.5 1", "2 D: 2 5.5 3.5 0", "3 A: 2 5 2.5 2",
                                   "4 B: 1.5 5 2 1", "5 C: 1 4.5 1 0"));
  EXPECT_THAT(standing_lines(TournamentFormat::swiss, 5, rounds, TieBreakRule::opponents_only),
              testing::ElementsAre("1 E: 2.5 4 3 1", "2 A: 2 5 2.5 2", "3 D: 2 4 2 0",
                                   "4 B: 1.5 5 2 1", "5 C: 1 3.5 0 0"));
}

TEST(Standings, ARoundRobinBreaksTiesByTheGamesBetweenTheTied) {
  const std::vector<Round> rounds{
      {beat(a, d), beat(c, b)}, {beat(d, c), beat(b, a)}, {beat(b, d), beat(a, c)}};
  EXPECT_THAT(standing_lines(TournamentFormat::round_robin, 4, rounds),
              testing::ElementsAre("1 B: 2 1 3 2", "2 A: 2 0 2 2", "3 D: 1 1 1 1", "4 C: 1 0 2 1"));
}

TEST(Standings, InASwissSonnebornBergerSeparatesThoseLevelOnBuchholz) {
  const std::vector<Round> rounds{
      {beat(a, d), drew(b, c)}, {drew(d, c), beat(a, b)}, {beat(b, d), drew(c, a)}};
  EXPECT_THAT(standing_lines(TournamentFormat::swiss, 4, rounds),
              testing::ElementsAre("1 A: 2.5 3.5 2.75 2", "2 C: 1.5 4.5 2.25 0",
                                   "3 B: 1.5 4.5 1.25 1", "4 D: 0.5 5.5 0.75 0"));
}

TEST(Standings, SonnebornBergerSeparatesThoseWhoDrewWithEachOther) {
  const std::vector<Round> rounds{
      {beat(a, d), drew(b, c)}, {drew(d, c), beat(a, b)}, {beat(b, d), drew(c, a)}};
  EXPECT_THAT(standing_lines(TournamentFormat::round_robin, 4, rounds),
              testing::ElementsAre("1 A: 2.5 0 2.75 2", "2 C: 1.5 0.5 2.25 0",
                                   "3 B: 1.5 0.5 1.25 1", "4 D: 0.5 0 0.75 0"));
}

TEST(Standings, ThoseWhomNothingSeparatesShareAPlaceAndARoundRobinByeScoresNothing) {
  const std::vector<Round> rounds{
      {beat(b, c), Pairing::bye(a)}, {beat(a, b), Pairing::bye(c)}, {beat(c, a), Pairing::bye(b)}};
  EXPECT_THAT(standing_lines(TournamentFormat::round_robin, 3, rounds),
              testing::ElementsAre("1 A: 1 1 1 1", "1 B: 1 1 1 1", "1 C: 1 1 1 1"));
}

TEST(Standings, ForfeitsAndMissedRoundsAreGamesAgainstADummy) {
  using enum Verdict;
  // D leaves after one round, and is worth two draws to B. E comes late, and is worth no more.
  const std::vector<Round> rounds{{beat(a, c), beat(b, d)},
                                  {{{a, b}, {forfeit_win, forfeit_loss}}, beat(e, c)},
                                  {beat(a, e), drew(b, c)}};
  // A: 0.5 + min(3, 1.5) + 1.  B: 1 + min(1.5, 3) + 0.5.  E: min(1, 1.5) + 0.5 + 3.
  EXPECT_THAT(standing_lines(TournamentFormat::swiss, 5, rounds),
              testing::ElementsAre("1 A: 3 3 3 3", "2 B: 1.5 3 1.25 1", "3 E: 1 4.5 0.5 1",
                                   "4 C: 0.5 5.5 0.75 0", "5 D: 0 1.5 0 0"));
}

TEST(Standings, UnderTheOlderRuleForfeitsCountAndAGameInProgressDoesNot) {
  using enum Verdict;
  const std::vector<Round> rounds{
      {{{a, b}, {forfeit_win, forfeit_loss}}, {{c, d}, {forfeit_loss, forfeit_loss}}}, {{{c, a}}}};
  EXPECT_THAT(standing_lines(TournamentFormat::swiss, 4, rounds, TieBreakRule::opponents_only),
              testing::ElementsAre("1 A: 1 0 0 1", "2 B: 0 1 0 0", "3 C: 0 0 0 0", "3 D: 0 0 0 0"));
  const std::vector<Standing> lines =
      standings_of(TournamentFormat::swiss, 4, rounds, TieBreakRule::opponents_only);
  EXPECT_THAT(lines[0].results, testing::ElementsAre(forfeit_win, pending));
  EXPECT_THAT(lines[1].results, testing::ElementsAre(forfeit_loss, std::nullopt));
}

}  // namespace
}  // namespace tabuleiro::club
