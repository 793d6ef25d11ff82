#include "club/tables/table_store.hpp"
#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class ChatTest : public RunningClubTest {
protected:
  Result<ChatLine> say(TestClub& club, const User& author, const std::string& text,
                       const std::optional<std::string>& key = {}) {
    return club.loop.await<ChatLine>(
        [&](const auto& reply) { club.club.chat.say(id, author, text, reply, key); });
  }
  std::string_view saying(const User& author, const std::string& text = "oi") {
    return code_of(say(*server, author, text));
  }
  Chat::Lines read(UserId user, int after = 0) {
    return server->loop
        .await<Chat::News>(
            [&](const auto& reply) { server->club.chat.read(id, user, after, reply); })
        .value()
        .lines;
  }
  Result<TableView> switch_chat(const User& user, bool on) {
    return server->loop.await<TableView>(
        [&](const auto& reply) { server->club.tables.switch_chat(id, user.id, on, reply); });
  }
  std::shared_ptr<void> follow(std::vector<std::string>& heard) {
    return server->club.chat.follow(id, nobody, [&heard](const Chat::Lines& lines) {
      for (const ChatLine& line : lines) {
        heard.push_back(line.text);
      }
    });
  }
  /// Stores lines without the limit on one person's rate.
  void fill(int count) {
    const auto write = [&](Store& store) {
      const TableKey key = store.tables().find(id)->key;
      for (int number = 1; number <= count; ++number) {
        store.chat().insert(key, {number, ana, 0, "x"}, "");
      }
      return true;
    };
    ASSERT_TRUE(server->loop.await<bool>(
        [&](const auto& reply) { server->club.services.writer.run<bool>(write, reply); }));
  }

  const User caio = server->guest("Caio").user;
  std::string id = duel("race");
};

TEST_F(ChatTest, LinesOutlastTheServerAndNameTheirSeats) {
  const ChatLine first = say(*server, bia, "  <b>boa sorte</b>'; -- ").value();
  const ChatLine second = say(*server, caio, "vai, Bia").value();
  EXPECT_EQ(first, (ChatLine{1, bia, 1, "<b>boa sorte</b>'; --", server->loop.now()}));
  EXPECT_EQ(second.seat, std::nullopt);
  restart_after(1h);
  EXPECT_THAT(read(nobody), ElementsAre(first, second));
  EXPECT_THAT(read(nobody, 1), ElementsAre(second));
}

TEST_F(ChatTest, ALineRepeatedUnderItsKeyIsStoredOnceWhateverHasHappenedSince) {
  const ChatLine first = say(*server, ana, "oi", "k").value();
  for (int retry = 0; retry < Chat::most_lines_a_burst; ++retry) {
    EXPECT_EQ(say(*server, ana, "oi", "k").value(), first);
  }
  const ChatLine second = say(*server, ana, "oi", "other").value();
  restart_after(1h);
  ASSERT_TRUE(switch_chat(ana, false));
  EXPECT_EQ(say(*server, ana, "oi", "k").value(), first);
  EXPECT_EQ(code_of(say(*server, ana, "oi", "new")), "chat_closed");
  EXPECT_THAT(read(nobody), ElementsAre(first, second));
}

TEST_F(ChatTest, ARetryThatOvertakesTheFirstTryAddsNothing) {
  std::vector<int> numbers;
  const auto note = [&](const Result<ChatLine>& line) { numbers.push_back(line.value().number); };
  server->club.chat.say(id, ana, "oi", note, "k");
  server->club.chat.say(id, ana, "oi", note, "k");
  server->loop.run_until([&] { return numbers.size() == 2; });
  EXPECT_THAT(numbers, ElementsAre(1, 1));
}

TEST_F(ChatTest, AKeyNamesOneLineOfOneAuthorAtOneTable) {
  ASSERT_TRUE(say(*server, ana, "oi", "k"));
  EXPECT_EQ(code_of(say(*server, ana, "tchau", "k")), "bad_request");
  EXPECT_EQ(say(*server, bia, "oi", "k").value().number, 2);
  for (const std::string& key : std::vector<std::string>{"", "a b", "é", std::string(65, 'k')}) {
    EXPECT_EQ(code_of(say(*server, ana, "oi", key)), "bad_request");
  }
  id = duel("race");
  EXPECT_EQ(say(*server, ana, "tchau", "k").value().text, "tchau");
}

TEST_F(ChatTest, ALineIsOneShortLineOfText) {
  std::string longest;
  for (int letters = 0; letters < Chat::longest_line; ++letters) {
    longest += "é";
  }
  EXPECT_EQ(saying(ana, longest), "ok");
  for (const std::string& text : std::vector<std::string>{longest + "e", " ", "a\nb", "\xff"}) {
    EXPECT_EQ(saying(ana, text), "bad_request");
  }
}

