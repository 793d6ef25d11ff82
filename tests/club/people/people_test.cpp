#include <string>
#include <vector>

#include "../accounts/handover_fixture.hpp"
#include "club/accounts/bot_accounts.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class PeopleTest : public HandoverTest {
protected:
  User appoint(const std::string& nickname) {
    User user = sign_up("", nickname);
    north.loop
        .await<bool>([&](const auto& reply) {
          north.club.services.writer.run<bool>(
              [id = user.id](Store& store) {
                store.office().set_admin(id, true);
                return true;
              },
              reply);
        })
        .value();
    return user;
  }

  template <class Deed>
  Result<Person> deal(Deed deed, const PersonKey& key) {
    return ask<Person>(people, deed, admin, key);
  }
  Result<Person> rename(const PersonKey& key, const NewNames& names) {
    return ask<Person>(people, &People::rename, admin, key, names);
  }
  Result<InvitedPerson> add(const std::string& name, const std::string& nickname = "") {
    return ask<InvitedPerson>(people, &People::add, admin, nickname, name);
  }
  Result<Credential> log_in_as(const std::string& nickname, const std::string& typed = password) {
    return ask<Credential>(logins, &Logins::log_in, Visitor{}, nickname, typed);
  }
  BotCredential make_bot(const User& owner, const std::string& nickname) {
    BotAccounts bots(north.club.services, north.club.roster);
    return ask<BotCredential>(bots, &BotAccounts::create, owner, nickname, "").value();
  }
  static User holder_on(TestClub& node, const std::string& token) {
    return node.loop
        .await<User>([&](const auto& reply) { node.club.sessions.identify(token, reply); })
        .value();
  }

  /// Nicknames, and the names of guests.
  std::vector<std::string> found(const std::string& search, PeopleKind kind = PeopleKind::all,
                                 Slice slice = {0, 25}) {
    const auto page = ask<Page<Person>>(people, &People::search, PeopleQuery{search, kind, slice});
    std::vector<std::string> names;
    for (const Person& person : page.value().items) {
      names.push_back(person.is_guest() ? person.name : person.nickname);
    }
    return names;
  }
  /// Oldest first.
  std::vector<std::string> deeds() {
    const auto page = ask<Office::DeedPage>(north.club.office, &Office::list_deeds, std::nullopt);
    std::vector<std::string> lines;
    for (const RecordedDeed& each : page.value().deeds) {
      lines.insert(lines.begin(), each.deed.kind + " " + each.deed.subject);
    }
    return lines;
  }

  People& people = north.club.people;
  const User admin = appoint("dora");
};

TEST_F(PeopleTest, ASearchFindsPlayersAndGuestsByAnyOfTheirNames) {
  add("João Silva").value();
  User typed = ana;
  typed.name = "Conceição";
  table_for(typed, bia);
  EXPECT_THAT(found("SILVA"), ElementsAre("joao", "Maria Silva"));
  EXPECT_THAT(found("conceicao"), ElementsAre("Ana"));
  EXPECT_THAT(found("mar"), ElementsAre("maria", "Maria Silva"));
  EXPECT_THAT(found("%"), IsEmpty());
}

TEST_F(PeopleTest, PagesRunFromPlayersIntoGuestsAndKindsNarrowThem) {
  make_bot(maria, "robo");
  EXPECT_THAT(found("", PeopleKind::all, {2, 2}), ElementsAre("robo", "Maria Silva"));
  EXPECT_THAT(found("", PeopleKind::all, {4, 2}), ElementsAre("Bia", "Ana"));
  EXPECT_THAT(found("", PeopleKind::players), ElementsAre("dora", "maria"));
  EXPECT_THAT(found("", PeopleKind::bots), ElementsAre("robo"));
  EXPECT_THAT(found("", PeopleKind::admins), ElementsAre("dora"));
  EXPECT_THAT(found("", PeopleKind::guests), ElementsAre("Maria Silva", "Bia", "Ana"));
  deal(&People::ban, bia.id).value();
  deal(&People::ban, "robo").value();
  EXPECT_THAT(found("", PeopleKind::banned), ElementsAre("robo", "Bia"));
}

