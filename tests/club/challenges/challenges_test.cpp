#include <fmt/format.h>

#include "club/ratings/profiles.hpp"
#include "test_club/test_store.hpp"
#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using enum ChallengeStatus;

class ChallengesTest : public TwoNodesTest {
protected:
  template <class T, class Part, class Member, class... Arguments>
  static Result<T> ask(TestClub& node, Part& part, Member member, const Arguments&... arguments) {
    return node.loop.await<T>(
        [&](const Reply<T>& reply) { std::invoke(member, part, arguments..., reply); });
  }

  User player(const std::string& nickname) {
    return ask<Player>(north, north.club.roster, &Roster::add, nickname, "Nome").value().user();
  }
  User bot_of(const User& owner, const std::string& nickname) {
    User bot = player(nickname);
    database->execute("UPDATE players SET owner_id = ? WHERE user_id = ?", owner.id, bot.id);
    return bot;
  }

  Result<Challenge> send(const User& from, const User& to, const ChallengeTerms& terms = {"race"}) {
    return ask<Challenge>(north, north.club.challenges, &Challenges::send, from.id, to.nickname,
                          terms);
  }
  static Result<Challenge> answer(TestClub& node, const Challenge& challenge, const User& user,
                                  ChallengeStatus how) {
    return ask<Challenge>(node, node.club.challenges, &Challenges::answer, challenge.id, user.id,
                          how);
  }
  ChallengeLists lists_of(const User& user) {
    return *ask<Challenges::Lists::Answer>(north, north.club.challenges, &Challenges::list, user.id)
                .value();
  }
  Result<ChallengeSettings> block(const User& user, const User& other, bool blocked = true) {
    return ask<ChallengeSettings>(north, north.club.challenges, &Challenges::set_blocked, user.id,
                                  other.nickname, blocked);
  }
  void set_open(const User& user, bool open) {
    ask<ChallengeSettings>(north, north.club.challenges, &Challenges::set_open, user.id, open)
        .value();
  }
  static Profile profile(TestClub& node, const User& viewer, const User& of) {
    Profiles profiles(node.club.services);
    return ask<Profile>(node, profiles, &Profiles::find, viewer, of.nickname).value();
  }

  std::unique_ptr<storage::SqlConnection> database = connect_to_test_database(folder.path());
  const User maria = player("maria");
  const User rui = player("rui");
  const User eva = player("eva");
};

TEST_F(ChallengesTest, AcceptingMakesOneTableOnItsTermsHoweverOftenAndWherever) {
  const ChallengeTerms terms{.game = "race",
                             .clock = {.initial = std::chrono::minutes(5)},
                             .rated = true,
                             .spectators = false,
                             .starter = Starter::challenged};
  const Challenge sent = send(maria, rui, terms).value();
  EXPECT_THAT(lists_of(rui).incoming, ElementsAre(sent));
  EXPECT_THAT(lists_of(maria).outgoing, ElementsAre(sent));

  const std::string id = answer(north, sent, rui, accepted).value().table;
  EXPECT_EQ(answer(south, sent, rui, accepted).value().table, id);
  EXPECT_EQ(database->scalar("SELECT count(*) FROM tables"), 1);
  EXPECT_EQ(database->scalar("SELECT rated * clock_initial FROM tables"), 300);
  EXPECT_EQ(code_of(north.look(id, eva.id)), "no_spectators");
  EXPECT_TRUE(south.act(id, rui.id, {0, 0, "1"}));
  EXPECT_TRUE(south.act(id, maria.id, {1, 0, "1"}));
  EXPECT_EQ(lists_of(rui), ChallengeLists{});
  EXPECT_EQ(lists_of(maria).ended.at(0).table, id);
  EXPECT_EQ(code_of(answer(north, sent, maria, cancelled)), "challenge_over");
}

TEST_F(ChallengesTest, NobodyElseSeesOrAnswersOne) {
  const Challenge sent = send(maria, rui).value();
  for (const User& other : {eva, ana, bot_of(rui, "robo")}) {
    EXPECT_EQ(lists_of(other), ChallengeLists{});
    for (const ChallengeStatus how : {accepted, declined, cancelled}) {
      EXPECT_EQ(code_of(answer(north, sent, other, how)), "not_found");
    }
  }
  EXPECT_EQ(code_of(answer(north, sent, maria, accepted)), "not_found");
  EXPECT_EQ(code_of(answer(north, sent, rui, cancelled)), "not_found");
  EXPECT_THAT(lists_of(rui).incoming, ElementsAre(sent));
}

