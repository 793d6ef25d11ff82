#include "club/office/office.hpp"

#include "club/office/admins.hpp"
#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;

class OfficeTest : public TwoNodesTest {
protected:
  User enrol(const std::string& nickname) {
    const auto add = [&](const auto& reply) { north.club.roster.add(nickname, "Nome", reply); };
    return north.loop.await<Player>(add).value().user();
  }

  User new_admin(const std::string& nickname) {
    User player = enrol(nickname);
    EXPECT_TRUE(from_shell(nickname, true));
    return player;
  }

  Result<> from_shell(const std::string& nickname, bool is_admin) {
    return north.loop.await<void>([&](const auto& reply) {
      north.club.admins.appoint_from_shell(nickname, is_admin, reply);
    });
  }

  Result<> appoint(const User& admin, const std::string& nickname, bool is_admin) {
    return north.loop.await<void>(
        [&](const auto& reply) { north.club.admins.appoint(admin, nickname, is_admin, reply); });
  }

  Result<Charter> amend(const User& admin, const Amendment& amendment) {
    return north.loop.await<Charter>(
        [&](const auto& reply) { north.club.office.amend(admin, amendment, reply); });
  }

  /// Empty if the club needs none.
  std::string new_setup_token() {
    const auto path = north.loop.await<std::optional<std::string>>([&](const auto& reply) {
      north.club.services.writer.run<std::optional<std::string>>(renew_setup_link, reply);
    });
    const std::string link = path.value().value_or("#");
    return link.substr(link.find('#') + 1);
  }

  Result<> use_link(const User& player, const std::string& token) {
    return south.loop.await<void>(
        [&](const auto& reply) { south.club.admins.use_setup_link(player, token, reply); });
  }

  Office::DeedPage deeds(std::optional<std::int64_t> before = {}) {
    const auto list = [&](const auto& reply) { south.club.office.list_deeds(before, reply); };
    return south.loop.await<Office::DeedPage>(list).value();
  }

  std::vector<std::string> record() {
    std::vector<std::string> lines;
    for (const auto& [id, at, admin, deed] : deeds().deeds) {
      lines.push_back(admin + "|" + deed.kind + "|" + deed.subject + "|" + deed.detail);
    }
    return lines;
  }
};

TEST_F(OfficeTest, OnlyTheNewestSetupLinkWorksAndOnlyOnce) {
  const User iara = enrol("iara");
  const User bento = enrol("bento");
  EXPECT_EQ(code_of(use_link(iara, "")), "bad_setup_link");
  const std::string older = new_setup_token();
  const std::string newer = new_setup_token();
  EXPECT_EQ(code_of(use_link(iara, older)), "bad_setup_link");
  EXPECT_TRUE(use_link(iara, newer));
  EXPECT_EQ(code_of(use_link(bento, newer)), "bad_setup_link");
  EXPECT_EQ(new_setup_token(), "");
  EXPECT_THAT(record(), ElementsAre("iara|setup|iara|"));
}

TEST_F(OfficeTest, ASetupLinkStaysVoidOnceTheShellHasMadeAnAdmin) {
  const std::string token = new_setup_token();
  new_admin("iara");
  ASSERT_TRUE(from_shell("iara", false));
  EXPECT_EQ(code_of(use_link(enrol("bento"), token)), "bad_setup_link");
}

TEST_F(OfficeTest, TheLastAdminStaysAndAFormerOneCanDoNothing) {
  const User iara = new_admin("iara");
  const User bento = enrol("bento");
  EXPECT_EQ(code_of(appoint(iara, "iara", false)), "last_admin");
  EXPECT_EQ(code_of(appoint(bento, "bento", true)), "not_admin");
  EXPECT_EQ(code_of(appoint(iara, "nobody", true)), "not_found");
  ASSERT_TRUE(appoint(iara, "bento", true));
  ASSERT_TRUE(appoint(iara, "bento", true));
  ASSERT_TRUE(appoint(bento, "iara", false));
  EXPECT_EQ(code_of(amend(iara, {.chat = false})), "not_admin");
  EXPECT_THAT(record(), ElementsAre("bento|revoke_admin|iara|", "iara|grant_admin|bento|",
                                    "|grant_admin|iara|"));
}

TEST_F(OfficeTest, AnAmendmentChangesOnlyWhatItNamesAndReachesEveryNode) {
  const User iara = new_admin("iara");
  int told = 0;
  const auto watch = south.club.office.watch([&] { ++told; });
  ASSERT_TRUE(amend(iara, {.name = " Escola ", .access = Admission::members, .chat = true}));
  ASSERT_TRUE(amend(iara, {.access = Admission::members}));
  EXPECT_EQ(code_of(amend(iara, {.name = "a\x1b[2J", .chat = false})), "bad_name");
  exchange_hints();

  const Charter expected{.name = "Escola", .access = Admission::members};
  EXPECT_EQ(south.club.office.charter(), expected);
  EXPECT_EQ(told, 1);
  EXPECT_EQ(start_node().club.office.charter(), expected);
  EXPECT_THAT(record(),
              ElementsAre("iara|club||access=members, name=Escola", "|grant_admin|iara|"));
}

TEST_F(OfficeTest, ANodeThatHearsNothingFindsAnAmendmentWithinASecond) {
  TestClub deaf(folder.path());
  ASSERT_TRUE(amend(new_admin("iara"), {.assistance = false}));
  deaf.loop.time += Office::refresh_interval;
  deaf.club.office.sweep();
  settle(deaf);
  EXPECT_FALSE(deaf.club.office.charter().assistance);
}

TEST_F(OfficeTest, DeedsComeAPageAtATime) {
  const User iara = new_admin("iara");
  for (int number = 0; number < Office::deeds_a_page; ++number) {
    ASSERT_TRUE(amend(iara, {.name = std::to_string(number)}));
  }
  const Office::DeedPage newest = deeds();
  EXPECT_EQ(newest.deeds.size(), Office::deeds_a_page);
  EXPECT_EQ(newest.deeds.front().at, north.loop.time);
  EXPECT_TRUE(newest.more);
  const Office::DeedPage rest = deeds(newest.deeds.back().id);
  ASSERT_EQ(rest.deeds.size(), 1);
  EXPECT_EQ(rest.deeds.front().deed.kind, "grant_admin");
  EXPECT_FALSE(rest.more);
}

}  // namespace
}  // namespace tabuleiro::club
