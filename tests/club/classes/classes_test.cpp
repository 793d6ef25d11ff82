#include "club/classes/classes.hpp"

#include <cctype>

#include <fmt/format.h>

#include "club/accounts/login_cards.hpp"
#include "club/accounts/logins.hpp"
#include "test_club/test_store.hpp"
#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Rows = std::vector<PlannedRow>;
using Cards = std::vector<LoginCard>;
using enum RowFate;

/// The admin works on the north node, and pupils log in on the south one.
class ClassesTest : public TwoNodesTest {
protected:
  template <class T, class Member, class... Arguments>
  Result<T> ask(Member member, const Arguments&... arguments) {
    return north.loop.await<T>(
        [&](const Reply<T>& reply) { std::invoke(member, classes, arguments..., reply); });
  }

  User enrol(const std::string& nickname, const std::string& name) {
    return north.loop
        .await<Player>([&](const auto& reply) { north.club.roster.add(nickname, name, reply); })
        .value()
        .user();
  }
  User promoted(User user) {
    database->execute("UPDATE users SET admin = 1 WHERE id = ?", user.id);
    user.admin = true;
    return user;
  }
  std::int64_t count_players() { return database->scalar("SELECT count(*) FROM players"); }

  Result<Intake> make(const std::string& name, const std::string& list) {
    return ask<Intake>(&Classes::create, teacher, name, list);
  }
  std::string class_of(const std::string& list) { return make("7A", list).value().summary.id; }
  Rows add(const std::string& id, const std::string& list) {
    return ask<Intake>(&Classes::add_list, teacher, id, list).value().rows;
  }
  Cards cards(const std::string& id, bool only_missing = false) {
    return ask<Cards>(&Classes::issue_cards, teacher, id, only_missing).value();
  }
  Result<Credential> log_in(const std::string& code, const Visitor& visitor = {}) {
    return south.loop.await<Credential>(
        [&](const auto& reply) { logins.log_in_with_card(visitor, code, reply); });
  }
  User holder_of(const std::string& token) {
    return south.loop
        .await<User>([&](const auto& reply) { south.club.sessions.identify(token, reply); })
        .value();
  }

  static std::vector<RowFate> fates(const Rows& rows) {
    std::vector<RowFate> found;
    for (const PlannedRow& row : rows) {
      found.push_back(row.fate);
    }
    return found;
  }
  /// Each with a name of its own.
  static std::string pupils(int count) {
    std::string list;
    for (int at = 0; at < count; ++at) {
      list +=
          fmt::format("Ana Luz{:c}{:c}{:c}\n", 'a' + at / 676, 'a' + at / 26 % 26, 'a' + at % 26);
    }
    return list;
  }

  std::unique_ptr<storage::SqlConnection> database = connect_to_test_database(folder.path());
  Classes classes{north.club.services, north.club.office};
  Logins logins{south.club.services, south.club.roster, south.club.handovers};
  const User teacher = promoted(enrol("prof", "Rita Alves"));
};

TEST_F(ClassesTest, APreviewStoresNothingAndTellsWhatTheImportDoes) {
  const std::string list =
      "Name,Nickname\nAna Luz,\nBia Sol,b i a\nCaio Reis,PROF\nDora Paz,dora\nEva Sá,Dora\n"
      "Ana Luz,\n=1+1,x\n";
  const Rows planned = ask<Rows>(&Classes::preview, std::nullopt, list).value();
  ASSERT_THAT(fates(planned),
              ElementsAre(create, create, create, create, create, refused, refused));
  EXPECT_EQ(planned[0].made_because, NicknameFault::missing);
  EXPECT_EQ(planned[1].made_because, NicknameFault::unusable);
  EXPECT_EQ(planned[2].made_because, NicknameFault::taken);
  EXPECT_EQ(planned[3].made_because, std::nullopt);
  EXPECT_EQ(planned[4].made_because, NicknameFault::taken);
  EXPECT_EQ(count_players(), 1);

  const auto members = ask<ClassProgress>(&Classes::look, class_of(list)).value().members;
  ASSERT_EQ(members.size(), 5U);
  for (std::size_t at = 0; at < members.size(); ++at) {
    EXPECT_EQ(members[at].pupil.nickname, planned[at].nickname);
  }
}

TEST_F(ClassesTest, AMadeNicknameNeverTakesOneThatALaterRowAsksFor) {
  const std::string made =
      ask<Rows>(&Classes::preview, std::nullopt, "Ana Luz").value()[0].nickname;
  const Rows rows = make("7A", "Name,Nickname\nAna Luz,\nBia Sol," + made).value().rows;
  EXPECT_NE(rows[0].nickname, made);
  EXPECT_EQ(rows[1].nickname, made);
}