TEST_F(ChallengesTest, OneThatWasDeclinedOrCancelledCannotBeAccepted) {
  for (const auto& [user, how] : {std::pair{rui, declined}, std::pair{maria, cancelled}}) {
    const Challenge sent = send(maria, rui).value();
    EXPECT_EQ(answer(north, sent, user, how).value().status, how);
    EXPECT_EQ(answer(south, sent, user, how).value().status, how);
    EXPECT_EQ(code_of(answer(north, sent, rui, accepted)), "challenge_over");
  }
  EXPECT_THAT(lists_of(maria).ended, ElementsAre(testing::Field(&Challenge::status, declined)));
}

TEST_F(ChallengesTest, RefusesWhatATableWouldAndGuests) {
  EXPECT_EQ(code_of(send(maria, rui, {"chess"})), "unknown_game");
  EXPECT_EQ(code_of(send(maria, rui, {"race", {{"note", "hello"}}})), "bad_request");
  EXPECT_EQ(code_of(send(maria, maria)), "bad_request");
  EXPECT_EQ(code_of(send(maria, User{.nickname = "nobody"})), "not_found");
  EXPECT_EQ(code_of(send(ana, rui)), "players_only");
  EXPECT_FALSE(send(maria, bot_of(maria, "robo"), {.game = "race", .rated = true})->terms.rated);
  EXPECT_TRUE(
      answer(north, send(maria, rui, {.game = "relay", .rated = true}).value(), rui, accepted));
}

TEST_F(ChallengesTest, ARepeatIsTheSameOneAndOtherTermsReplaceIt) {
  const Challenge first = send(maria, rui).value();
  EXPECT_EQ(send(maria, rui), first);
  const Challenge second = send(maria, rui, {"bids"}).value();
  EXPECT_THAT(lists_of(rui).incoming, ElementsAre(second));
  EXPECT_EQ(code_of(answer(north, first, rui, accepted)), "challenge_over");
}

TEST_F(ChallengesTest, ExpiresSoonerWithAClockAndIsThenErased) {
  const Challenge quick = send(maria, rui, {"race", {}, {std::chrono::minutes(5)}}).value();
  const Challenge slow = send(maria, eva).value();
  north.loop.time += challenge_limits::short_life;
  EXPECT_EQ(code_of(answer(north, quick, rui, accepted)), "challenge_over");
  EXPECT_EQ(lists_of(rui), ChallengeLists{});
  EXPECT_EQ(lists_of(maria).ended.at(0).status, expired);
  EXPECT_THAT(lists_of(maria).outgoing, ElementsAre(slow));
  north.loop.time += challenge_limits::long_life;
  EXPECT_EQ(lists_of(maria), ChallengeLists{});
  ASSERT_TRUE(send(maria, rui));
  EXPECT_EQ(database->scalar("SELECT count(*) FROM challenges"), 1);
}

TEST_F(ChallengesTest, ABlockLooksLikeAClosedDoorAndCoversBots) {
  const User robo = bot_of(maria, "robo");
  ASSERT_TRUE(send(maria, rui) && send(robo, rui) && send(eva, rui));
  EXPECT_THAT(block(rui, robo).value().blocked, ElementsAre("maria"));
  EXPECT_EQ(lists_of(maria).ended.at(0).status, declined);
  EXPECT_THAT(lists_of(rui).incoming, ElementsAre(testing::Field(&Challenge::from, eva)));
  const Refusal to_the_blocked = send(maria, rui).error();
  EXPECT_EQ(send(bot_of(maria, "newer"), rui).error(), to_the_blocked);

  EXPECT_THAT(block(rui, maria, false).value().blocked, IsEmpty());
  set_open(rui, false);
  EXPECT_EQ(lists_of(eva).ended.at(0).status, declined);
  EXPECT_EQ(send(maria, rui).error(), to_the_blocked);
  set_open(rui, true);
  EXPECT_TRUE(send(maria, rui));
  EXPECT_EQ(code_of(block(maria, robo)), "bad_request");
  EXPECT_EQ(code_of(block(ana, maria)), "players_only");
}

TEST_F(ChallengesTest, NeitherAPersonNorTheirBotsCanPesterOnePlayer) {
  for (int count = 0; count < challenge_limits::unaccepted; ++count) {
    ASSERT_TRUE(answer(north, send(maria, rui).value(), maria, cancelled));
  }
  EXPECT_EQ(code_of(send(maria, rui)), "too_many_challenges");
  EXPECT_EQ(code_of(send(bot_of(maria, "robo"), rui)), "too_many_challenges");
  EXPECT_TRUE(send(maria, eva));
  north.loop.time += challenge_limits::memory;
  EXPECT_TRUE(send(maria, rui));
}

