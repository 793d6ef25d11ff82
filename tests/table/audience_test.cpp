#include "test_club/table_fixture.hpp"

namespace tabuleiro::inline table {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class AudienceTest : public BareTableTest {
protected:
  Table finished(const TableSettings& settings) {
    Table table = duel("race", settings);
    play(table, 0, "3");
    play(table, 1, "3");
    return table;
  }
};

TEST_F(AudienceTest, OnlyThePlayersOfAnUnlistedTableLearnOfItsRematch) {
  Table table = finished({.invite_only = true});
  ASSERT_TRUE(say(table, 0, Stance::offer, OfferKind::rematch));
  EXPECT_EQ(table.seen_by(bia.id).offers.size(), 1);
  EXPECT_THAT(table.seen_by(caio.id).offers, IsEmpty());

  const std::string id = say(table, 1, Stance::accept, OfferKind::rematch)->rematch->id;
  EXPECT_EQ(table.seen_by(ana.id).rematch, id);
  for (const UserId outsider : {caio.id, nobody}) {
    TableView shared = table.seen_by(ana.id);
    table.readdress(shared, outsider);
    EXPECT_EQ(shared, table.seen_by(outsider));
    EXPECT_EQ(shared.rematch, "");
  }
  EXPECT_EQ(table.seen_after(2)->rematch, "");
}

TEST_F(AudienceTest, AnyoneMayFollowAListedTableToItsRematch) {
  Table table = finished({.listed = true});
  ASSERT_TRUE(say(table, 0, Stance::offer, OfferKind::rematch));
  const std::string id = say(table, 1, Stance::accept, OfferKind::rematch)->rematch->id;
  EXPECT_EQ(table.seen_by(nobody).rematch, id);
}

TEST_F(AudienceTest, AFinishedGameDoesNotLeadOutsidersIntoAnUnlistedTournament) {
  const TableSettings unlisted{.tournament = "secret", .no_show = 60s};
  EXPECT_EQ(duel("race", unlisted).seen_by(nobody).settings.tournament, "secret");

  const Table table = finished(unlisted);
  EXPECT_EQ(table.seen_by(ana.id).settings.tournament, "secret");
  EXPECT_EQ(table.seen_by(caio.id).settings.tournament, "");
  EXPECT_EQ(table.seen_after(1)->settings.tournament, "");
  EXPECT_FALSE(table.audience(caio.id).reads_chat);

  const Table open = finished({.listed = true, .tournament = "open", .no_show = 60s});
  EXPECT_EQ(open.seen_by(nobody).settings.tournament, "open");
  EXPECT_TRUE(open.audience(nobody).reads_chat);
}

using ChatAudienceTest = RunningClubTest;

TEST_F(ChatAudienceTest, AWatcherWhoStaysHearsNothingOnceAPrivateGameIsOver) {
  const std::string id = duel("race");
  std::map<UserId, std::vector<std::string>> heard;
  const auto follow = [&](UserId user) {
    return server->club.chat.follow(id, user, [&heard, user](const club::Chat::Lines& lines) {
      heard[user].push_back(lines.back().text);
    });
  };
  const auto say = [&](const std::string& text) {
    server->club.chat.say(id, ana, text, [](const Result<club::ChatLine>&) {});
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
}  // namespace tabuleiro::inline table