TEST_F(ChatTest, OnePersonsRateIsLimited) {
  for (int line = 0; line < Chat::most_lines_a_burst; ++line) {
    EXPECT_EQ(saying(ana), "ok");
  }
  EXPECT_EQ(saying(ana), "too_many_attempts");
  EXPECT_EQ(saying(bia), "ok");
  server->pass(Chat::burst_length);
  EXPECT_EQ(saying(ana), "ok");
}

TEST_F(ChatTest, ATableHoldsSoManyLinesAndShowsTheLatest) {
  fill(Chat::most_lines_a_table - 1);
  EXPECT_EQ(saying(bia, "last"), "ok");
  EXPECT_EQ(saying(bia), "chat_closed");
  const Chat::Lines lines = read(nobody);
  EXPECT_EQ(std::ssize(lines), Chat::most_lines_shown);
  EXPECT_EQ(lines.back().text, "last");
}

TEST_F(ChatTest, OnlyTheHostSwitchesIt) {
  EXPECT_EQ(code_of(switch_chat(bia, false)), "not_host");
  EXPECT_EQ(switch_chat(ana, false)->chat, (ChatRights{.may_read = true, .may_switch = true}));
  restart_after(1s);
  EXPECT_EQ(saying(ana), "chat_closed");
  EXPECT_TRUE(switch_chat(ana, true)->chat.may_write);
  EXPECT_EQ(saying(bia), "ok");
}

TEST_F(ChatTest, AClubWithoutChatTakesAndShowsNoLine) {
  ASSERT_EQ(saying(ana), "ok");
  server->club.tables.forbid_chat();
  EXPECT_EQ(saying(ana), "chat_closed");
  EXPECT_EQ(code_of(switch_chat(ana, true)), "chat_closed");
  EXPECT_EQ(server->look(id, ana.id)->chat, ChatRights{});
  EXPECT_THAT(read(ana.id), IsEmpty());
}

TEST_F(ChatTest, SpectatorsKeepQuietDuringAContest) {
  id = duel("race", {.listed = true, .tournament = "cup", .no_show = 60s});
  EXPECT_EQ(saying(caio), "chat_closed");
  EXPECT_EQ(saying(bia), "ok");
  server->pass(60s);
  EXPECT_EQ(saying(caio), "ok");
}

TEST_F(ChatTest, APrivateTablesTalkIsHiddenEvenWhileItWaits) {
  id = server
           ->create(ana.id, {.game = "race",
                             .seats = {Occupant::person(ana), {}},
                             .settings = {.spectators = false}})
           .id;
  ASSERT_EQ(saying(ana), "ok");
  EXPECT_EQ(saying(caio), "chat_closed");
  EXPECT_THAT(read(caio.id), IsEmpty());
  EXPECT_EQ(read(ana.id).size(), 1U);
}

TEST_F(ChatTest, AFinishedGamesTalkIsForItsPlayersUnlessTheTableWasListed) {
  for (const bool listed : {false, true}) {
    id = duel("race", {.listed = listed});
    ASSERT_EQ(saying(caio), "ok");
    ASSERT_TRUE(server->loop.await<TableView>([&](const auto& reply) {
      server->club.tables.depart(id, ana.id, 0, Departure::resignation, reply);
    }));
    EXPECT_EQ(read(bia.id).size(), 1U);
    EXPECT_EQ(read(nobody).size(), listed ? 1U : 0U);
    EXPECT_EQ(saying(caio), listed ? "ok" : "chat_closed");
  }
}

TEST_F(ChatTest, FollowersHearEachLineOnceFromAnyServer) {
  std::vector<std::string> early;
  std::vector<std::string> late;
  const auto following_early = follow(early);
  ASSERT_EQ(saying(ana, "um"), "ok");
  const auto following_late = follow(late);
  TestClub other(folder.path());
  ASSERT_TRUE(say(other, bia, "dois"));
  server->sweep();
  server->loop.run_until([&] { return early.size() >= 2 && late.size() >= 2; });
  ASSERT_EQ(saying(ana, "três"), "ok");
  read(nobody);
  EXPECT_THAT(early, ElementsAre("um", "dois", "três"));
  EXPECT_EQ(late, early);
}

TEST_F(ChatTest, ARemovedPlayersLinesGoWithThem) {
  Roster& roster = server->club.roster;
  const Player davi =
      server->loop.await<Player>([&](const auto& reply) { roster.add("davi", "Davi", reply); })
          .value();
  ASSERT_EQ(saying(davi.user()), "ok");
  EXPECT_EQ(read(nobody).at(0).author.nickname, "davi");
  ASSERT_TRUE(server->loop.await<void>([&](const auto& reply) { roster.remove("davi", reply); }));
  EXPECT_EQ(saying(davi.user()), "chat_closed");
  EXPECT_THAT(read(nobody), IsEmpty());
  EXPECT_EQ(say(*server, ana, "oi")->number, 2);
}

}  // namespace
}  // namespace tabuleiro::club
