#include <gmock/gmock.h>

#include "game/catalogue.hpp"
#include "game/match_of.hpp"
#include "toy_game.hpp"

namespace tabuleiro::inline game {
namespace {

using ToyKind = GameKindOf<toy::Rules, toy::Bot>;

/// "accepted" if `result` is no refusal.
template <class T>
std::string_view code_of(const Result<T>& result) {
  return result ? "accepted" : result.error().code.name;
}

/// A game that can only be listed.
class ListedKind final : public GameKind {
public:
  ListedKind(std::string_view id, int version) : info_{.id = id, .rules_version = version} {}

  const GameInfo& info() const override { return info_; }
  std::unique_ptr<Match> start(const Setup& /*setup*/, const Seed& /*seed*/) const override {
    return nullptr;
  }
  std::optional<std::string> canonical(std::string_view /*action*/) const override { return {}; }
  Result<std::uint64_t> perft(int /*depth*/) const override { return 0; }

private:
  GameInfo info_;
};

class CatalogueTest : public testing::Test {
protected:
  ListedKind old_go{"go", 1};
  ListedKind chess{"chess", 1};
  ListedKind new_go{"go", 2};
  Catalogue catalogue{{&old_go, &chess, &new_go}};
};

TEST_F(CatalogueTest, NewTablesUseTheNewestVersion) {
  EXPECT_EQ(catalogue.find("go").value(), &new_go);
  EXPECT_THAT(catalogue.current(), testing::ElementsAre(&chess, &new_go));
}

TEST_F(CatalogueTest, StoredGamesFindTheirOwnVersion) {
  EXPECT_EQ(catalogue.find("go", 1).value(), &old_go);
  EXPECT_EQ(code_of(catalogue.find("go", 3)), "unknown_game");
}

TEST_F(CatalogueTest, AnUnknownGameIsRefusedWithTheListOfGames) {
  const auto found = catalogue.find("ludo");
  ASSERT_EQ(code_of(found), "unknown_game");
  EXPECT_THAT(found.error().message, testing::HasSubstr("chess, go"));
}

TEST(CompleteSetup, FillsInDefaultsAndKeepsChoices) {
  const GameInfo info{.options = {{"size", {"small", "big"}}, {"pace", {"slow", "fast"}}}};
  EXPECT_THAT(complete_setup(info, {{"size", "big"}}).value(),
              testing::ElementsAre(testing::Pair("pace", "slow"), testing::Pair("size", "big")));
}

TEST(CompleteSetup, RefusesUnknownOptionsAndValues) {
  EXPECT_EQ(code_of(complete_setup(toy::Rules::info(), {{"die", "gold"}})), "bad_request");
  EXPECT_EQ(code_of(complete_setup(toy::Rules::info(), {{"coin", "tin"}})), "bad_request");
}

TEST(Match, EachKindOfBadPlayHasItsOwnCode) {
  const auto match = ToyKind().start({{"coin", "gold"}}, Seed{});
  EXPECT_EQ(code_of(match->play(0, "edge")), "bad_notation");
  EXPECT_EQ(code_of(match->play(0, "heads")), "illegal_action");
  EXPECT_EQ(code_of(match->play(0, "lock")), "accepted");
  EXPECT_EQ(code_of(match->play(0, "lock")), "not_your_turn");
  EXPECT_EQ(code_of(match->play(1, "lock")), "accepted");
  EXPECT_EQ(code_of(match->play(1, "lock")), "game_over");
}

TEST(Match, TellsWhoMayLearnOfAnAction) {
  const auto match = ToyKind().start({{"coin", "gold"}}, Seed{});
  EXPECT_EQ(match->play(0, "tails").value().disclosure, Disclosure::secret);
  EXPECT_EQ(match->play(0, "lock").value().disclosure, Disclosure::open);
  EXPECT_EQ(match->play(1, "lock").value().disclosure, Disclosure::revealing);
}

TEST(StartingPosition, NeedsASeatOnlyWhileSeveralAreToAct) {
  const auto match = ToyKind().start_from({.actions = {{"lock", 1}, {"lock"}}});
  EXPECT_TRUE(match.value()->outcome());
  EXPECT_EQ(ToyKind().start_from({.actions = {{"tails", 1}, {"lock"}}}).error().message,
            "action 2: several seats are to act, so the action must name its seat");
}

TEST(StartingPosition, KeepsEachSeatsSecrets) {
  const auto opening = ToyKind().start_from({}).value();
  const auto picked = ToyKind().start_from({.actions = {{"tails", 0}}}).value();
  EXPECT_NE(picked->view({0}), opening->view({0}));
  EXPECT_EQ(picked->view({1}), opening->view({1}));
  EXPECT_EQ(picked->clone()->view({}), opening->view({}));
}

TEST(StartingPosition, IsRefusedWithItsFirstFault) {
  const auto refusal_of = [](const StartingPosition& position) {
    const auto match = ToyKind().start_from(position);
    return match ? "" : std::string(code_of(match)) + ", " + match.error().message;
  };
  using testing::StartsWith;
  EXPECT_THAT(refusal_of({.setup = {{"coin", "tin"}}}), StartsWith("bad_request, option \"coin\""));
  EXPECT_THAT(refusal_of({.board = "heads"}), StartsWith("bad_request, toy has no set-up boards"));
  EXPECT_THAT(refusal_of({.actions = {{"edge", 0}}}), StartsWith("bad_notation, action 1: "));
  EXPECT_THAT(refusal_of({.actions = {{"lock", 9}}}), StartsWith("not_your_turn, action 1: "));
  EXPECT_THAT(refusal_of({.actions = {{"lock", 0}, {"heads"}, {"edge"}}}),
              StartsWith("illegal_action, action 2: \"heads\" is not legal"));
  EXPECT_THAT(refusal_of({.actions = {{"lock", 0}, {"lock"}, {"lock"}}}),
              StartsWith("game_over, action 3: "));
}

TEST(Match, AGameWithChanceHasNoPerft) {
  EXPECT_EQ(code_of(ToyKind().perft(1)), "bad_request");
}

}  // namespace
}  // namespace tabuleiro::inline game
