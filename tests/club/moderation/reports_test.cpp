#include "moderation_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ReportsTest : public ModerationFixture {
protected:
  std::string_view report_line(const User& by, const std::string& table, int line = 1,
                               const std::string& reason = "") {
    return code_of(ask<void>(north.club.reports, &Reports::report_line, by, table, line, reason));
  }
  std::string_view report_seat(const User& by, const std::string& table, Seat seat) {
    return code_of(ask<void>(north.club.reports, &Reports::report_seat, by, table, seat, ""));
  }
  std::string_view report_player(const User& by, const std::string& nickname) {
    return code_of(ask<void>(north.club.reports, &Reports::report_player, by, nickname, "why"));
  }
  std::string_view dismiss(ReportId report) {
    return code_of(ask<void>(north.club.reports, &Reports::dismiss, admin, report));
  }
  ReportQueue queue(const User& reader) {
    return ask<ReportQueue>(north.club.reports, &Reports::queue, reader.id).value();
  }
  /// As "COUNT TEXT NICKNAME".
  std::vector<std::string> items() {
    std::vector<std::string> found;
    for (const QueueItem& item : queue(admin).items) {
      found.push_back(std::to_string(item.count) + " " + item.first.thing.text + " " +
                      item.first.nickname);
    }
    return found;
  }
  /// Stores reports of as many names of Ana's.
  void fill(const User& by, int count) {
    const auto write = [&](Store& store) {
      for (int number = 0; number < count; ++number) {
        store.moderation().insert({{.user = ana.id, .text = std::to_string(number)}, "Ana", by});
      }
      return true;
    };
    ASSERT_TRUE(north.loop.await<bool>(
        [&](const auto& reply) { north.club.services.writer.run<bool>(write, reply); }));
  }

  const std::string id = table_for(maria, ana);
};

TEST_F(ReportsTest, ThoseOfOneThingAreOneItemThatCountsEachReporterOnce) {
  say(id, maria);
  EXPECT_EQ(report_line(ana, id), "ok");
  EXPECT_EQ(report_line(ana, id, 1, "again"), "ok");
  EXPECT_EQ(report_seat(ana, id, 0), "ok");
  EXPECT_EQ(report_player(bia, "maria"), "ok");
  EXPECT_THAT(items(), ElementsAre("2 maria maria", "1 oi maria"));
  EXPECT_EQ(queue(admin).items[0].samples.at(0).reason, "why");
  EXPECT_EQ(queue(admin).items[1].first.table_id, id);
}

TEST_F(ReportsTest, OnlyWhatTheReporterCanSeeIsReported) {
  const std::string closed = duel("race", {.spectators = false});
  say(closed, ana);
  EXPECT_EQ(report_line(maria, closed), "no_spectators");
  EXPECT_EQ(report_seat(maria, closed, 0), "no_spectators");
  say(id, ana);
  resign(id, ana, 1);
  EXPECT_EQ(report_line(bia, id), "not_found");
  EXPECT_EQ(report_line(maria, id, 2), "not_found");
  set_chat(false);
  EXPECT_EQ(report_line(maria, id), "not_found");
  EXPECT_THAT(items(), IsEmpty());
}

TEST_F(ReportsTest, ItNeedsSomeoneElseAndAShortReason) {
  say(id, maria);
  EXPECT_EQ(report_line(maria, id), "not_allowed");
  EXPECT_EQ(report_player(ana, "nobody"), "not_found");
  EXPECT_EQ(report_seat(ana, id, 2), "bad_request");
  EXPECT_EQ(report_line(ana, id, 1, std::string(Reports::longest_reason + 1, 'x')), "bad_request");
  EXPECT_EQ(report_line(ana, id, 1, "a\nb"), "bad_request");
  Occupant robot = Occupant::bot(0);
  robot.name = "Feio";
  const std::string named = north.create(maria.id, {"race", {Occupant::person(maria), robot}}).id;
  EXPECT_EQ(report_seat(ana, named, 1), "ok");
  EXPECT_THAT(items(), ElementsAre("1 Feio maria"));
}

