#include "handover_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Entrant disowned_entry{{.kind = OccupantKind::person}, EntrantStatus::withdrawn};

TEST_F(HandoverTest, AGuestWhoLogsInKeepsTheirEntryAndTheirHosting) {
  const std::string id = host_tournament(guest.user, {guest.user, ana});
  log_in();
  const Tournament started = direct(&Tournaments::start, id, maria.id);
  EXPECT_EQ(started.entrants[0], Entrant{Occupant::person(maria)});
  EXPECT_EQ(north.look(started.game_of(0)->table, maria.id)->mine.size(), 1);
}

TEST_F(HandoverTest, ClaimingAnInviteHandsOverToo) {
  const std::string id = host_tournament(guest.user, {guest.user});
  const auto invite = ask<std::string>(north.club.roster, &Roster::invite, "maria").value();
  ask<Credential>(logins, &Logins::claim, Visitor{guest.token}, invite, password).value();
  EXPECT_EQ(stored(id).host, maria.id);
  EXPECT_EQ(stored(id).entrants[0].who, Occupant::person(maria));
}

TEST_F(HandoverTest, AnEntrysFinishedGamesGoWithItAndOthersStayBehind) {
  const std::string casual = table_for(guest.user, ana);
  say(casual, guest.user);
  resign(casual, guest.user, 0);
  const std::string id = host_tournament(bia, {guest.user, ana});
  const std::string game = direct(&Tournaments::start, id, bia.id).game_of(0)->table;
  resign(game, ana, 1);
  log_in();
  EXPECT_EQ(tally_of(maria), (Tally{.wins = 1}));
  EXPECT_EQ(north.look(game)->seats[0], Occupant::person(maria));
  EXPECT_EQ(north.look(casual)->seats[0], (Occupant{OccupantKind::person, nobody, "Maria Silva"}));
  EXPECT_EQ(first_author_at(casual, ana), guest.user);
}

TEST_F(HandoverTest, OfTwoEntriesTheAccountsStays) {
  const std::string id = host_tournament(ana, {guest.user, maria});
  log_in();
  EXPECT_THAT(stored(id).entrants, ElementsAre(disowned_entry, Entrant{Occupant::person(maria)}));
}

TEST_F(HandoverTest, AnActiveEntryReplacesOneThatTheAccountWithdrew) {
  const std::string id = host_tournament(ana, {guest.user, maria});
  direct(&Tournaments::leave, id, maria.id);
  log_in();
  EXPECT_THAT(stored(id).entrants, ElementsAre(Entrant{Occupant::person(maria)}, disowned_entry));
}

TEST_F(HandoverTest, ARemovedAccountDoesNotComeBackThroughAGuest) {
  const std::string id = host_tournament(bia, {guest.user, ana, maria});
  direct(&Tournaments::remove, id, bia.id, 2);
  const std::string game = direct(&Tournaments::start, id, bia.id).game_of(0)->table;
  log_in();
  EXPECT_THAT(stored(id).active_entrants(), ElementsAre(1));
  EXPECT_EQ(stored(id).entrants[2].status, EntrantStatus::removed);
  EXPECT_THAT(north.look(game)->conclusion.value().scores, ElementsAre(Score::loss, Score::win));
}

TEST_F(HandoverTest, ARemovedGuestStaysRemovedAfterLoggingIn) {
  const std::string id = host_tournament(bia, {guest.user});
  direct(&Tournaments::remove, id, bia.id, 0);
  log_in();
  EXPECT_EQ(code_of(ask<Tournaments::View>(north.club.tournaments, &Tournaments::join, id, maria)),
            "removed_by_host");
}

TEST_F(HandoverTest, NobodyPlaysBothSidesOfATournamentGame) {
  const std::string id = host_tournament(ana, {guest.user, maria});
  const std::string game = direct(&Tournaments::start, id, ana.id).game_of(0)->table;
  log_in();
  EXPECT_THAT(stored(id).rounds[0][0].verdicts,
              ElementsAre(Verdict::forfeit_loss, Verdict::forfeit_win));
  EXPECT_THAT(north.look(game, maria.id)->mine, testing::SizeIs(1));
  EXPECT_EQ(tally_of(maria), (Tally{.wins = 1}));
}

TEST_F(HandoverTest, ASeekGoesOnAndReplacesTheAccountsOlderOne) {
  seek(maria, "bids");
  const std::string id = seek(guest.user).id;
  log_in();
  ASSERT_EQ(lobby().seeks.size(), 1);
  EXPECT_EQ(lobby().seeks[0].seeker, Occupant::person(maria));
  const std::string table = seek(ana).table;
  EXPECT_EQ(ask<Seek>(north.club.seeks, &Seeks::wait, id, maria.id).value().table, table);
  EXPECT_THAT(north.look(table)->seats, testing::Contains(Occupant::person(maria)));
}

TEST_F(HandoverTest, LinesAtTablesThatGoOnPassWhetherSeatedOrNot) {
  const std::vector tables{table_for(guest.user, ana), table_for(ana, bia)};
  for (const std::string& table : tables) {
    say(table, guest.user);
  }
  log_in();
  for (const std::string& table : tables) {
    EXPECT_EQ(first_author_at(table, ana), maria);
  }
}

TEST_F(HandoverTest, SigningUpPutsTheNicknameInPlaceOfATypedNameOrOfNone) {
  for (const auto& [typed, nickname] : {std::pair{"Rita Lobo", "rita"}, {"", "anon"}}) {
    const Credential visitor = north.guest(typed);
    const std::string past = table_for(visitor.user, ana);
    say(past, visitor.user);
    resign(past, ana, 1);
    const std::string id = host_tournament(ana, {visitor.user});
    seek(visitor.user, *typed == '\0' ? "race" : "bids");
    const User player = sign_up(visitor.token, nickname);
    EXPECT_EQ(player.name, nickname);
    EXPECT_EQ(north.look(past)->seats[0], Occupant::person(player));
    EXPECT_EQ(first_author_at(past, ana), player);
    EXPECT_EQ(stored(id).entrants[0].who, Occupant::person(player));
    EXPECT_EQ(lobby().seeks.at(0).seeker, Occupant::person(player));
    EXPECT_EQ(tally_of(player), (Tally{.wins = 1}));
  }
}