TEST_F(ClassesTest, ARowIsNeverJoinedToAnAccountOutsideTheClass) {
  enrol("ana", "Ana Luz");
  const PlannedRow row = make("7A", "Name,Nickname\nAna Luz,ana").value().rows.at(0);
  EXPECT_EQ(row.fate, create);
  EXPECT_NE(row.nickname, "ana");
  EXPECT_EQ(row.namesake, "ana");
}

TEST_F(ClassesTest, AListSentAgainAddsOnlyWhoIsNew) {
  const std::string id = class_of("Ana Luz\nJoão D'Ávila");
  EXPECT_EQ(class_of("Ana Luz\nJoão D'Ávila"), id);
  EXPECT_EQ(code_of(make("7a", "Ana Luz\nEva Paz")), "class_name_taken");
  EXPECT_THAT(fates(add(id, "ANA LUZ\nEva Paz\nJoao Davila")), ElementsAre(member, create, member));
  EXPECT_EQ(count_players(), 4);
}

TEST_F(ClassesTest, NamesakesAreToldApartByTheirNicknames) {
  const std::string id = class_of("Name,Nickname\nAna Luz,ana");
  const std::string both = "Name,Nickname\nAna Luz,aninha\nAna Luz,ana";
  EXPECT_THAT(fates(add(id, both)), ElementsAre(create, member));
  EXPECT_THAT(fates(add(id, both)), ElementsAre(member, member));
}

TEST_F(ClassesTest, SizesAreBounded) {
  EXPECT_EQ(code_of(make("7A", pupils(Classes::most_rows_in_a_list + 1))), "too_large");
  EXPECT_EQ(code_of(make(" ", "")), "bad_class_name");
  const Intake full = make("7A", pupils(most_class_members + 1)).value();
  EXPECT_EQ(full.summary.members, most_class_members);
  EXPECT_EQ(full.rows.back().listed.problem.value().code, codes::class_full);
  EXPECT_EQ(code_of(ask<ClassSummary>(&Classes::add_member, teacher, full.summary.id, "prof")),
            "class_full");
}

TEST_F(ClassesTest, AccountsAndCardsOutliveTheClass) {
  const std::string id = class_of("Ana Luz\nBia Sol");
  const Cards printed = cards(id);
  ASSERT_TRUE(ask<ClassSummary>(&Classes::remove_member, teacher, id, printed[0].nickname));
  ASSERT_TRUE(ask<ClassSummary>(&Classes::erase, teacher, id));
  EXPECT_EQ(code_of(ask<ClassProgress>(&Classes::look, id)), "not_found");
  EXPECT_TRUE(log_in(printed[0].code));
  EXPECT_TRUE(log_in(printed[1].code));
  // A new class may get the old one's key, and must not get its members.
  EXPECT_THAT(ask<ClassProgress>(&Classes::look, class_of("")).value().members, IsEmpty());
}

TEST_F(ClassesTest, OneWhoIsNoLongerAnAdminChangesNothing) {
  database->execute("UPDATE users SET admin = 0");
  EXPECT_EQ(code_of(make("7A", "Ana Luz")), "not_admin");
  EXPECT_EQ(count_players(), 1);
}

TEST_F(ClassesTest, ACardWorksHoweverItIsTypedAndIsNotStored) {
  const LoginCard card = cards(class_of("Ana Luz")).at(0);
  std::string typed = " ";
  for (const char letter : card.code) {
    typed += fmt::format("{:c} -–", std::tolower(letter));
  }
  const Credential first = log_in(card.code).value();
  south.loop.time += std::chrono::days(400);
  EXPECT_EQ(log_in(typed).value().user.nickname, card.nickname);
  EXPECT_EQ(holder_of(first.token).nickname, card.nickname);
  EXPECT_EQ(code_of(log_in(card.code.substr(1))), "bad_card");
  EXPECT_EQ(code_of(log_in("")), "bad_card");
  EXPECT_EQ(
      database->scalar("SELECT count(*) FROM login_cards WHERE instr(lower(hash), lower(?)) > 0",
                       card.code),
      0);
}

TEST_F(ClassesTest, PrintingAnewReplacesCodesButEndsNoSession) {
  const std::string id = class_of("Ana Luz");
  const LoginCard old = cards(id).at(0);
  const Credential session = log_in(old.code).value();
  add(id, "Bia Sol");
  EXPECT_EQ(cards(id, true).at(0).name, "Bia Sol");
  EXPECT_TRUE(log_in(old.code));
  EXPECT_EQ(cards(id).size(), 2U);
  EXPECT_EQ(code_of(log_in(old.code)), "bad_card");
  EXPECT_EQ(holder_of(session.token), session.user);
}