TEST_F(ReportsTest, AnAdminDoesNotLearnWhoReportedThem) {
  ASSERT_EQ(report_player(ana, "chefe"), "ok");
  const QueueItem own = queue(admin).items.at(0);
  EXPECT_THAT(own.samples, IsEmpty());
  EXPECT_EQ(own.first.reporter, User{});
  EXPECT_EQ(own.first.reason, "");
  EXPECT_EQ(queue(new_admin("outra")).items.at(0).samples.at(0).reporter.id, ana.id);
}

TEST_F(ReportsTest, OnlyANewReporterBringsBackWhatWasDismissed) {
  ASSERT_EQ(report_player(ana, "maria"), "ok");
  const ReportId first = queue(admin).items.at(0).first.id;
  EXPECT_EQ(dismiss(first), "ok");
  EXPECT_EQ(dismiss(first), "ok");
  EXPECT_EQ(report_player(ana, "maria"), "ok");
  EXPECT_THAT(items(), IsEmpty());
  EXPECT_THAT(deeds(), ElementsAre("close_report maria"));
  north.loop.time += Reports::dismissed_kept;
  EXPECT_EQ(report_player(bia, "maria"), "ok");
  EXPECT_THAT(items(), ElementsAre("1 maria maria"));
  EXPECT_EQ(dismiss(queue(admin).items.at(0).first.id), "ok");
  EXPECT_EQ(dismiss(first), "not_found");
}

TEST_F(ReportsTest, HidingALineSettlesItsReports) {
  say(id, maria);
  ASSERT_EQ(report_line(ana, id), "ok");
  ASSERT_EQ(moderate(&Moderation::hide_line, id, 1), "ok");
  EXPECT_EQ(report_line(bia, id), "not_found");
  EXPECT_THAT(items(), IsEmpty());
}

TEST_F(ReportsTest, OneUserAndAllTheGuestsCannotFillTheQueue) {
  fill(bia, Reports::most_by_a_user - 1);
  EXPECT_EQ(report_player(bia, "maria"), "ok");
  EXPECT_EQ(report_player(bia, "maria"), "ok");
  EXPECT_EQ(report_player(bia, "chefe"), "too_many_reports");
  fill(guest.user, Reports::most_open_for_guests);
  EXPECT_EQ(report_player(ana, "chefe"), "too_many_reports");
  EXPECT_EQ(report_player(maria, "chefe"), "ok");
  EXPECT_EQ(queue(admin).items.size(), Reports::most_items_shown);
  fill(admin, Reports::most_open - Reports::most_open_for_guests);
  EXPECT_EQ(report_seat(maria, id, 1), "too_many_reports");
}

TEST_F(ReportsTest, AGuestWhoSignsUpIsStillReportedUnderTheNameTheyHad) {
  ASSERT_EQ(report_seat(ana, table_for(guest.user, ana), 0), "ok");
  sign_up(guest.token, "nova");
  EXPECT_THAT(items(), ElementsAre("1 Maria Silva nova"));
}

TEST_F(ReportsTest, TheyFollowAGuestWhoLogsInAndGoWithTheAccount) {
  ASSERT_EQ(report_seat(ana, table_for(guest.user, ana), 0), "ok");
  ASSERT_EQ(report_player(guest.user, "maria"), "ok");
  ASSERT_EQ(report_player(guest.user, "chefe"), "ok");
  ASSERT_EQ(report_player(maria, "chefe"), "ok");
  log_in();
  EXPECT_THAT(items(), ElementsAre("1 Maria Silva maria", "1 chefe chefe"));
  remove(maria);
  EXPECT_THAT(items(), IsEmpty());
}

}  // namespace
}  // namespace tabuleiro::club