TEST_F(HandoverTest, TheOthersAtASharedScreenKeepTheirNames) {
  const auto called = [&](const char* name) { return User{guest.user.id, name}; };
  const std::string known = table_for(called("Tio"), guest.user);
  const std::string unknown = table_for(called("Mari"), called("Vó"));
  const std::string blank = table_for(called(""), called(""));
  sign_up(guest.token, "m7");
  const auto names_at = [&](const std::string& table) {
    const std::vector<Occupant> seats = north.look(table)->seats;
    return std::vector{seats[0].name, seats[1].name};
  };
  EXPECT_THAT(names_at(known), ElementsAre("Tio", "m7"));
  EXPECT_THAT(names_at(unknown), ElementsAre("m7", "Vó"));
  EXPECT_THAT(names_at(blank), ElementsAre("m7", ""));
}

TEST_F(HandoverTest, OpenPagesOnAnotherNodeHearOfTheNewName) {
  const std::string table = table_for(guest.user, bia);
  const std::string id = host_tournament(ana, {guest.user});
  std::string on_seat;
  std::string on_entry;
  const auto at_table = south.club.tables.watch(
      table, bia.id, [&](const Result<TableView>& view) { on_seat = view->seats[0].name; });
  const auto at_tournament = south.club.tournaments.watch(
      id, [&](const auto& view) { on_entry = (*view)->tournament.entrants[0].who.name; });
  exchange_hints();
  ASSERT_EQ(on_seat + on_entry, "Maria SilvaMaria Silva");
  log_in();
  pass_a_second();
  EXPECT_EQ(on_seat, "maria");
  EXPECT_EQ(on_entry, "maria");
}

TEST_F(HandoverTest, ARematchThatAGuestOfferedSeatsTheirAccountThoughTheOtherNodeIsBehind) {
  const std::string table = table_for(guest.user, bia);
  resign(table, bia, 1);
  want_rematch(north, table, guest.user, 0).value();
  south.look(table).value();
  log_in();
  const std::string rematch = want_rematch(south, table, bia, 1).value().rematch;
  EXPECT_THAT(north.look(rematch)->seats,
              ElementsAre(Occupant::person(bia), Occupant::person(maria)));
}

TEST_F(HandoverTest, ARematchOfferedToAGuestCanBeAcceptedAfterLoggingIn) {
  const std::string table = table_for(guest.user, bia);
  resign(table, bia, 1);
  want_rematch(north, table, bia, 1).value();
  log_in();
  EXPECT_EQ(north.look(want_rematch(north, table, maria, 0).value().rematch)->seats[1].user,
            maria.id);
}

TEST_F(HandoverTest, NoRematchIsOfferedToASeatThatWasLeftBehind) {
  const std::string table = table_for(guest.user, bia);
  resign(table, bia, 1);
  log_in();
  EXPECT_EQ(code_of(want_rematch(north, table, bia, 1)), "not_allowed");
}

TEST_F(HandoverTest, ADeletedAccountsRematchOfferLapsesForWatchersOnEveryNode) {
  const std::string table = table_for(maria, bia);
  resign(table, bia, 1);
  want_rematch(north, table, maria, 0).value();
  std::array<std::size_t, 2> offers{};
  const auto count_into = [](std::size_t& count) {
    return [&count](const Result<TableView>& view) { count = view->offers.size(); };
  };
  const auto here = north.club.tables.watch(table, bia.id, count_into(offers[0]));
  const auto there = south.club.tables.watch(table, bia.id, count_into(offers[1]));
  exchange_hints();
  ASSERT_THAT(offers, ElementsAre(1, 1));
  remove(maria);
  pass_a_second();
  EXPECT_THAT(offers, ElementsAre(0, 0));
}

TEST_F(HandoverTest, ADeletedHostsOpenTournamentIsCancelled) {
  const std::string id = host_tournament(maria, {ana, bia});
  remove(maria);
  EXPECT_EQ(stored(id).status, TournamentStatus::cancelled);
  EXPECT_THAT(lobby().tournaments, IsEmpty());
}

TEST_F(HandoverTest, AnOpenTournamentStoredWithNoHostLeavesTheLobby) {
  host_tournament(maria, {ana});
  connect_to_test_database(folder.path())->script("UPDATE tournaments SET host_id = NULL");
  pass_a_second();
  EXPECT_THAT(lobby().tournaments, IsEmpty());
}

TEST_F(HandoverTest, ARunningTournamentEndsWithoutItsHostThoughAGameIsDeserted) {
  const std::string id = host_tournament(maria, {ana, bia});
  const std::string game = direct(&Tournaments::start, id, maria.id).game_of(0)->table;
  north.act(game, ana.id, {0, 0, "1"}).value();
  north.act(game, bia.id, {1, 0, "1"}).value();
  remove(maria);
  north.pass(std::chrono::hours(71));
  settle(north);
  ASSERT_EQ(stored(id).status, TournamentStatus::running);
  north.pass(std::chrono::hours(1));
  settle(north);
  EXPECT_EQ(stored(id).status, TournamentStatus::finished);
  EXPECT_THAT(north.look(game)->conclusion.value().scores, ElementsAre(Score::loss, Score::win));
}

}  // namespace
}  // namespace tabuleiro::club
