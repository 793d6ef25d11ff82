#include "bare_table.hpp"

namespace tabuleiro::inline table {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class TableOffersTest : public BareTableTest {
protected:
  using enum OfferKind;
  using enum Stance;

  void resign(Table& table, Seat seat) const {
    ASSERT_TRUE(depart(table, table.record().seats[seat].user, seat, Departure::resignation, now));
  }
};

TEST_F(TableOffersTest, ADrawNeedsBothAndCountsOnce) {
  Table table = duel("race");
  EXPECT_EQ(code_of(say(table, 1, accept, draw)), "no_offer");
  EXPECT_EQ(say(table, 0, offer, draw)->conclusion, std::nullopt);
  EXPECT_THAT(view_of(table, nobody).offers, ElementsAre(OfferView{draw, 0, {1}}));
  EXPECT_THAT(say(table, 0, accept, draw)->entries, IsEmpty());

  EXPECT_EQ(say(table, 1, accept, draw)->conclusion,
            (Conclusion{Ending::agreement, {}, {Score::draw, Score::draw}}));
  EXPECT_THAT(say(table, 1, accept, draw)->entries, IsEmpty());
  EXPECT_EQ(say(table, 1, offer, rematch)->conclusion, std::nullopt);
  expect_same_after_replay(table);
}

TEST_F(TableOffersTest, ADrawOfferOutlastsItsMakersMoveButNotTheOpponents) {
  Table table = duel("race");
  ASSERT_TRUE(say(table, 0, offer, draw));
  play(table, 0, "1");
  EXPECT_EQ(view_of(table, nobody).offers.size(), 1U);
  play(table, 1, "1");
  EXPECT_EQ(code_of(say(table, 1, accept, draw)), "no_offer");
}

TEST_F(TableOffersTest, ASecretActionLeavesAnOfferStanding) {
  Table table = duel("bids");
  ASSERT_TRUE(say(table, 0, offer, draw));
  const TableView before = view_of(table, ana.id);
  play(table, 1, "2");
  EXPECT_EQ(view_of(table, ana.id), before);
}

TEST_F(TableOffersTest, DecliningGivesNoticeAndWithdrawingDoesNot) {
  Table table = duel("race");
  ASSERT_TRUE(say(table, 0, offer, draw));
  ASSERT_TRUE(say(table, 0, decline, draw));
  EXPECT_EQ(view_of(table, ana.id).notice, std::nullopt);
  ASSERT_TRUE(say(table, 0, offer, draw));
  ASSERT_TRUE(say(table, 1, decline, draw));
  EXPECT_EQ(view_of(table, ana.id).notice, (Notice{1, EntryKind::decline, 1, draw}));
  EXPECT_THAT(say(table, 1, decline, draw)->entries, IsEmpty());
}

TEST_F(TableOffersTest, NobodySpeaksForAnotherSeat) {
  Table table = duel("race");
  ASSERT_TRUE(say(table, 0, offer, draw));
  for (const UserId user : {ana.id, caio.id, nobody}) {
    EXPECT_EQ(code_of(propose(table, user, {1, draw, accept}, now, {})), "not_your_seat");
  }
}

TEST_F(TableOffersTest, EachTableListsWhatMayBeOffered) {
  const auto offers_after_a_move = [&](Table table) {
    play(table, 0, "1");
    return view_of(table, ana.id).mine[0].may_offer;
  };
  EXPECT_THAT(offers_after_a_move(duel("race")), ElementsAre(draw, takeback));
  EXPECT_THAT(offers_after_a_move(duel("bids")), ElementsAre(draw));
  EXPECT_THAT(offers_after_a_move(trio()), ElementsAre(takeback));
  EXPECT_THAT(offers_after_a_move(open("race", {Occupant::person(ana), Occupant::bot(1)})),
              ElementsAre(takeback));
  EXPECT_THAT(offers_after_a_move(duel("race", {.tournament = "cup", .no_show = 60s})),
              ElementsAre(draw));
  EXPECT_THAT(offers_after_a_move(duel("race", {.offers = false})), IsEmpty());
}

TEST_F(TableOffersTest, ATakebackUndoesTheSeatsLastActionAndTheReplyToIt) {
  Table table = duel("race");
  play(table, 0, "1");
  play(table, 1, "1");
  play(table, 0, "1");
  play(table, 1, "2");
  const int revision = table.revision_for(nobody);
  ASSERT_TRUE(say(table, 0, offer, takeback));
  ASSERT_TRUE(say(table, 1, accept, takeback));

  const TableView view = view_of(table, ana.id);
  EXPECT_EQ(view.position, 2);
  EXPECT_EQ(view.log.size(), 2U);
  EXPECT_EQ(view.to_act, SeatSet{0});
  EXPECT_GT(view.revision, revision);
  expect_same_after_replay(table);
}

TEST_F(TableOffersTest, NothingSentBeforeATakebackTakesEffectAfterIt) {
  Table table = duel("race");
  play(table, 0, "1");
  const Proposal request{0, takeback, offer, 1};
  ASSERT_TRUE(propose(table, ana.id, request, now, {}));
  ASSERT_TRUE(say(table, 1, accept, takeback));

  EXPECT_THAT(act(table, ana.id, {0, 0, "1"}, now)->entries, IsEmpty());
  play(table, 0, "3");
  EXPECT_THAT(propose(table, ana.id, request, now, {})->entries, IsEmpty());
  EXPECT_EQ(code_of(say(table, 1, accept, takeback)), "no_offer");
  EXPECT_EQ(code_of(act(table, bia.id, {1, 0, "2"}, now)), "wrong_number");
  EXPECT_EQ(view_of(table, nobody).position, 3);
}

TEST_F(TableOffersTest, ATakebackOfferLapsesAtAnyAction) {
  Table table = duel("race");
  play(table, 0, "1");
  play(table, 1, "1");
  ASSERT_TRUE(say(table, 0, offer, takeback));
  play(table, 0, "1");
  EXPECT_EQ(code_of(say(table, 1, accept, takeback)), "no_offer");
}

TEST_F(TableOffersTest, ATakebackGivesNoTimeBack) {
  Table table = duel("race", {.clock = {.initial = 60s}});
  now += 10s;
  play(table, 0, "1");
  now += 5s;
  ASSERT_TRUE(say(table, 0, offer, takeback));
  EXPECT_EQ(say(table, 1, accept, takeback)->progress->deadline, now + 50s);
  EXPECT_THAT(view_of(table, nobody, now).time->left, ElementsAre(50s, 55s));
}

TEST_F(TableOffersTest, ABotAgreesToATakebackAndDropsItsPlan) {
  Table table = open("race", {Occupant::person(ana), Occupant::bot(1)});
  play(table, 0, "1");
  const BotDuty duty = bot_duty(table, 1, toy_hash);
  ASSERT_TRUE(say(table, 0, offer, takeback));
  play(table, 0, "2");
  EXPECT_THAT(play_plan(table, 1, duty.number, {"1"}, now)->entries, IsEmpty());
  EXPECT_EQ(view_of(table, nobody).position, 2);
}

TEST_F(TableOffersTest, OneScreenNeedsNoAskingAndSeveralPeopleMustAllAgree) {
  Table shared = open("race", {Occupant::person(ana), Occupant::person(ana)});
  play(shared, 0, "1");
  ASSERT_TRUE(say(shared, 0, offer, takeback));
  EXPECT_THAT(view_of(shared, nobody).log, IsEmpty());

  Table table = trio();
  play(table, 0, "1");
  ASSERT_TRUE(say(table, 0, offer, takeback));
  ASSERT_TRUE(say(table, 2, accept, takeback));
  EXPECT_THAT(view_of(table, nobody).offers, ElementsAre(OfferView{takeback, 0, {1}}));
  ASSERT_TRUE(say(table, 1, accept, takeback));
  EXPECT_THAT(view_of(table, nobody).log, IsEmpty());
}

TEST_F(TableOffersTest, OffersOfAKindAreLimited) {
  Table table = duel("race");
  for (int made = 0; made < Table::most_offers_of_a_kind; ++made) {
    ASSERT_TRUE(say(table, 0, offer, draw));
    ASSERT_TRUE(say(table, 1, decline, draw));
  }
  EXPECT_EQ(code_of(say(table, 0, offer, draw)), "not_allowed");
  EXPECT_EQ(code_of(say(table, 1, offer, draw)), "ok");
}

TEST_F(TableOffersTest, ARematchSwapsSidesAndKeepsTheRest) {
  const TableRequest request{.game = "race",
                             .seats = {Occupant::person({ana.id, "Aninha"}), Occupant::bot(7)},
                             .options = {{"track", "sand"}},
                             .settings = {.clock = {.turn = 30s}, .spectators = false, .host = 0}};
  Table table = Table::replay(toy_games(), new_record(toy_games(), request, now).value()).value();
  EXPECT_EQ(code_of(say(table, 0, offer, rematch)), "not_allowed");
  resign(table, 0);
  const TableRecord next = *say(table, 0, offer, rematch)->rematch;

  EXPECT_THAT(next.seats, ElementsAre(request.seats[1], request.seats[0]));
  EXPECT_EQ(next.setup, request.options);
  EXPECT_EQ(next.settings, (TableSettings{.clock = {.turn = 30s}, .spectators = false, .host = 1}));
  EXPECT_EQ(next.seed, next_identity.seed);
  EXPECT_EQ(view_of(table, ana.id).rematch, next.id);
  EXPECT_THAT(say(table, 0, offer, rematch)->entries, IsEmpty());
  expect_same_after_replay(table);
}

TEST_F(TableOffersTest, ARematchOfSeveralRotatesAndGivesALeaversSeatToABot) {
  Table table = trio();
  play(table, 0, "3");
  resign(table, 2);
  play(table, 1, "3");
  EXPECT_EQ(code_of(say(table, 2, offer, rematch)), "not_your_seat");
  ASSERT_TRUE(say(table, 0, offer, rematch));
  EXPECT_THAT(say(table, 1, offer, rematch)->rematch->seats,
              ElementsAre(Occupant::person(bia), Occupant::bot(Table::stand_in_level),
                          Occupant::person(ana)));
}

TEST_F(TableOffersTest, NoRematchSeatsAPlayerWhoWasRemovedAfterOfferingIt) {
  Table table = duel("race");
  resign(table, 0);
  ASSERT_TRUE(say(table, 0, offer, rematch));
  TableRecord record = table.record();
  record.seats[0].user = nobody;
  Table reloaded = Table::replay(toy_games(), record).value();
  EXPECT_EQ(code_of(say(reloaded, 1, accept, rematch)), "not_allowed");
}

}  // namespace
}  // namespace tabuleiro::inline table
