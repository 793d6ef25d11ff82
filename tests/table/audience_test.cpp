#include "bare_table.hpp"

namespace tabuleiro::inline table {
namespace {

using namespace std::chrono_literals;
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
  EXPECT_EQ(view_of(table, bia.id).offers.size(), 1);
  EXPECT_THAT(view_of(table, caio.id).offers, IsEmpty());

  const std::string id = say(table, 1, Stance::accept, OfferKind::rematch)->rematch->id;
  EXPECT_EQ(view_of(table, ana.id).rematch, id);
  for (const UserId outsider : {caio.id, nobody}) {
    TableView shared = view_of(table, ana.id);
    readdress(table, shared, outsider);
    EXPECT_EQ(shared, view_of(table, outsider));
    EXPECT_EQ(shared.rematch, "");
  }
  EXPECT_EQ(view_after(table, 2)->rematch, "");
}

TEST_F(AudienceTest, AnyoneMayFollowAListedTableToItsRematch) {
  Table table = finished({.listed = true});
  ASSERT_TRUE(say(table, 0, Stance::offer, OfferKind::rematch));
  const std::string id = say(table, 1, Stance::accept, OfferKind::rematch)->rematch->id;
  EXPECT_EQ(view_of(table, nobody).rematch, id);
}

TEST_F(AudienceTest, AFinishedGameDoesNotLeadOutsidersIntoAnUnlistedTournament) {
  const TableSettings unlisted{.tournament = "secret", .no_show = 60s};
  EXPECT_EQ(view_of(duel("race", unlisted), nobody).settings.tournament, "secret");

  const Table table = finished(unlisted);
  EXPECT_EQ(view_of(table, ana.id).settings.tournament, "secret");
  EXPECT_EQ(view_of(table, caio.id).settings.tournament, "");
  EXPECT_EQ(view_after(table, 1)->settings.tournament, "");
  EXPECT_FALSE(table.audience(caio.id).reads_chat);

  const Table open = finished({.listed = true, .tournament = "open", .no_show = 60s});
  EXPECT_EQ(view_of(open, nobody).settings.tournament, "open");
  EXPECT_TRUE(open.audience(nobody).reads_chat);
}

}  // namespace
}  // namespace tabuleiro::inline table