TEST_F(ChallengesTest, BothListsAreBounded) {
  for (int count = 0; count <= challenge_limits::incoming; ++count) {
    const User other = player(fmt::format("p{}", count));
    EXPECT_EQ(send(other, rui).has_value(), count < challenge_limits::incoming);
    EXPECT_EQ(send(maria, other).has_value(), count < challenge_limits::outgoing);
  }
}

TEST_F(ChallengesTest, FollowsARenamingAndEndsWithABanOrARemoval) {
  const Challenge sent = send(maria, rui).value();
  const Challenge by_bot = send(bot_of(maria, "robo"), rui).value();
  const Challenge by_eva = send(eva, rui).value();
  database->execute("UPDATE players SET nickname = 'mia' WHERE user_id = ?", maria.id);
  EXPECT_EQ(lists_of(rui).incoming.at(0).from.name, "mia");

  database->execute("UPDATE users SET admin = 1 WHERE id = ?", rui.id);
  ASSERT_TRUE(ask<Person>(north, north.club.people, &People::ban, rui, PersonKey("mia")));
  EXPECT_EQ(code_of(send(rui, User{.nickname = "mia"})), "no_challenges");
  ASSERT_TRUE(ask<Person>(north, north.club.people, &People::unban, rui, PersonKey("mia")));
  ASSERT_TRUE(ask<void>(north, north.club.roster, &Roster::remove, "eva"));
  EXPECT_EQ(lists_of(rui), ChallengeLists{});
  for (const Challenge& gone : {sent, by_bot, by_eva}) {
    EXPECT_EQ(code_of(answer(north, gone, rui, accepted)), "not_found");
  }
}

TEST_F(ChallengesTest, AWatcherOnAnotherNodeIsToldAtOnce) {
  ChallengeLists told;
  const auto watch =
      south.club.challenges.watch(rui.id, [&](const auto& lists) { told = **lists; });
  settle(south);
  const Challenge sent = send(maria, rui).value();
  exchange_hints();
  EXPECT_THAT(told.incoming, ElementsAre(sent));
  ASSERT_TRUE(answer(north, sent, maria, cancelled));
  exchange_hints();
  EXPECT_THAT(told.incoming, IsEmpty());
}

TEST_F(ChallengesTest, HeadToHeadCountsOnlyTheGamesOfTheTwo) {
  for (const auto& [loser, winner] :
       {std::pair{rui, maria}, {rui, maria}, {maria, rui}, {eva, maria}}) {
    const Challenge sent =
        send(loser, winner, {.game = "race", .starter = Starter::challenger}).value();
    const std::string id = answer(north, sent, winner, accepted).value().table;
    ASSERT_TRUE(north.act(id, loser.id, {0, 0, "3"}) && north.act(id, winner.id, {1, 0, "3"}));
  }
  EXPECT_EQ(profile(north, maria, rui).head_to_head, (Tally{.wins = 2, .losses = 1}));
  EXPECT_EQ(profile(north, rui, maria).head_to_head, (Tally{.wins = 1, .losses = 2}));
  EXPECT_EQ(profile(north, rui, eva).head_to_head, Tally{});
  EXPECT_FALSE(profile(north, rui, rui).head_to_head || profile(north, {}, rui).head_to_head);
}

TEST_F(ChallengesTest, EveryNodeKnowsWhoIsOnlineFromRareWrites) {
  const auto is_online = [&](TestClub& node) {
    return node.club.online.has(rui.id, profile(node, {}, rui).seen_at);
  };
  const auto pass = [&](std::chrono::seconds duration) {
    north.loop.time += duration;
    south.loop.time += duration;
    north.club.online.sweep();
    settle(north);
  };
  EXPECT_FALSE(is_online(north) || is_online(south));
  auto visit = north.club.online.attend(rui);
  EXPECT_TRUE(is_online(north));
  pass(std::chrono::seconds(1));
  const Time stored = profile(south, {}, rui).seen_at;
  pass(Online::store_interval / 2);
  EXPECT_EQ(profile(south, {}, rui).seen_at, stored);
  pass(Online::stored_life);
  EXPECT_TRUE(is_online(south));

  visit.reset();
  pass(Online::linger);
  pass(Online::stored_life);
  EXPECT_FALSE(is_online(north) || is_online(south));
}

}  // namespace
}  // namespace tabuleiro::club
