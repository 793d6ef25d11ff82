#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;

class SharedListsTest : public TwoNodesTest {
protected:
  Result<ChatLine> say(TestClub& node, const std::string& id, const std::string& text) {
    return node.loop.await<ChatLine>(
        [&](const auto& reply) { node.club.chat.say(id, ana, text, reply); });
  }
  static Seek seek(TestClub& node, const User& user) {
    return node.loop
        .await<Seek>([&](const auto& reply) { node.club.seeks.open(user, {"race"}, reply); })
        .value();
  }
};

TEST_F(SharedListsTest, ALineOfChatRetriedOnAnotherNodeIsStoredOnce) {
  const std::string id = duel("race");
  for (TestClub* node : {&north, &south}) {
    const auto line = node->loop.await<ChatLine>(
        [&](const auto& reply) { node->club.chat.say(id, ana, "oi", reply, "k"); });
    EXPECT_EQ(line.value().number, 1);
  }
}

TEST_F(SharedListsTest, ChatCrossesNodesByHintOrElseAtTheNextSweep) {
  const std::string id = duel("race");
  std::vector<std::string> heard;
  const auto following = south.club.chat.follow(id, bia.id, [&](const Chat::Lines& lines) {
    for (const ChatLine& line : lines) {
      heard.push_back(line.text);
    }
  });
  settle(south);
  ASSERT_TRUE(say(north, id, "hinted"));
  exchange_hints();
  EXPECT_THAT(heard, ElementsAre("hinted"));

  hub.drops_messages = true;
  ASSERT_TRUE(say(north, id, "swept"));
  pass_a_second();
  EXPECT_THAT(heard, ElementsAre("hinted", "swept"));
}

TEST_F(SharedListsTest, LinesWrittenOnOneNodeCountAgainstABurstOnAnother) {
  const std::string id = duel("race");
  for (int line = 0; line < Chat::most_lines_a_burst; ++line) {
    ASSERT_TRUE(say(north, id, "oi"));
  }
  exchange_hints();
  EXPECT_EQ(code_of(say(south, id, "oi")), "too_many_attempts");
}

TEST_F(SharedListsTest, AWaitForOnesTurnEndsWhenTheOpponentMovesOnAnotherNode) {
  const std::string id = duel("race");
  bool my_turn = false;
  south.club.lobby.tables_of(bia.id, std::chrono::hours(1),
                             [&](const auto& tables) { my_turn = tables.value()->at(0).my_turn; });
  exchange_hints();
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "1"}));
  exchange_hints();
  EXPECT_TRUE(my_turn);
}

TEST_F(SharedListsTest, AWaitingSeekerHearsOfAPairingOnAnotherNode) {
  std::string table;
  south.club.seeks.wait(seek(south, bia).id, bia.id,
                        [&](const Result<Seek>& waited) { table = waited->table; });
  settle(south);
  const Seek paired = seek(north, ana);
  exchange_hints();
  EXPECT_NE(table, "");
  EXPECT_EQ(table, paired.table);
}

TEST_F(SharedListsTest, WhatANodeCannotReadOnTheBusIsSkipped) {
  std::vector<std::int64_t> keys;
  south.club.services.peers.on_numbered(PeerEvent::chat,
                                        [&](std::int64_t key) { keys.push_back(key); });
  const auto stranger = hub.connect();
  stranger->publish("chat 1\nfrom_the_future 2\nchat\nchat x\n\n\xff\ntable \nchat 3");
  settle(south);
  EXPECT_THAT(keys, ElementsAre(1, 3));
}

}  // namespace
}  // namespace tabuleiro::club
