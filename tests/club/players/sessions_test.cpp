#include "club/players/sessions.hpp"

#include <gmock/gmock.h>

#include "club/players/cached_login.hpp"
#include "club/players/player_store.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"
#include "test_club/test_store.hpp"

namespace tabuleiro::club {
namespace {

class SessionsTest : public testing::Test {
protected:
  UserId identify() {
    return server.loop
        .await<User>([&](const auto& reply) { server.club.sessions.identify(ana.token, reply); })
        ->id;
  }
  void erase_ana_unannounced(TestClub& process) const {
    const auto erase = [user = ana.user.id](Store& store) {
      store.players().erase(user);
      return true;
    };
    ASSERT_TRUE(process.loop.await<bool>(
        [&](const auto& reply) { process.club.services.writer.run<bool>(erase, reply); }));
  }

  TemporaryFolder folder;
  TestClub server{folder.path()};
  const Credential ana = server.guest("Ana");
};

TEST_F(SessionsTest, AKnownTokenNeedsNoQueryUnlessTheStoreIsNetworked) {
  ASSERT_EQ(identify(), ana.user.id);
  std::optional<UserId> answer;
  server.club.sessions.identify(ana.token, [&](const Result<User>& user) { answer = user->id; });
  EXPECT_EQ(answer.has_value(), tested_dialect() == storage::Dialect::sqlite);
  server.loop.run_until([&] { return answer.has_value(); });
  EXPECT_EQ(answer, ana.user.id);
}

TEST_F(SessionsTest, ATokenThatAnotherProcessRevokedFailsAtOnce) {
  ASSERT_EQ(identify(), ana.user.id);
  TestClub other(folder.path());
  erase_ana_unannounced(other);
  other.club.services.tokens.recheck(ana.user.id);
  EXPECT_EQ(identify(), nobody);
}

TEST_F(SessionsTest, ARevocationThatWasNeverAnnouncedIsFoundAllTheSame) {
  ASSERT_EQ(identify(), ana.user.id);
  erase_ana_unannounced(server);
  server.pass(TokenWatch::routine_interval);
  EXPECT_EQ(identify(), nobody);
}

class CachedLoginTest : public SessionsTest {
protected:
  UserId identify_bearer() {
    return server.loop.await<User>([&](const auto& reply) { bearer.identify(reply); })->id;
  }

  CachedLogin bearer{server.club.sessions, server.club.services.tokens, ana.token};
};

TEST_F(CachedLoginTest, AProvedTokenIsAnsweredAtOnceUntilOneIsRevoked) {
  EXPECT_EQ(identify_bearer(), ana.user.id);
  bool answered = false;
  bearer.identify([&](const Result<User>&) { answered = true; });
  EXPECT_TRUE(answered);

  erase_ana_unannounced(server);
  server.club.services.tokens.recheck(ana.user.id);
  EXPECT_EQ(identify_bearer(), nobody);
}

TEST_F(CachedLoginTest, ARevocationByAnotherProcessIsNoticedAtTheNextSweep) {
  server.create(ana.user.id, {"race", {Occupant::person(ana.user), Occupant::person(ana.user)}});
  EXPECT_EQ(identify_bearer(), ana.user.id);
  TestClub console(folder.path());
  erase_ana_unannounced(console);
  server.sweep();
  EXPECT_EQ(identify_bearer(), nobody);
}

TEST_F(CachedLoginTest, ALaterCallDoesNotOvertakeALookUp) {
  std::vector<int> order;
  const auto note = [&](int call) {
    return [&, call](const Result<User>&) { order.push_back(call); };
  };
  bearer.identify([&](const Result<User>&) { bearer.identify(note(3)); });
  bearer.identify(note(2));
  server.loop.run_until([&] { return order.size() == 2; });
  EXPECT_THAT(order, testing::ElementsAre(2, 3));
}

}  // namespace
}  // namespace tabuleiro::club