TEST_F(PeopleTest, AnAddedMemberGetsAFreeNicknameAndALinkThatWorks) {
  const InvitedPerson added = add("Mária Souza").value();
  EXPECT_EQ(added.person.nickname, "marias");
  EXPECT_EQ(ask<Credential>(logins, &Logins::claim, Visitor{}, added.token, password)->user.id,
            added.person.id);
  EXPECT_EQ(code_of(add("Outra", "MARIA")), "nickname_taken");
  EXPECT_EQ(code_of(add(" ")), "bad_name");
  EXPECT_THAT(deeds(), ElementsAre("add_player marias"));
}

TEST_F(PeopleTest, ANewNicknameReplacesEveryNameAndLosesNothing) {
  const std::string token = log_in_as("maria")->token;
  User typed = maria;
  typed.name = "A rude name";
  const std::string table = table_for(typed, ana);
  say(table, typed);
  resign(table, ana, 1);
  const std::string tournament = host_tournament(maria, {typed});
  seek(typed);
  ASSERT_EQ(holder_on(south, token).nickname, "maria");
  ASSERT_EQ(south.look(table)->seats[0].name, "A rude name");

  ASSERT_EQ(rename("maria", {"mari", "Maria Nova"})->name, "Maria Nova");
  const User mari{maria.id, "mari", "mari"};
  pass_a_second();
  EXPECT_EQ(north.look(table)->seats[0], Occupant::person(mari));
  EXPECT_EQ(south.look(table)->seats[0], Occupant::person(mari));
  EXPECT_EQ(first_author_at(table, ana), mari);
  EXPECT_EQ(stored(tournament).entrants[0].who, Occupant::person(mari));
  EXPECT_EQ(stored(tournament).host, maria.id);
  EXPECT_EQ(lobby().seeks.at(0).seeker, Occupant::person(mari));
  EXPECT_EQ(holder_on(south, token), mari);
  EXPECT_EQ(tally_of(mari), (Tally{.wins = 1}));
  EXPECT_TRUE(log_in_as("mari"));
  EXPECT_THAT(found("nova"), ElementsAre("mari"));
}

TEST_F(PeopleTest, AnOpenChatOnAnyNodeIsToldARenamedSpectatorsLinesAgain) {
  const std::string table = duel("race", {.listed = true, .chat = true});
  say(table, guest.user);
  say(table, ana);
  std::vector<std::string> authors;
  const auto following = south.club.chat.follow(table, bia.id, [&](const Chat::Lines& lines) {
    for (const ChatLine& line : lines) {
      authors.push_back(line.author.name);
    }
  });
  south.loop.run_until([&] { return !authors.empty(); });
  rename(guest.user.id, {.name = "Mari"}).value();
  exchange_hints();
  EXPECT_THAT(authors, ElementsAre("Maria Silva", "Ana", "Mari"));
}

TEST_F(PeopleTest, TheOthersAtAPlayersScreenKeepTheirNamesButNotThoseAtAGuests) {
  const auto shared_by = [&](const User& user) {
    return table_for({user.id, "Caio", user.nickname}, user);
  };
  const std::string players = shared_by(maria);
  const std::string guests = shared_by(ana);
  rename("maria", {"mari"}).value();
  rename(ana.id, {.name = "Aninha"}).value();
  EXPECT_EQ(north.look(players)->seats[0].name, "Caio");
  EXPECT_EQ(north.look(players)->seats[1].name, "mari");
  EXPECT_THAT(north.look(guests)->seats, testing::Each(testing::Field(&Occupant::name, "Aninha")));
  EXPECT_THAT(deeds(), ElementsAre("rename mari", "rename guest-" + std::to_string(ana.id)));
}