TEST_F(ClassesTest, ReplacingALostCardEndsThatPupilsSessionsAlone) {
  const std::string id = class_of("Ana Luz\nBia Sol");
  const Cards printed = cards(id);
  const Credential lost = log_in(printed[0].code).value();
  const Credential other = log_in(printed[1].code).value();
  ASSERT_EQ(holder_of(lost.token), lost.user);
  const auto fresh = ask<LoginCard>(&Classes::replace_card, teacher, id, printed[0].nickname);
  EXPECT_EQ(holder_of(lost.token).id, nobody);
  EXPECT_EQ(holder_of(other.token), other.user);
  EXPECT_EQ(code_of(log_in(printed[0].code)), "bad_card");
  EXPECT_EQ(log_in(fresh.value().code).value().user, lost.user);
}

TEST_F(ClassesTest, ACardLogsInNoAdminAndNobodyBannedOrRemoved) {
  const std::string id = class_of("Ana Luz\nBia Sol\nCaio Reis");
  const Cards printed = cards(id);
  promoted(log_in(printed[0].code).value().user);
  database->execute("UPDATE users SET banned_at = 1 WHERE name = ?", printed[1].nickname);
  ASSERT_TRUE(north.loop.await<void>(
      [&](const auto& reply) { north.club.roster.remove(printed[2].nickname, reply); }));
  EXPECT_EQ(code_of(log_in(printed[0].code)), "admin_has_no_card");
  EXPECT_EQ(code_of(log_in(printed[1].code)), "banned");
  EXPECT_EQ(code_of(log_in(printed[2].code)), "bad_card");
  EXPECT_EQ(cards(id).size(), 1U);
}

TEST_F(ClassesTest, ACardKeepsOnlyItsNewestSessions) {
  const std::string code = cards(class_of("Ana Luz")).at(0).code;
  std::vector<Credential> sessions;
  for (int count = 0; count <= Logins::most_card_sessions; ++count) {
    south.loop.time += Millis(1);
    sessions.push_back(log_in(code).value());
  }
  EXPECT_EQ(holder_of(sessions[0].token).id, nobody);
  EXPECT_EQ(holder_of(sessions[1].token), sessions[1].user);
}

TEST_F(ClassesTest, ASessionThatACardOpenedNeverBecomesAnAdmins) {
  const Credential own = log_in(cards(class_of("Ana Luz")).at(0).code).value();
  ASSERT_EQ(holder_of(own.token), own.user);
  ASSERT_TRUE(north.loop.await<void>([&](const auto& reply) {
    north.club.admins.appoint(teacher, own.user.nickname, true, reply);
  }));
  EXPECT_EQ(holder_of(own.token).id, nobody);
}

TEST_F(ClassesTest, ACardEndsTheVisitorsSessionAndTakesAlongAGuestsGame) {
  const Cards printed = cards(class_of("Ana Luz\nBia Sol"));
  const Credential guest = south.guest("Aninha");
  const std::vector seats{Occupant::person(guest.user), Occupant::person(bia)};
  const std::string table = south.create(bia.id, {.game = "race", .seats = seats}).id;
  const Credential first = log_in(printed[0].code, {guest.token}).value();
  EXPECT_TRUE(south.act(table, first.user.id, {0, 0, "1"}));
  EXPECT_TRUE(log_in(printed[1].code, {first.token}));
  EXPECT_EQ(holder_of(first.token).id, nobody);
}

TEST_F(ClassesTest, PastTheRateOnlyAPupilsOwnDeviceGetsInAndGuessesLearnNothing) {
  const std::string code = cards(class_of("Ana Luz")).at(0).code;
  ASSERT_TRUE(log_in(code, {.device = {"own"}}));
  const Refusal past{codes::too_many_attempts, "wait"};
  EXPECT_TRUE(log_in(code, {.device = {"own"}, .past_rate = past}));
  EXPECT_EQ(code_of(log_in(code, {.device = {"other"}, .past_rate = past})), "too_many_attempts");
  EXPECT_EQ(code_of(log_in("guess", {.device = {"own"}, .past_rate = past})), "too_many_attempts");
}

TEST(ClassCsv, NoCellStartsAFormula) {
  PupilProgress own{.pupil = {.nickname = "ana", .name = "-Ana"}};
  own.statistics = {{2, 1, 0}, {{"race", {2, 1, 0}}}};
  own.ratings["race"].value = 1612.6;
  own.lessons_done.resize(1);
  EXPECT_THAT(progress_csv({.members = {own}}, {"race", "nim"}),
              HasSubstr("\n'-Ana,ana,,3,2,0,1,3,2,0,1,1613,0,0,0,0,,1\n"));
}

}  // namespace
}  // namespace tabuleiro::club
