#include "support/game_checker.hpp"

#include <gmock/gmock.h>

#include "toy_game.hpp"

namespace tabuleiro::toy {
namespace {

enum class MatchFlaw {
  none,
  ignores_seed,
  accepts_anything,
  refusal_locks,
  copy_restarts,
  copy_shares
};

/// The toy's match, with a fault of the erasure rather than of the rules.
class FlawedMatch final : public Match {
public:
  FlawedMatch(MatchFlaw fault, const Setup& setup, const Seed& seed)
      : fault_(fault),
        opening_(setup, fault == MatchFlaw::ignores_seed ? Seed{} : seed),
        sound_(opening_.clone()) {}

  std::unique_ptr<Match> clone() const override {
    auto copy = std::make_unique<FlawedMatch>(*this);
    if (fault_ != MatchFlaw::copy_shares) {
      copy->sound_ = fault_ == MatchFlaw::copy_restarts ? opening_.clone() : sound_->clone();
    }
    return copy;
  }

  SeatSet to_act() const override { return sound_->to_act(); }
  std::vector<std::string> legal_actions(Seat seat) const override {
    return sound_->legal_actions(seat);
  }
  boost::json::value view(Viewer viewer) const override { return sound_->view(viewer); }
  std::optional<Outcome> outcome() const override { return sound_->outcome(); }
  BotTask bot_task(Seat seat) const override { return sound_->bot_task(seat); }
  std::vector<std::string> overtime_actions(Seat seat) const override {
    return sound_->overtime_actions(seat);
  }
  Outcome playout(PlayoutPolicy policy) const override { return sound_->playout(policy); }
  std::vector<int> scores() const override { return sound_->scores(); }
  std::optional<GridView> grid() const override { return sound_->grid(); }
  std::string picture(Viewer viewer) const override { return sound_->picture(viewer); }

  Result<Played> play(Seat seat, std::string_view action) override {
    Result<Played> played = sound_->play(seat, action);
    if (!played && fault_ == MatchFlaw::accepts_anything) {
      return Played{std::string(action)};
    }
    if (!played && fault_ == MatchFlaw::refusal_locks) {
      std::ignore = sound_->play(seat, "lock");
    }
    return played;
  }

private:
  MatchFlaw fault_;
  MatchOf<Rules, Bot> opening_;
  std::shared_ptr<Match> sound_;
};

class FlawedKind final : public GameKind {
public:
  explicit FlawedKind(MatchFlaw fault) : fault_(fault) {}

  const GameInfo& info() const override { return sound_.info(); }
  std::unique_ptr<Match> start(const Setup& setup, const Seed& seed) const override {
    return std::make_unique<FlawedMatch>(fault_, setup, seed);
  }
  std::optional<std::string> canonical(std::string_view action) const override {
    return sound_.canonical(action);
  }
  Result<std::uint64_t> perft(int depth) const override { return sound_.perft(depth); }

private:
  MatchFlaw fault_;
  GameKindOf<Rules, Bot> sound_;
};

CheckPlan<Rules> toy_plan() {
  const auto toss_again = [](Rules::State state, Viewer /*viewer*/, Chance& chance) {
    state.target = Rules::toss(chance);
    return state;
  };
  return {.playouts = 10,
          .longest_game = 100,
          .top_level = top_bot_level,
          .change_secrets = toss_again};
}

Findings findings_with(Flaw rules_flaw, MatchFlaw match_flaw = MatchFlaw::none) {
  flaw = rules_flaw;
  Findings findings = check_game<Rules>(FlawedKind(match_flaw), toy_plan());
  flaw = Flaw::none;
  return findings;
}

auto breaks(std::string_view promised) {
  return testing::Contains(testing::Key(std::string(promised)));
}

TEST(GameChecker, PassesASoundGame) {
  EXPECT_EQ(findings_with(Flaw::none), Findings{});
}

TEST(GameChecker, CatchesAGameThatCannotBePlayedThrough) {
  EXPECT_THAT(findings_with(Flaw::option_throws), breaks(promise::starts));
  EXPECT_THAT(findings_with(Flaw::endless), breaks(promise::ends));
  EXPECT_THAT(findings_with(Flaw::no_outcome), breaks(promise::acts_until_over));
}

TEST(GameChecker, CatchesMissingAndRepeatedActions) {
  EXPECT_THAT(findings_with(Flaw::no_actions), breaks(promise::offers_actions));
  EXPECT_THAT(findings_with(Flaw::repeated_action), breaks(promise::distinct_actions));
}

TEST(GameChecker, CatchesFaultyNotation) {
  EXPECT_THAT(findings_with(Flaw::misread_action), breaks(promise::round_trips));
  EXPECT_THAT(findings_with(Flaw::junk_throws), breaks(promise::survives_junk));
}

TEST(GameChecker, CatchesAReplayThatDiverges) {
  EXPECT_THAT(findings_with(Flaw::impure), breaks(promise::replays));
  EXPECT_THAT(findings_with(Flaw::none, MatchFlaw::ignores_seed), breaks(promise::match_agrees));
}

TEST(GameChecker, CatchesAMatchThatMishandlesBadPlay) {
  EXPECT_THAT(findings_with(Flaw::none, MatchFlaw::accepts_anything), breaks(promise::refuses));
  EXPECT_THAT(findings_with(Flaw::none, MatchFlaw::refusal_locks),
              breaks(promise::refusal_is_harmless));
}

TEST(GameChecker, CatchesAFaultyCopy) {
  EXPECT_THAT(findings_with(Flaw::none, MatchFlaw::copy_restarts),
              breaks(promise::copy_plays_alike));
  EXPECT_THAT(findings_with(Flaw::none, MatchFlaw::copy_shares),
              breaks(promise::copy_is_independent));
}

TEST(GameChecker, CatchesSimultaneousActionsWhoseOrderMatters) {
  EXPECT_THAT(findings_with(Flaw::order_matters), breaks(promise::commutes));
}

TEST(GameChecker, CatchesLeaks) {
  EXPECT_THAT(findings_with(Flaw::shows_pick), breaks(promise::secret_actions_hidden));
  EXPECT_THAT(findings_with(Flaw::shows_target), breaks(promise::secrets_hidden));
}

TEST(GameChecker, InsistsThatAHiddenGameHasItsSecretsChanged) {
  const GameKindOf<Rules, Bot> kind;
  CheckPlan<Rules> plan = toy_plan();
  plan.change_secrets = nullptr;
  EXPECT_THAT(check_game<Rules>(kind, plan), breaks(promise::true_info));
  plan.change_secrets = [](Rules::State state, Viewer, Chance&) { return state; };
  EXPECT_THAT(check_game<Rules>(kind, plan), breaks(promise::true_info));
}

TEST(GameChecker, CatchesABotWithoutALegalPlan) {
  EXPECT_THAT(findings_with(Flaw::bot_cheats), breaks(promise::bots_play_legally));
  EXPECT_THAT(findings_with(Flaw::bot_idles), breaks(promise::bots_play_legally));
}

}  // namespace
}  // namespace tabuleiro::toy
