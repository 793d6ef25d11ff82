#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;

using ChatAudienceTest = RunningClubTest;

TEST_F(ChatAudienceTest, AWatcherWhoStaysHearsNothingOnceAPrivateGameIsOver) {
  const std::string id = duel("race");
  std::map<UserId, std::vector<std::string>> heard;
  const auto follow = [&](UserId user) {
    return server->club.chat.follow(id, user, [&heard, user](const Chat::Lines& lines) {
      heard[user].push_back(lines.back().text);
    });
  };
  const auto say = [&](const std::string& text) {
    server->club.chat.say(id, ana, text, [](const Result<ChatLine>&) {});
    server->loop.run_until([&] { return std::ranges::count(heard[bia.id], text) > 0; });
  };
  const auto watcher = follow(nobody);
  const auto player = follow(bia.id);
  say("during");
  ASSERT_TRUE(server->act(id, ana.id, {0, 0, "3"}));
  ASSERT_TRUE(server->act(id, bia.id, {1, 0, "3"}));
  say("after");
  EXPECT_THAT(heard[nobody], ElementsAre("during"));
  EXPECT_FALSE(server->look(id)->chat.may_read);
}

}  // namespace
}  // namespace tabuleiro::club
