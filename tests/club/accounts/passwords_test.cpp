#include "club/accounts/passwords.hpp"

#include <algorithm>
#include <future>

#include <gtest/gtest.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

/// Of "right password", at Argon2's lowest costs, which keeps hundreds of checks quick.
constexpr const char* cheap_hash =
    "$argon2id$v=19$m=8,t=1,p=1$oYbq+wEI4nMH41a3qirO8Q$2J+KTUGqyM4VIFR/mlS0TI1084TJEc1bK1/qkIqttfs";

class PasswordsTest : public testing::Test {
protected:
  Result<std::string> hash(const std::string& password) {
    return server.loop.await<std::string>(
        [&](const auto& reply) { passwords.hash(password, {"school"}, reply); });
  }
  std::string_view check(const std::string& password, const std::string& address,
                         const std::string& against = cheap_hash) {
    return code_of(server.loop.await<void>(
        [&](const auto& reply) { passwords.check(password, against, {address}, reply); }));
  }
  std::string_view check_on(const std::string& device, const std::string& password) {
    return code_of(server.loop.await<void>([&](const auto& reply) {
      passwords.check(password, cheap_hash, {"school", device, 1}, reply);
    }));
  }

  TemporaryFolder folder;
  TestClub server{folder.path()};
  Passwords passwords{server.club.services};
};

TEST_F(PasswordsTest, AHashIsSaltedArgon2id) {
  const std::string first = hash("right password").value();
  EXPECT_TRUE(first.starts_with("$argon2id$v=19$m=19456,t=2,"));
  EXPECT_NE(hash("right password"), first);
  EXPECT_EQ(check("right password", "home", first), "ok");
  EXPECT_EQ(check("Right password", "home", first), "wrong_password");
  EXPECT_EQ(check("", "home", ""), "wrong_password");
}

TEST_F(PasswordsTest, APasswordsLengthIsInCharacters) {
  EXPECT_EQ(code_of(hash("ééééééé")), "bad_password");
  EXPECT_EQ(code_of(hash(std::string(Passwords::longest_password + 1, 'x'))), "bad_password");
  EXPECT_EQ(code_of(hash(std::string(Passwords::longest_password - 1, 'x') + "é")), "ok");
}

TEST_F(PasswordsTest, GuessesSentAtOnceStopAtTheLimitUntilTheWindowEnds) {
  std::vector<std::string_view> answers;
  for (int guess = 0; guess < 30; ++guess) {
    passwords.check("guess", cheap_hash, {"stranger"},
                    [&](const Result<>& answer) { answers.push_back(code_of(answer)); });
  }
  server.loop.run_until([&] { return answers.size() == 30; });
  EXPECT_EQ(std::ranges::count(answers, "wrong_password"), 10);
  EXPECT_EQ(check("right password", "home"), "ok");

  server.loop.time += Rate::usual_window - std::chrono::seconds(1);
  EXPECT_EQ(check("right password", "stranger"), "too_many_attempts");
  server.loop.time += std::chrono::seconds(1);
  EXPECT_EQ(check("right password", "stranger"), "ok");
}

TEST_F(PasswordsTest, GuessesFromManyAddressesAreLimitedToo) {
  for (int guess = 0; guess < Passwords::most_guesses_from_anywhere; ++guess) {
    ASSERT_EQ(check("guess", std::to_string(guess)), "wrong_password");
  }
  EXPECT_EQ(check("guess", "yet another"), "too_many_attempts");
}

TEST_F(PasswordsTest, AClassOf200BehindOneAddressLogsInDespiteItsTypos) {
  for (int pupil = 0; pupil < 200; ++pupil) {
    for (int typo = 0; typo < 5; ++typo) {
      ASSERT_EQ(check("right password", "school", ""), "wrong_password");
    }
    ASSERT_EQ(check("right password", "school"), "ok");
  }
}

TEST_F(PasswordsTest, OneAddressCannotTryPlayersWithoutEnd) {
  for (int guess = 0; guess < Passwords::most_requests_from_one_address; ++guess) {
    ASSERT_EQ(check("guess", "school", ""), "wrong_password");
  }
  EXPECT_EQ(check("guess", "school"), "too_many_attempts");
  EXPECT_EQ(code_of(hash("right password")), "too_many_attempts");
}

TEST_F(PasswordsTest, ThisComputerMayTryAnyNumberOfPlayersButNotGuessAtOne) {
  for (int guess = 0; guess <= Passwords::most_requests_from_one_address; ++guess) {
    ASSERT_EQ(check("guess", "", ""), "wrong_password");
  }
  for (int guess = 0; guess < Passwords::most_guesses_from_one_address; ++guess) {
    ASSERT_EQ(check("guess", ""), "wrong_password");
  }
  EXPECT_EQ(check("guess", ""), "too_many_attempts");
}

TEST_F(PasswordsTest, NoLimitThatStrangersUseUpBindsAKnownDevice) {
  for (int guess = 0; guess < Passwords::most_guesses_from_anywhere; ++guess) {
    const bool from_school = guess < Passwords::most_guesses_from_one_address;
    ASSERT_EQ(check("guess", from_school ? "school" : std::to_string(guess)), "wrong_password");
  }
  while (check("guess", "school", "") == "wrong_password") {
  }
  EXPECT_EQ(check("right password", "home"), "too_many_attempts");
  EXPECT_EQ(check_on("phone", "right password"), "ok");
  EXPECT_TRUE(server.loop.await<std::string>([&](const auto& reply) {
    passwords.hash("new password", {"school", "phone", 1}, reply);
  }));
}

TEST_F(PasswordsTest, AFullQueueDoesNotBindAKnownDevice) {
  const auto is_full = std::make_shared<bool>(false);
  for (int sent = 0; sent < Passwords::most_requests_from_one_address && !*is_full; ++sent) {
    passwords.hash("a stranger's password", {"school"}, [is_full](const Result<std::string>& made) {
      *is_full = *is_full || code_of(made) == "too_many_requests";
    });
  }
  ASSERT_TRUE(*is_full);
  EXPECT_EQ(check_on("phone", "right password"), "ok");
}

TEST_F(PasswordsTest, EachKnownDeviceHasItsOwnGuessesAndAllShareARate) {
  const int guesses = Passwords::most_guesses_from_a_known_device;
  for (int guess = 0; guess < guesses; ++guess) {
    ASSERT_EQ(check_on("phone", "guess"), "wrong_password");
  }
  EXPECT_EQ(check_on("phone", "right password"), "too_many_attempts");
  for (int used = guesses; used < Passwords::most_requests_from_known_devices; ++used) {
    ASSERT_EQ(check_on("laptop", "right password"), "ok");
  }
  EXPECT_EQ(check_on("laptop", "right password"), "too_many_attempts");
  EXPECT_EQ(check("right password", "school"), "ok");
}

TEST_F(PasswordsTest, ALoginDoesNotWaitForTheBots) {
  std::promise<void> release;
  const auto think = [released = release.get_future().share()](const std::stop_token&) {
    released.wait();
    return true;
  };
  for (unsigned worker = 0; worker < WorkerPool::default_threads(); ++worker) {
    server.club.services.workers.run<bool>({}, think, [](const Result<bool>&) {});
  }
  EXPECT_EQ(check("right password", "home"), "ok");
  release.set_value();
}

}  // namespace
}  // namespace tabuleiro::club
