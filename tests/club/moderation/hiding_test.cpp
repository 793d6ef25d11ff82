#include "moderation_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class HidingTest : public ModerationFixture {
protected:
  Result<ChatLine> write(TestClub& node, const std::string& text) {
    return node.loop.await<ChatLine>(
        [&](const auto& reply) { node.club.chat.say(id, ana, text, reply, text); });
  }
  std::string_view hide(int line) { return moderate(&Moderation::hide_line, id, line); }
  Chat::News read(int after = 0) {
    return ask<Chat::News>(north.club.chat, &Chat::read, id, bia.id, after).value();
  }
  /// Notes each line, and each hiding as "-NUMBER".
  std::shared_ptr<void> follow(UserId user) {
    const auto on_lines = [this](const Chat::Lines& lines) {
      for (const ChatLine& line : lines) {
        heard.push_back(line.text);
      }
    };
    const auto on_hidden = [this](const Chat::Hidden& lines) {
      for (const int line : lines) {
        heard.push_back(std::to_string(-line));
      }
    };
    auto following = south.club.chat.follow(id, user, on_lines, on_hidden);
    settle(south);
    settle(south);
    return following;
  }

  const std::string id = duel("race");
  std::vector<std::string> heard;
};

TEST_F(HidingTest, AHiddenLineIsInNoLaterReadOrRetry) {
  ASSERT_TRUE(write(north, "rude") && write(north, "kind"));
  EXPECT_EQ(hide(1), "ok");
  EXPECT_THAT(read().lines, ElementsAre(testing::Field(&ChatLine::text, "kind")));
  EXPECT_THAT(read(2).hidings, ElementsAre(Hiding{3, 1}));
  EXPECT_EQ(code_of(write(south, "rude")), "line_hidden");
  const auto following = follow(bia.id);
  EXPECT_THAT(heard, ElementsAre("-1", "kind"));
}

TEST_F(HidingTest, OnlyAnAdminHidesAndOnlyALineAndOnlyOnce) {
  ASSERT_TRUE(write(north, "rude"));
  EXPECT_EQ(code_of(ask<void>(north.club.moderation, &Moderation::hide_line, maria, id, 1)),
            "not_admin");
  EXPECT_EQ(hide(1), "ok");
  EXPECT_EQ(hide(1), "ok");
  for (const int number : {0, 2, 3}) {
    EXPECT_EQ(hide(number), "not_found");
  }
  EXPECT_THAT(deeds(), ElementsAre("hide_line " + id));
}

TEST_F(HidingTest, ItReachesAnotherNodeByHintOrElseAtTheNextSweep) {
  ASSERT_TRUE(write(north, "um") && write(north, "dois"));
  const auto following = follow(bia.id);
  ASSERT_EQ(hide(1), "ok");
  exchange_hints();
  EXPECT_THAT(heard, ElementsAre("um", "dois", "-1"));
  hub.drops_messages = true;
  ASSERT_EQ(hide(2), "ok");
  pass_a_second();
  EXPECT_THAT(heard, ElementsAre("um", "dois", "-1", "-2"));
}

TEST_F(HidingTest, AWatcherWhoMayNoLongerReadHearsOnlyOfTheLinesThatTheyHave) {
  ASSERT_TRUE(write(north, "during"));
  const auto following = follow(nobody);
  resign(id, ana, 0);
  ASSERT_TRUE(write(north, "after"));
  ASSERT_EQ(hide(2), "ok");
  ASSERT_EQ(hide(1), "ok");
  exchange_hints();
  exchange_hints();
  EXPECT_THAT(heard, ElementsAre("during", "-1"));
}

TEST_F(HidingTest, ALineLeavesOpenPagesEvenAfterItsAuthorWasRemoved) {
  say(id, maria);
  const auto following = follow(bia.id);
  remove(maria);
  EXPECT_EQ(hide(1), "ok");
  exchange_hints();
  EXPECT_THAT(heard, ElementsAre("oi", "-1"));
}

TEST_F(HidingTest, WhileTheClubHasNoChatNothingIsWrittenOrReadOnAnyNode) {
  ASSERT_TRUE(write(north, "before"));
  std::vector<bool> may_read;
  const auto watching = north.club.tables.watch(
      id, bia.id, [&](const Result<TableView>& view) { may_read.push_back(view->chat.may_read); });
  settle(north);
  hub.drops_messages = true;
  set_chat(false);
  EXPECT_EQ(code_of(write(north, "before")), "chat_closed");
  EXPECT_EQ(code_of(write(south, "unaware")), "chat_closed");
  EXPECT_THAT(read().lines, IsEmpty());
  set_chat(true);
  EXPECT_EQ(read().lines.size(), 1U);
  EXPECT_THAT(may_read, ElementsAre(true, false, true));
}

}  // namespace
}  // namespace tabuleiro::club
