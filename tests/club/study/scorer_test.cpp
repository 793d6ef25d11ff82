#include "club/study/scorer.hpp"

#include <atomic>
#include <latch>

#include <gmock/gmock.h>

#include "games/velha/game.hpp"
#include "runtime/blocking_loop.hpp"

namespace tabuleiro::club::study {
namespace {

/// Velha's analyst, but it only estimates, and its deepest searches wait to be let go.
class HeldAnalyst final : public Analyst {
public:
  const AnalystInfo& info() const override { return real_.info(); }
  const Formats& formats() const override { return real_.formats(); }
  std::vector<Export> write(const Transcript& transcript, std::size_t shown) const override {
    return real_.write(transcript, shown);
  }
  Reading<std::vector<Position>> replay(const Line& line) const override {
    return real_.replay(line);
  }
  std::vector<GridView> look_ahead(const Line& line) const override {
    return real_.look_ahead(line);
  }
  std::unique_ptr<TextSolver> solver(const SolverOptions& options) const override {
    return real_.solver(options);
  }
  std::optional<Solution<std::string>> solve(const Line& line, const SolverOptions& options,
                                             const SolverControl& control) const override {
    return real_.solve(line, options, control);
  }
  const std::vector<Puzzle>& puzzles() const override { return real_.puzzles(); }

  Scores appraise(const Line& line, const Effort& effort) const override {
    ++searches;
    if (effort.level == top_bot_level) {
      release.wait();
    }
    Scores scores = real_.appraise(line, effort);
    scores.front().worth.exact = false;
    return scores;
  }

  mutable std::atomic<int> searches = 0;
  std::latch release{1};

private:
  const Analyst& real_ = *velha::game().analyst();
};

class ScorerTest : public testing::Test {
protected:
  Replayed game_of(std::string_view cells) const {
    return replay({"velha", &analyst}, analyst.read(cells)->line).value();
  }

  /// Its answer is noted as `name`, or as the refusal's code.
  void ask(std::string_view cells, Purpose purpose, const std::string& name,
           const Requester& requester = {}) {
    scorer.score(requester, game_of(cells), purpose, [this, name](const Result<Scores>& scores) {
      answers.push_back(scores ? name : std::string(scores.error().code.name));
    });
  }

  void await_answers(std::size_t count) {
    loop.run_until([&] { return answers.size() >= count; });
  }

  Review review_step(const Replayed& game) {
    std::optional<Review> review;
    scorer.score_more({}, game, [&](const Result<LineScores>& so_far) {
      review = make_review({game.positions, game.line.log, so_far.value()});
    });
    loop.run_until([&] { return review.has_value(); });
    return *review;
  }

  HeldAnalyst analyst;
  std::vector<std::string> answers;
  BlockingLoop loop;
  Scorer scorer{loop, 1};
};

TEST_F(ScorerTest, AGlanceNeverWaitsForALongSearchAndAHintGoesFirst) {
  ask("401", Purpose::deep, "running");
  ask("402", Purpose::deep, "deep");
  ask("403", Purpose::hint, "hint");
  ask("405", Purpose::glance, "glance");
  await_answers(1);
  analyst.release.count_down();
  await_answers(4);
  EXPECT_THAT(answers, testing::ElementsAre("glance", "running", "hint", "deep"));
}

TEST_F(ScorerTest, ACrowdCostsOneSearchAndIsTurnedAwayPastTheLimit) {
  for (std::size_t count = 0; count < Scorer::queue.for_a_user + 2; ++count) {
    ask(count % 2 == 0 ? "401" : "104", Purpose::deep, "scored");
  }
  EXPECT_THAT(answers, testing::ElementsAre("too_many_requests"));
  analyst.release.count_down();
  await_answers(Scorer::queue.for_a_user + 2);
  ask("401", Purpose::glance, "glance");
  EXPECT_EQ(answers.back(), "glance");
  EXPECT_EQ(analyst.searches, 1);
}

TEST_F(ScorerTest, SomeoneWhoAsksForMuchDoesNotHoldUpTheRest) {
  for (const char* cells : {"401", "402", "403", "405"}) {
    ask(cells, Purpose::deep, "greedy", {"school", 1});
  }
  ask("406", Purpose::deep, "classmate", {"school", 2});
  analyst.release.count_down();
  await_answers(5);
  EXPECT_THAT(answers, testing::ElementsAre("greedy", "greedy", "classmate", "greedy", "greedy"));
}

TEST_F(ScorerTest, AReviewFillsFromTheEndAFewPositionsAtATime) {
  const Replayed game = game_of("03142");
  const Review first = review_step(game);
  EXPECT_FALSE(first.is_complete);
  EXPECT_THAT(first.chances,
              testing::ElementsAre(std::nullopt, std::nullopt, 1000, 1000, 1000, 1000));
  const Review second = review_step(game);
  EXPECT_TRUE(second.is_complete);
  EXPECT_EQ(second.turning_point, (TurningPoint{1, TurningKind::lost_the_game}));
  EXPECT_EQ(second.moves[1]->best.action, "4");
  EXPECT_EQ(analyst.searches, 5);
}

TEST(ScoreCache, KeepsTheDeepestScoresAndForgetsTheOldest) {
  const Scores shallow{{"1"}};
  const Scores exact{{"2", {.exact = true}}};
  ScoreCache cache(2);
  cache.keep({"a"}, 4, shallow);
  EXPECT_EQ(cache.find({"a"}, 4), shallow);
  EXPECT_EQ(cache.find({"a"}, 5), std::nullopt);
  cache.keep({"b"}, 1, exact);
  cache.keep({"b"}, 8, shallow);
  cache.keep({"c"}, 4, shallow);
  EXPECT_EQ(cache.find({"b"}, top_bot_level), exact);
  EXPECT_EQ(cache.find({"a"}, 4), std::nullopt);
}

}  // namespace
}  // namespace tabuleiro::club::study