TEST_F(PeopleTest, ARefusedRenameChangesNothing) {
  EXPECT_EQ(code_of(rename("maria", {"DORA"})), "nickname_taken");
  EXPECT_EQ(code_of(rename("maria", {"a b"})), "bad_nickname");
  EXPECT_EQ(code_of(rename("maria", {"mari", "<b>"})), "bad_name");
  EXPECT_EQ(code_of(rename("maria", {})), "bad_request");
  EXPECT_EQ(code_of(rename(ana.id, {"ana", "Ana"})), "bad_request");
  EXPECT_THAT(deeds(), IsEmpty());
  EXPECT_EQ(rename("maria", {"Maria"})->nickname, "Maria");
}

TEST_F(PeopleTest, ABanEndsSessionsOnEveryNodeAndOnlyBotsTokensComeBack) {
  const std::string own = log_in_as("maria")->token;
  const std::string bots = make_bot(maria, "robo").token;
  int closed = 0;
  const auto watch = [&](const std::string& token) {
    return south.club.services.tokens.watch(token, holder_on(south, token).id, [&] { ++closed; });
  };
  const std::vector sockets{watch(own), watch(bots)};

  deal(&People::ban, "maria").value();
  exchange_hints();
  EXPECT_EQ(closed, 2);
  EXPECT_EQ(holder_on(south, bots).id, nobody);
  EXPECT_EQ(code_of(deal(&People::unban, "robo")), "not_allowed");

  deal(&People::unban, "maria").value();
  EXPECT_EQ(holder_on(south, own).id, nobody);
  EXPECT_EQ(holder_on(south, bots).nickname, "robo");
}

TEST_F(PeopleTest, ABanIsToldOnlyToWhoeverHasThePasswordOrTheInvite) {
  const std::string invite = ask<InvitedPerson>(people, &People::invite, admin, "maria")->token;
  deal(&People::ban, "maria").value();
  EXPECT_EQ(code_of(log_in_as("maria", "a wrong guess")), "wrong_password");
  EXPECT_EQ(code_of(log_in_as("maria")), "banned");
  EXPECT_EQ(code_of(ask<User>(logins, &Logins::find_invited, invite)), "banned");
  EXPECT_EQ(code_of(ask<Credential>(logins, &Logins::claim, Visitor{}, invite, "a new password")),
            "banned");
  EXPECT_EQ(code_of(ask<std::string>(north.club.roster, &Roster::invite, "maria")), "banned");
  deal(&People::unban, "maria").value();
  EXPECT_TRUE(log_in_as("maria"));
}

TEST_F(PeopleTest, NobodyIsLeftWaitingForSomeoneBanned) {
  const User bot = holder_on(north, make_bot(maria, "robo").token);
  const std::vector running{table_for(maria, ana), table_for(bot, ana)};
  const std::string over = table_for(maria, bia);
  resign(over, maria, 0);
  want_rematch(north, over, maria, 0).value();
  const std::string entered = host_tournament(ana, {maria, bia});
  const std::string hosted = host_tournament(maria, {ana});
  seek(maria);

  deal(&People::ban, "maria").value();
  for (const std::string& table : running) {
    EXPECT_THAT(north.look(table)->conclusion.value().scores, ElementsAre(Score::loss, Score::win));
  }
  EXPECT_THAT(north.look(over, bia.id)->offers, IsEmpty());
  EXPECT_THAT(stored(entered).active_entrants(), ElementsAre(1));
  EXPECT_EQ(stored(hosted).status, TournamentStatus::cancelled);
  EXPECT_THAT(lobby().seeks, IsEmpty());
}

TEST_F(PeopleTest, RepeatingABanOrAnUnbanRecordsNothingMore) {
  for (const auto deed : {&People::ban, &People::ban, &People::unban, &People::unban}) {
    EXPECT_EQ(deal(deed, "maria")->banned.has_value(), deed == &People::ban);
  }
  EXPECT_THAT(deeds(), ElementsAre("ban maria", "unban maria"));
}

