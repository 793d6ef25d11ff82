#include "club/daily/dailies.hpp"

#include <gmock/gmock.h>

#include "games/dino/daily.hpp"
#include "games/war/daily.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"
#include "test_club/test_store.hpp"

namespace tabuleiro::club {
namespace {

using Actions = std::vector<std::string>;
using namespace std::chrono_literals;
using testing::ElementsAre;

const war::DailyArmy quickly_dealt_army(60);

/// A try is one number, which is its score.
class NumberDaily final : public DailyRules {
public:
  NumberDaily(std::string_view id, bool lowest_wins, int version = 1)
      : info_{.id = id, .rules_version = version}, lowest_wins_(lowest_wins) {}

  DailyTerms terms() const override { return {info_, {}, lowest_wins_}; }
  DailyDeal deal(const Seed& seed, const std::stop_token& /*stop*/) const override {
    ++deals;
    return {.seed = seed};
  }
  StarMarks marks(const DailyDeal& /*deal*/) const override {
    return lowest_wins_ ? StarMarks{30, 20} : StarMarks{20, 30};
  }
  Result<DailyTry> play(const DailyDeal& dealt,
                        std::span<const std::string> actions) const override {
    if (actions.empty()) {
      return DailyTry{{StepFrame{.view = Chance(dealt.seed).next()}}};
    }
    return DailyTry{{}, true, std::stoi(actions.front())};
  }

  mutable std::atomic<int> deals = 0;

private:
  GameInfo info_;
  bool lowest_wins_;
};

class DailiesTest : public testing::Test {
protected:
  DailyBoard look(const std::string& game, UserId user = nobody) {
    return look_at(dailies, game, user);
  }
  DailyBoard look_at(Dailies& server, const std::string& game, UserId user = nobody) {
    return node.loop.await<DailyBoard>([&](const auto& reply) { server.look(game, user, reply); })
        .value();
  }
  Result<RatedTry> attempt(UserId user, const DailyKey& key, const Actions& actions) {
    node.loop.time += 1ms;
    return node.loop.await<RatedTry>([&](const auto& reply) {
      dailies.attempt({"home", user}, key, actions, reply);
    });
  }
  void score(UserId user, int points, const std::string& game = "high") {
    ASSERT_TRUE(attempt(user, {game, look(game).day}, {std::to_string(points)}));
  }
  Actions table(const std::string& game = "high") {
    Actions lines;
    for (const DailyPlace& each : look(game).leaders) {
      lines.push_back(each.nickname + " " + std::to_string(each.score));
    }
    return lines;
  }
  void hand_over(UserId guest, UserId account) {
    const auto move = [&](Store& store) -> Result<> {
      store.daily().move_to_player(guest, account);
      return {};
    };
    ASSERT_TRUE(node.loop.await<void>(
        [&](const auto& reply) { node.club.services.writer.run<void>(move, reply); }));
  }
  /// With no password, which is slow to hash.
  UserId player(const std::string& nickname) {
    const UserId id = node.guest(nickname).user.id;
    database->execute("INSERT INTO player_ids VALUES (?)", id + 1000);
    database->execute(
        "INSERT INTO players (id, user_id, nickname, nickname_key, name, name_key, registered_at)"
        " VALUES (?, ?, ?3, ?3, ?3, ?3, 0)",
        id + 1000, id, nickname);
    return id;
  }

