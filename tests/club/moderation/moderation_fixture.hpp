#pragma once

#include "../accounts/handover_fixture.hpp"

namespace tabuleiro::club {

/// "chefe" is the admin, who acts on the north node.
class ModerationFixture : public HandoverTest {
protected:
  User new_admin(const std::string& nickname) {
    User player = ask<Player>(north.club.roster, &Roster::add, nickname, "Nome").value().user();
    EXPECT_TRUE(ask<void>(north.club.admins, &Admins::appoint_from_shell, nickname, true));
    return player;
  }

  /// Has the admin call a member of `Moderation`.
  template <class Member, class... Arguments>
  std::string_view moderate(Member member, const Arguments&... arguments) {
    return code_of(ask<void>(north.club.moderation, member, admin, arguments...));
  }

  /// As "kind subject", newest first.
  std::vector<std::string> deeds() {
    std::vector<std::string> found;
    const auto page = ask<Office::DeedPage>(north.club.office, &Office::list_deeds, std::nullopt);
    for (const RecordedDeed& each : page.value().deeds) {
      if (each.admin == admin.nickname) {
        found.push_back(each.deed.kind + " " + each.deed.subject);
      }
    }
    return found;
  }

  void set_chat(bool on) {
    ASSERT_TRUE(ask<Charter>(north.club.office, &Office::amend, admin, Amendment{.chat = on}));
  }

  const User admin = new_admin("chefe");
};

}  // namespace tabuleiro::club
