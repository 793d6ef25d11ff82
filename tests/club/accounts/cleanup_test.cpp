#include "club/lessons/lesson_store.hpp"
#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;

class CleanupTest : public RunningClubTest {
protected:
  /// Does a few parts of the work, which is all that a small club has.
  void tidy() {
    for (int part = 0; part < 4; ++part) {
      server->club.cleanup.sweep();
      server->loop.run_until([&] { return !server->club.cleanup.is_busy(); });
    }
  }
  bool is_known(const Credential& guest) {
    const auto user = server->loop.await<User>(
        [&](const auto& reply) { server->club.sessions.identify(guest.token, reply); });
    return user->id != nobody;
  }
};

TEST_F(CleanupTest, GuestsWhoNeverDidAnythingGoAfter30Days) {
  std::vector<Credential> idle;
  idle.reserve(600);
  for (int count = 0; count < 600; ++count) {
    idle.push_back(server->guest(""));
  }
  const Credential sitter = server->guest("Caio");
  const Credential talker = server->guest("Davi");
  const Credential maker = server->guest("Edu");
  const Credential watcher = server->guest("Fabi");
  const Credential learner = server->guest("Hugo");
  ASSERT_TRUE(server->loop.await<bool>([&](const Reply<bool>& reply) {
    server->club.services.writer.run<bool>(
        [&](Store& store) {
          return store.lessons().add(learner.user.id, {"race", "first"});
        },
        reply);
  }));
  const std::string id = server->create(ana.id, {"race", {Occupant::person(ana), {}}}).id;
  ASSERT_TRUE(server->join(id, sitter.user));
  ASSERT_TRUE(server->loop.await<ChatLine>(
      [&](const auto& reply) { server->club.chat.say(id, talker.user, "oi", reply); }));
  server->create(maker.user.id, {"race", {Occupant::bot(0), Occupant::bot(0)}});

  restart_after(Cleanup::patience - 1min);
  const Credential newcomer = server->guest("Gil");
  tidy();
  EXPECT_TRUE(is_known(idle.front()));

  server->loop.time += Cleanup::interval;
  server->club.services.shares.meet(watcher.user.id, "192.0.2.1");
  tidy();
  EXPECT_FALSE(is_known(idle.front()));
  EXPECT_FALSE(is_known(idle.back()));
  for (const Credential& kept : {sitter, talker, maker, watcher, learner, newcomer}) {
    EXPECT_TRUE(is_known(kept)) << kept.user.name;
  }
}

TEST_F(CleanupTest, ATableThatNeverFilledIsCancelledAndABegunGameStays) {
  const std::string unjoined = server->create(ana.id, {"race", {Occupant::person(ana), {}}}).id;
  const std::string filling = server->create(ana.id, {"relay", {Occupant::person(ana), {}, {}}}).id;
  const std::string begun = duel("race");
  restart_after(Cleanup::patience - 1min);
  ASSERT_TRUE(server->join(filling, bia));
  tidy();
  EXPECT_EQ(server->look(unjoined)->status, TableStatus::waiting);

  server->loop.time += Cleanup::interval;
  tidy();
  EXPECT_EQ(server->look(unjoined)->conclusion.value().ending, Ending::cancelled);
  EXPECT_EQ(server->look(filling)->status, TableStatus::waiting);
  EXPECT_EQ(server->look(begun)->status, TableStatus::playing);
}

}  // namespace
}  // namespace tabuleiro::club