TEST_F(PeopleTest, TheLastAdminWhoIsNotBannedStays) {
  const User other = appoint("edu");
  deal(&People::ban, "edu").value();
  EXPECT_EQ(code_of(ask<Person>(people, &People::ban, other, "maria")), "not_admin");
  EXPECT_EQ(code_of(deal(&People::ban, "dora")), "last_admin");
  EXPECT_EQ(code_of(deal(&People::remove, "dora")), "last_admin");
  const auto delete_own = [&] {
    return ask<void>(logins, &Logins::delete_player, Visitor{}, "dora", password);
  };
  EXPECT_EQ(code_of(delete_own()), "last_admin");
  deal(&People::unban, "edu").value();
  EXPECT_TRUE(delete_own());
}

TEST_F(PeopleTest, NoPasswordLinkOutlastsAnAdminsBanOrDemotion) {
  const auto link_by = [&](const User& maker) {
    return ask<InvitedPerson>(people, &People::invite, maker, "dora").value().token;
  };
  const auto fate_of = [&](const std::string& link) {
    return code_of(ask<User>(logins, &Logins::find_invited, link));
  };
  const std::string edus = link_by(appoint("edu"));
  deal(&People::ban, "maria").value();
  EXPECT_EQ(fate_of(edus), "ok");
  deal(&People::ban, "edu").value();
  EXPECT_EQ(fate_of(edus), "bad_invite");

  const std::string ivos = link_by(appoint("ivo"));
  ASSERT_TRUE(ask<void>(north.club.admins, &Admins::appoint, admin, "ivo", false));
  EXPECT_EQ(fate_of(ivos), "bad_invite");

  const std::string leas = link_by(appoint("lea"));
  ASSERT_TRUE(ask<void>(north.club.admins, &Admins::appoint_from_shell, "lea", false));
  EXPECT_EQ(fate_of(leas), "bad_invite");
}

TEST_F(PeopleTest, ABannedAdminCanBeTakenOffAndOnlyTheShellAppointsSomeoneBanned) {
  Admins& admins = north.club.admins;
  appoint("edu");
  deal(&People::ban, "edu").value();
  EXPECT_TRUE(ask<void>(admins, &Admins::appoint, admin, "edu", false));
  EXPECT_EQ(code_of(ask<void>(admins, &Admins::appoint, admin, "edu", true)), "not_allowed");
  EXPECT_TRUE(ask<void>(admins, &Admins::appoint_from_shell, "edu", false));
  EXPECT_EQ(code_of(log_in_as("edu")), "banned");
  EXPECT_TRUE(ask<void>(admins, &Admins::appoint_from_shell, "edu", true));
  EXPECT_TRUE(log_in_as("edu").value().user.admin);
  EXPECT_THAT(deeds(), ElementsAre("ban edu", "revoke_admin edu", "unban edu", "grant_admin edu"));
}

TEST_F(PeopleTest, ARemovedGuestLeavesNoNameAndNoToken) {
  const std::string table = table_for(guest.user, ana);
  deal(&People::remove, guest.user.id).value();
  EXPECT_EQ(north.look(table)->seats[0].name, "");
  EXPECT_EQ(holder_on(north, guest.token).id, nobody);
  EXPECT_EQ(code_of(deal(&People::remove, guest.user.id)), "not_found");
}

TEST_F(PeopleTest, AGuestsIdFindsThePlayerTheyBecameButDoesNotChangeThem) {
  sign_up(guest.token, "silva");
  EXPECT_EQ(ask<Person>(people, &People::find, guest.user.id)->nickname, "silva");
  EXPECT_EQ(code_of(deal(&People::remove, guest.user.id)), "not_found");
}

}  // namespace
}  // namespace tabuleiro::club