  TemporaryFolder folder;
  NumberDaily high{"high", false};
  NumberDaily low{"low", true};
  TestClub node{folder.path()};
  std::unique_ptr<storage::SqlConnection> database = connect_to_test_database(folder.path());
  Dailies dailies{node.club.services, {&high, &low, &quickly_dealt_army}};
  UserId ana = player("ana");
  UserId bia = player("bia");
};

TEST_F(DailiesTest, EachPlayersBestCountsAndATieGoesToTheEarlier) {
  score(bia, 50);
  score(ana, 50);
  score(bia, 50);
  score(bia, 20);
  EXPECT_THAT(table(), ElementsAre("bia 50", "ana 50"));
  EXPECT_EQ(look("high", ana).own.value().place, 2);
  score(ana, 51);
  EXPECT_THAT(table(), ElementsAre("ana 51", "bia 50"));

  score(ana, 30, "low");
  score(bia, 20, "low");
  score(bia, 40, "low");
  EXPECT_THAT(table("low"), ElementsAre("bia 20", "ana 30"));
}

TEST_F(DailiesTest, TheTableIsShortAndOnesOwnPlaceShowsBelowIt) {
  for (int number = 0; number < 12; ++number) {
    score(player("p" + std::to_string(number)), 100 + number);
  }
  score(ana, -5);
  const DailyBoard board = look("high", ana);
  EXPECT_EQ(std::ssize(board.leaders), Dailies::leaders_shown);
  EXPECT_EQ(board.own.value().place, 13);
  EXPECT_EQ(board.own.value().score, -5);
  EXPECT_FALSE(look("high", bia).own);
}

TEST_F(DailiesTest, GuestsBotsAndTheBannedTakeNobodysPlace) {
  const UserId guest = node.guest("Gui").user.id;
  const UserId bot = player("robo");
  database->execute("UPDATE players SET owner_id = ? WHERE user_id = ?", ana, bot);
  score(ana, 10);
  for (const UserId other : {guest, bot, bia}) {
    score(other, 99);
  }
  database->execute("UPDATE users SET banned_at = 1 WHERE id = ?", bia);
  EXPECT_THAT(table(), ElementsAre("ana 10"));
  EXPECT_EQ(look("high", ana).own.value().place, 1);
  EXPECT_EQ(look("high", guest).own.value().place, 1);
  EXPECT_FALSE(look("high", guest).own.value().is_listed);
}

TEST_F(DailiesTest, AGuestBringsTheBetterScoreIntoTheirAccount) {
  const UserId guest = node.guest("Gui").user.id;
  score(guest, 50);
  score(bia, 50);
  score(ana, 50);
  score(guest, 30, "low");
  score(ana, 20, "low");
  hand_over(guest, ana);
  EXPECT_THAT(table(), ElementsAre("ana 50", "bia 50"));
  EXPECT_THAT(table("low"), ElementsAre("ana 20"));
}

TEST_F(DailiesTest, AScoreEarnsOneStarAndOneMoreForEachMarkThatItReaches) {
  const auto stars = [&](const std::string& game, int figure) {
    return attempt(ana, {game, look(game).day}, {std::to_string(figure)}).value().stars;
  };
  EXPECT_THAT((std::array{stars("high", 19), stars("high", 30), stars("high", 20)}),
              ElementsAre(1, 3, 2));
  EXPECT_THAT((std::array{stars("low", 31), stars("low", 30), stars("low", 21)}),
              ElementsAre(1, 2, 2));
  EXPECT_EQ(look("high", ana).own.value().stars, 3);
  EXPECT_EQ(look("low").leaders.at(0).stars, 2);
}

TEST_F(DailiesTest, AStreakOutlivesTheScoresAndEndsWithAMissedDay) {
  for (int days = 0; days < 4; ++days) {
    EXPECT_EQ(look("high", ana).streak, days);
    score(ana, 10);
    score(ana, 20);
    EXPECT_EQ(look("high", ana).streak, days + 1);
    node.loop.time += 24h;
  }
  EXPECT_EQ(look("low", ana).streak, 0);
  node.loop.time += 24h;
  EXPECT_EQ(look("high", ana).streak, 0);
  score(ana, 10);
  EXPECT_EQ(look("high", ana).streak, 1);
}

TEST_F(DailiesTest, AStreakFollowsAGuestAndTakesInALateTry) {
  const UserId guest = node.guest("Gui").user.id;
  for (int days = 0; days < 3; ++days) {
    node.loop.time += 24h;
    score(guest, 10);
  }
  const DailyBoard third = look("high");
  node.loop.time = third.ends_at;
  score(ana, 10);
  score(bia, 10);
  hand_over(guest, ana);
  EXPECT_EQ(look("high", ana).streak, 4);
  ASSERT_TRUE(attempt(bia, {"high", third.day}, {"10"}));
  EXPECT_EQ(look("high", bia).streak, 2);
}

TEST_F(DailiesTest, ATryThatSpansMidnightLengthensTheStreakThoughTheNextDayIsDealt) {
  for (int days = 0; days < 3; ++days) {
    score(ana, 10);
    node.loop.time += 24h;
  }
  const DailyBoard fourth = look("high");
  node.loop.time = fourth.ends_at;
  EXPECT_EQ(look("high", bia).day, fourth.day + 1);
  ASSERT_TRUE(attempt(ana, {"high", fourth.day}, {"10"}));
  EXPECT_EQ(look("high", ana).streak, 4);
}

TEST_F(DailiesTest, AGuestsDaysCarryOnTheStreakOfTheirAccount) {
  const UserId guest = node.guest("Gui").user.id;
  for (const UserId user : {ana, ana, guest, guest}) {
    node.loop.time += 24h;
    score(user, 10);
  }
  hand_over(guest, ana);
  EXPECT_EQ(look("high", ana).streak, 4);
}

TEST_F(DailiesTest, ATryThatSpansMidnightCountsForItsOwnDay) {
  const DailyBoard first = look("high");
  score(ana, 10);
  node.loop.time = first.ends_at - 1s;
  EXPECT_EQ(code_of(attempt(bia, {"high", first.day + 1}, {"20"})), "not_found");
  node.loop.time = first.ends_at + Dailies::grace - 1s;
  EXPECT_TRUE(attempt(bia, {"high", first.day}, {"20"}));
  EXPECT_EQ(code_of(attempt(bia, {"low", first.day}, {"20"})), "day_over");
  node.loop.time += 1s;
  EXPECT_EQ(code_of(attempt(ana, {"high", first.day}, {"30"})), "day_over");

  const DailyBoard second = look("high");
  EXPECT_EQ(second.day, first.day + 1);
  EXPECT_NE(second.start.view, first.start.view);
  EXPECT_THAT(second.leaders, testing::IsEmpty());
  EXPECT_EQ(second.yesterdays_winner, "bia");

  node.loop.time += 24h;
  EXPECT_EQ(look("high").yesterdays_winner, "");
  node.loop.time += 24h;
  look("high");
  EXPECT_EQ(database->scalar("SELECT count(*) FROM daily_scores"), 0);
  EXPECT_EQ(database->scalar("SELECT count(*) FROM daily_deals"), 3);
}

TEST_F(DailiesTest, NodesThatDealAtOnceAgreeAndEachDealsOnce) {
  Dailies other(node.club.services, {&high});
  std::vector<boost::json::value> starts;
  ASSERT_TRUE(node.loop.await<void>([&](const Reply<>& reply) {
    for (Dailies* server : {&dailies, &other, &dailies, &other}) {
      server->look("high", nobody, [&starts, reply](const Result<DailyBoard>& board) {
        starts.push_back(board.value().start.view);
        if (starts.size() == 4) {
          reply({});
        }
      });
    }
  }));
  EXPECT_THAT(starts, testing::Each(starts.front()));
  EXPECT_LE(high.deals, 2);
}

TEST_F(DailiesTest, AnUpgradeKeepsTheDaysDealAndItsRules) {
  const DailyBoard before = look("high");
  const NumberDaily newer("high", false, 2);
  Dailies upgraded(node.club.services, {&newer, &high});
  EXPECT_EQ(look_at(upgraded, "high").start.view, before.start.view);
  EXPECT_EQ(look_at(upgraded, "high").rules, &high);
  node.loop.time = before.ends_at;
  EXPECT_EQ(look_at(upgraded, "high").rules, &newer);
}

TEST_F(DailiesTest, ALostBattleAndABadArmyScoreNothing) {
  const DailyKey key{"war", look("war").day};
  const auto lost = attempt(ana, key, {"M00"}).value();
  EXPECT_TRUE(lost.is_over);
  EXPECT_FALSE(lost.score);
  EXPECT_EQ(code_of(attempt(ana, key, {"K94"})), "illegal_action");
  EXPECT_EQ(code_of(attempt(ana, key, {"K24", "A24"})), "illegal_action");
  EXPECT_EQ(code_of(attempt(ana, key, {"K24 / M99"})), "bad_notation");
  EXPECT_EQ(code_of(attempt(ana, key, {"K00 K01 K02 K03 K04 K05 K06 K07 K08"})), "illegal_action");
  EXPECT_FALSE(attempt(ana, key, {" "}).value().is_over);
  EXPECT_FALSE(look("war", ana).own);
}

/// Deals a day, and checks that its proof makes its par, and that the par earns every star.
int checked_par(const DailyRules& rules, std::uint8_t day) {
  const DailyDeal dealt = rules.deal(Seed{day}, {});
  EXPECT_EQ(rules.play(dealt, dealt.proof).value().score, dealt.par);
  const auto [second, third] = rules.marks(dealt);
  const int better = rules.terms().lowest_wins ? -1 : 1;
  EXPECT_LT(better * second, better * third);
  EXPECT_LE(better * third, better * dealt.par);
  return dealt.par;
}

TEST(DailyArmy, TheParIsTheGoldOfAnArmyThatWinsAndMoreSearchLowersIt) {
  int saved = 0;
  for (std::uint8_t day = 1; day <= 3; ++day) {
    saved += checked_par(quickly_dealt_army, day) - checked_par(war::DailyArmy(300), day);
  }
  EXPECT_GT(saved, 0);
}

TEST(DailyIsland, TheParIsTheScoreOfARealRunAndMoreSearchRaisesIt) {
  int gained = 0;
  for (std::uint8_t day = 1; day <= 3; ++day) {
    gained += checked_par(dino::DailyIsland(6), day) - checked_par(dino::DailyIsland(1), day);
  }
  EXPECT_GT(gained, 0);
}

TEST(DailyIsland, TheScoreIsRedsPointsAtTheEndOfAGameThatTakesNoMoreMoves) {
  const dino::DailyIsland island(1);
  const DailyDeal dealt = island.deal(Seed{7}, {});
  Actions actions;
  DailyTry tried = island.play(dealt, actions).value();
  for (const std::string& action : dealt.proof) {
    EXPECT_FALSE(tried.is_over || tried.score);
    actions.push_back(action);
    tried = island.play(dealt, actions).value();
    EXPECT_EQ(tried.frames.front().last, (StepAction{0, action}));
  }
  EXPECT_EQ(tried.score, tried.frames.back().view.at("dinos").at(0).at("points").to_number<int>());

  actions.emplace_back("wait");
  EXPECT_EQ(code_of(island.play(dealt, actions)), "game_over");
  EXPECT_EQ(code_of(island.play(dealt, Actions{"capture"})), "illegal_action");
  EXPECT_EQ(code_of(island.play(dealt, Actions{"fly"})), "bad_notation");
}

TEST(DailyIsland, WhoeverDoesNotGetHomeScoresNothing) {
  const dino::DailyIsland island(1);
  const DailyDeal dealt = island.deal(Seed{7}, {});
  Actions actions;
  DailyTry tried;
  while (!tried.is_over) {
    actions.emplace_back("wait");
    tried = island.play(dealt, actions).value();
  }
  EXPECT_FALSE(tried.score);
  EXPECT_FALSE(tried.frames.back().outcome.value().winners.empty()) << "a rival must get home";
}

}  // namespace
}  // namespace tabuleiro::club
