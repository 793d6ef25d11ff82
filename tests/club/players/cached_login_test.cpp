#include "club/players/cached_login.hpp"

#include <gmock/gmock.h>

#include "club/players/player_store.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

class CachedLoginTest : public testing::Test {
protected:
  UserId identify() {
    return server.loop.await<User>([&](const auto& reply) { bearer.identify(reply); })->id;
  }
  void erase_ana(TestClub& process) const {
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
  CachedLogin bearer{server.club.sessions, server.club.services.tokens, ana.token};
};

TEST_F(CachedLoginTest, AProvedTokenIsAnsweredAtOnceUntilOneIsRevoked) {
  EXPECT_EQ(identify(), ana.user.id);
  bool answered = false;
  bearer.identify([&](const Result<User>&) { answered = true; });
  EXPECT_TRUE(answered);

  erase_ana(server);
  server.club.services.tokens.recheck(ana.user.id);
  EXPECT_EQ(identify(), nobody);
}

TEST_F(CachedLoginTest, ARevocationByAnotherProcessIsNoticedAtTheNextSweep) {
  server.create(ana.user.id, {"race", {Occupant::person(ana.user), Occupant::person(ana.user)}});
  EXPECT_EQ(identify(), ana.user.id);
  TestClub console(folder.path());
  erase_ana(console);
  server.sweep();
  EXPECT_EQ(identify(), nobody);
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
