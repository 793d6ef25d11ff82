#include "club/ratings/glicko.hpp"
#include "race_fixture.hpp"

namespace tabuleiro::club {
namespace {

constexpr Tally one_win{.wins = 1};

TEST_F(RaceTest, EverydayWorkDoesNotWaitForTheEndOfAnotherGame) {
  const User maria = player("maria");
  const User rui = player("rui");
  const std::string ending = nearly_won(maria, player("joao"), true);
  const std::string other = nearly_won(rui, player("eva"), true);
  start_a_clock();
  const auto everyday_work = [&] {
    EXPECT_TRUE(win(south, other, rui.id));
    const Credential caio = south.guest("Caio");
    const std::vector<Occupant> seats{Occupant::person(ana), {}};
    const std::string id =
        south.create(ana.id, {.game = "race", .seats = seats, .settings = with_a_clock}).id;
    EXPECT_TRUE(south.join(id, caio.user) && south.act(id, ana.id, {0, 0, "1"}));
    EXPECT_TRUE(say(south, id, ana));
    const Seek waiting = seek(south, ana);
    EXPECT_NE(seek(south, bia).table, "");
    EXPECT_TRUE(ask<Seek>(south, south.club.seeks, &Seeks::wait, waiting.id, ana.id));
    direct(south, &Tournaments::start, host_tournament(south, ana, {ana, bia}), ana.id);
    EXPECT_TRUE(sign_up(south, "caio", caio.token));
    // A sign of life, and news of who is present: also at the table that is ending.
    EXPECT_TRUE(south.look(ending, maria.id));
    south.loop.time += Presence::exchange_interval;
    south.club.tables.sweep();
    south.club.tick();
    EXPECT_TRUE(south.guest("After those").user.id != nobody);
  };
  EXPECT_EQ(overlap([&] { EXPECT_TRUE(win(north, ending, maria.id)); }, everyday_work), "");
  EXPECT_NE(text("SELECT count(*) FROM seats WHERE seen_at IS NOT NULL"), "0");
}

TEST_F(RaceTest, TwoGamesOfOnePlayerAreRatedOneAfterTheOther) {
  const User maria = player("maria");
  const std::string first = nearly_won(maria, player("joao"), true);
  const std::string second = nearly_won(maria, player("rui"), true);
  race([&] { EXPECT_TRUE(win(north, first, maria.id)); },
       [&] { EXPECT_TRUE(win(south, second, maria.id)); });
  EXPECT_EQ(tally_of("maria"), (Tally{.wins = 2}));
  const std::array a_win{Encounter{Rating{}, 1}};
  EXPECT_EQ(database->query("SELECT rating FROM ratings WHERE user_id = ?", maria.id).one<double>(),
            after_games(after_games(Rating{}, a_win), a_win).value);
}

TEST_F(RaceTest, TwoLinesOfChatGetANumberEach) {
  const std::string id = duel("race");
  race([&] { EXPECT_EQ(say(north, id, ana).value().number, 1); },
       [&] { EXPECT_EQ(say(south, id, bia).value().number, 2); });
}

TEST_F(RaceTest, AChallengeAcceptedOnTwoNodesMakesOneTable) {
  const User maria = player("maria");
  const User rui = player("rui");
  const std::string id = ask<Challenge>(north, north.club.challenges, &Challenges::send, maria.id,
                                        "rui", ChallengeTerms{"race"})
                             .value()
                             .id;
  const auto accept = [&](TestClub& node) {
    EXPECT_TRUE(ask<Challenge>(node, node.club.challenges, &Challenges::answer, id, rui.id,
                               ChallengeStatus::accepted));
  };
  race([&] { accept(north); }, [&] { accept(south); });
  EXPECT_EQ(text("SELECT count(*) FROM tables"), "1");
}

TEST_F(RaceTest, TwoSeeksAtOnceFindEachOther) {
  race([&] { EXPECT_EQ(seek(north, ana).table, ""); },
       [&] { EXPECT_NE(seek(south, bia).table, ""); });
}

TEST_F(RaceTest, AWaitingSeekIsPairedOnce) {
  start_a_clock();
  seek(north, north.guest("Caio").user);
  race([&] { EXPECT_NE(seek(north, ana).table, ""); },
       [&] { EXPECT_EQ(seek(south, bia).table, ""); });
}

TEST_F(RaceTest, ASeekThatIsBeingPairedIsNotCancelled) {
  const Seek waiting = seek(south, bia);
  race([&] { seek(north, ana); },
       [&] {
         EXPECT_NE(ask<Seek>(south, south.club.seeks, &Seeks::cancel, waiting.id, bia.id)->table,
                   "");
       });
}

TEST_F(RaceTest, TwoWhoJoinATournamentGetAnEntryEach) {
  const std::string id = host_tournament(north, ana, {});
  race([&] { direct(north, &Tournaments::join, id, ana); },
       [&] { direct(south, &Tournaments::join, id, bia); });
  EXPECT_EQ(text("SELECT string_agg(name, ' ' ORDER BY number) FROM entrants"), "Ana Bia");
}

TEST_F(RaceTest, ARoundIsPairedOnce) {
  start_a_clock();
  const std::string id = host_tournament(north, ana, {ana, bia});
  race([&] { direct(north, &Tournaments::start, id, ana.id); },
       [&] { direct(south, &Tournaments::start, id, ana.id); });
  EXPECT_EQ(text("SELECT count(*) FROM tables WHERE tournament IS NOT NULL"), "1");
}

TEST_F(RaceTest, AnEntrantWhoIsRemovedAsTheyWinKeepsTheWin) {
  const std::string id = host_tournament(north, ana, {ana, bia});
  const Tournament started = direct(north, &Tournaments::start, id, ana.id);
  const Pairing& game = started.rounds.at(0).at(0);
  const auto user_in = [&](Seat seat) { return started.entrants[game.entrants[seat]].who.user; };
  nearly_won(game.table, user_in(0), user_in(1));
  race([&] { EXPECT_TRUE(win(north, game.table, user_in(0))); },
       [&] {
         const Tournament ruled = direct(south, &Tournaments::remove, id, ana.id, game.entrants[0]);
         EXPECT_EQ(ruled.rounds[0][0].verdicts[0], Verdict::win);
       });
}

TEST_F(RaceTest, AGameThatEndsAsItsGuestSignsUpCountsOnce) {
  const Credential early = north.guest("Early");
  const Credential late = north.guest("Late");
  const std::string first = nearly_won(early.user, bia);
  const std::string second = nearly_won(late.user, bia);
  race([&] { EXPECT_TRUE(sign_up(north, "early", early.token)); },
       [&] { EXPECT_TRUE(win(south, first, early.user.id)); });
  race([&] { EXPECT_TRUE(win(north, second, late.user.id)); },
       [&] { EXPECT_TRUE(sign_up(south, "late", late.token)); });
  EXPECT_EQ(tally_of("early"), one_win);
  EXPECT_EQ(tally_of("late"), one_win);
}

TEST_F(RaceTest, AGameThatEndsAsItsGuestLogsInCountsForThePlayer) {
  ASSERT_TRUE(sign_up(north, "maria"));
  const Credential guest = north.guest("Maria");
  const std::string id = nearly_won(bia, guest.user);
  race([&] { log_in(north, "maria", guest.token); }, [&] { EXPECT_TRUE(win(south, id, bia.id)); });
  EXPECT_EQ(tally_of("maria"), (Tally{.losses = 1}));
}

TEST_F(RaceTest, AGameThatEndsAsItsLoserIsErasedCountsOnce) {
  const User maria = player("maria");
  const auto remove = [](TestClub& node, const std::string& nickname) {
    EXPECT_TRUE(ask<void>(node, node.club.roster, &Roster::remove, nickname));
  };
  const std::string first = nearly_won(maria, player("joao"), true);
  const std::string second = nearly_won(maria, player("rui"), true);
  race([&] { EXPECT_TRUE(win(north, first, maria.id)); }, [&] { remove(south, "joao"); });
  race([&] { remove(north, "rui"); }, [&] { EXPECT_FALSE(win(south, second, maria.id)); });
  EXPECT_EQ(tally_of("maria"), (Tally{.wins = 2}));
  EXPECT_EQ(text("SELECT string_agg(ending, ' ' ORDER BY key) FROM tables"), "rules walkover");
}

TEST_F(RaceTest, ANicknameGoesToOneOfTwo) {
  race([&] { EXPECT_TRUE(sign_up(north, "maria")); },
       [&] { EXPECT_EQ(code_of(sign_up(south, "Maria")), "nickname_taken"); });
}

TEST_F(RaceTest, TheWatchForOutagesDoesNotEndAsAClockStarts) {
  const std::string last = nearly_won(duel("race", with_a_clock), ana.id, bia.id);
  ASSERT_TRUE(win(north, last, ana.id));
  race([&] { duel("race", with_a_clock); },
       [&] {
         south.club.tick();
         south.guest("After the sign of life");
         settle(south);
       });
  EXPECT_EQ(text("SELECT seen_at IS NOT NULL FROM uptime"), "t");
}

TEST_F(RaceTest, OnlyARevocationMakesAPeerDoubtItsTokens) {
  hub.drops_messages = true;
  const Credential leaver = north.guest("Caio");
  const User maria = player("maria");
  const auto after_a_sweep = [&] {
    south.sweep();
    settle(south);
    return south.club.services.tokens.revocations();
  };
  const TokenWatch::Revocations before = after_a_sweep();
  EXPECT_TRUE(win(north, nearly_won(maria, north.guest("Rui").user), maria.id));
  EXPECT_EQ(after_a_sweep(), before);
  EXPECT_TRUE(ask<void>(north, north_logins, &Logins::log_out, Visitor{leaver.token}));
  EXPECT_EQ(after_a_sweep(), before + 1);
  EXPECT_TRUE(ask<void>(north, north.club.roster, &Roster::remove, "maria"));
  EXPECT_EQ(after_a_sweep(), before + 2);
}

TEST_F(RaceTest, PostgresTellsADeadlockFromOtherFailures) {
  try {
    database->script("DO 'BEGIN RAISE deadlock_detected; END'");
    ADD_FAILURE();
  } catch (const StoreError& error) {
    EXPECT_EQ(error.cause(), StoreError::Cause::deadlock);
  }
}

}  // namespace
}  // namespace tabuleiro::club
