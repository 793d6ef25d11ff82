#include "club/preferences/preferences.hpp"

#include "club/accounts/logins.hpp"
#include "support/code_of.hpp"
#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

using enum PreferenceSource;

Preference track(const char* value, PreferenceSource source) {
  return {{{"track", value}}, source};
}

class PreferencesTest : public RunningClubTest {
protected:
  Preference of(const User& user, const std::string& game = "race") {
    return server->loop
        .await<Preferences::ByGame>(
            [&](const auto& reply) { Preferences(server->club.services).list(user.id, reply); })
        ->at(game);
  }

  Result<Preference> choose(const User& user, const char* value, const char* game = "race") {
    return server->loop.await<Preference>([&](const auto& reply) {
      Preferences(server->club.services).choose(user.id, game, {{"track", value}}, reply);
    });
  }

  /// At a shared screen, whose games count in no statistics.
  std::string begin(const User& user) {
    const std::vector seats{Occupant::person(user), Occupant::person(user)};
    std::string id = server->create(user.id, {.game = "race", .seats = seats}).id;
    server->act(id, user.id, {0, 0, "3"}).value();
    return id;
  }

  void finish(const std::string& id, const User& user) {
    server->act(id, user.id, {1, 0, "3"}).value();
  }
};

TEST_F(PreferencesTest, TheVariantIsSuggestedOnceAGameIsFinished) {
  EXPECT_EQ(of(User{}), track("grass", usual));
  const std::string id = begin(ana);
  EXPECT_EQ(of(ana), track("grass", usual));
  finish(id, ana);
  EXPECT_EQ(of(ana), track("sand", suggested));
  EXPECT_EQ(of(ana, "relay"), track("grass", usual));
  EXPECT_EQ(of(bia), track("grass", usual));
}

TEST_F(PreferencesTest, AChoiceOutlastsLaterGamesAndARestart) {
  finish(begin(ana), ana);
  EXPECT_EQ(choose(ana, "grass"), track("grass", chosen));
  finish(begin(ana), ana);
  restart_after(Millis(1));
  EXPECT_EQ(of(ana), track("grass", chosen));
  EXPECT_EQ(choose(ana, "sand"), track("sand", chosen));
}

TEST_F(PreferencesTest, ANewcomerWhoOnlyLookedStillGetsTheSuggestion) {
  EXPECT_EQ(choose(ana, "sand"), track("sand", chosen));
  EXPECT_EQ(choose(ana, "grass"), track("grass", usual));
  finish(begin(ana), ana);
  EXPECT_EQ(of(ana), track("sand", suggested));
}

TEST_F(PreferencesTest, RefusesWhatATableWould) {
  EXPECT_EQ(choose(ana, "ice").error().message, "option \"track\" must be one of: grass, sand");
  EXPECT_EQ(code_of(choose(ana, "sand", "chess")), "unknown_game");
}

TEST_F(PreferencesTest, AGuestsGamesAndChoicesJoinAnAccountThatHasMadeNone) {
  Logins logins{server->club.services, server->club.roster, server->club.handovers};
  const SignUpForm form{"maria", "a long password", "Maria"};
  const User maria =
      server->loop.await<Credential>([&](const auto& reply) { logins.sign_up({}, form, reply); })
          ->user;
  const auto log_in = [&](const Credential& guest) {
    server->loop
        .await<Credential>(
            [&](const auto& reply) { logins.log_in({guest.token}, "maria", form.password, reply); })
        .value();
  };
  const Credential first = server->guest("");
  finish(begin(first.user), first.user);
  choose(first.user, "sand", "relay").value();
  log_in(first);
  EXPECT_EQ(of(maria), track("sand", suggested));
  EXPECT_EQ(of(maria, "relay"), track("sand", chosen));

  choose(maria, "grass").value();
  const Credential second = server->guest("");
  choose(second.user, "sand").value();
  log_in(second);
  EXPECT_EQ(of(maria), track("grass", chosen));
}

}  // namespace
}  // namespace tabuleiro::club
