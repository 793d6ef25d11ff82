#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/json/value.hpp>

#include "game/match.hpp"

namespace tabuleiro::inline game {

/// An action made during a step of a lesson, in the game's canonical notation.
struct StepAction {
  Seat seat = 0;
  std::string action;

  bool operator==(const StepAction&) const = default;
};

/// How far a learner has come in one try at a step.
struct StepTry {
  const Match& start;
  const Match& now;
  Seat learner = 0;
  /// What every seat has done since `start`, in order.
  std::span<const StepAction> log;

  /// How many of those actions are by `seat`.
  std::size_t count_by(Seat seat) const;
};

/// What a judge makes of a try.
struct Ruling {
  enum class Kind { go_on, right, wrong };

  Kind kind = Kind::go_on;
  /// For a wrong try: the key of the words that answer it, which is one of the step's `faults`.
  std::string_view fault;
  /// The other seats still answer, to show why, until the learner would be to act.
  bool answered = false;

  static Ruling go_on() { return {}; }
  static Ruling right() { return {Kind::right}; }
  static Ruling wrong(std::string_view key) { return {Kind::wrong, key}; }
  static Ruling punished(std::string_view key) { return {Kind::wrong, key, true}; }
};

/// Asked after every action of any seat, until it says right or wrong. A pure function.
using StepJudge = std::function<Ruling(const StepTry&)>;

/// One or more legal actions for `seat`, which is to act while the learner is not. A pure function,
/// since each request plays the whole try again. It should take no more than a few milliseconds.
using Rivals = std::function<std::vector<std::string>(const StepTry&, Seat seat)>;

/// The game's own bot, with a fixed seed.
Rivals bot_rivals(int level);
/// Each seat plays its own actions of `script` in order. Where they have run out, or the next is
/// not legal, `otherwise` chooses.
Rivals scripted_rivals(std::vector<StepAction> script, Rivals otherwise = bot_rivals(0));

/// What a step teaches that a test can prove, at each of the learner's turns.
enum class StepClaim {
  none,
  /// It accepts exactly the actions that keep the best result: win, draw or loss.
  keeps_result,
  /// It accepts exactly the actions with the best exact score, such as the quickest wins.
  best_score,
  /// It accepts exactly the actions that the rival cannot answer with a win.
  survives_reply,
};

/// One sentence and a position. Its words are in each language, under the lesson's id and its own.
struct LessonStep {
  /// Progress is stored under it, so a released one never changes.
  std::string_view id;
  /// The learner must be to act there.
  StartingPosition start;
  Seat learner = 0;
  Rivals rivals = bot_rivals(0);
  StepJudge judge;
  /// Every key that `judge` may give. Each language has words for each.
  std::vector<std::string_view> faults;
  /// The learner's actions in one right try, which is shown to whoever asks for help.
  std::vector<std::string> solution;
  StepClaim claim = StepClaim::none;
};

struct Lesson {
  /// Unique among all games, and never changed once released. A game's first has the game's id.
  std::string_view id;
  std::vector<LessonStep> steps;
};

/// A try that is still undecided after so many of the learner's actions is wrong.
inline constexpr std::size_t most_step_actions = 60;
/// The fault of such a try, and of one whose game ends undecided. No step need list it.
inline constexpr std::string_view unfinished_fault = "unfinished";

/// A moment of a try, as the learner may see it.
struct StepFrame {
  /// What led to it. Nothing at the start.
  std::optional<StepAction> last;
  boost::json::value view;
  SeatSet to_act;
  /// The learner's.
  std::vector<std::string> legal;
  std::optional<Outcome> outcome;
};

struct JudgedTry {
  Ruling ruling;
  /// The start, and then one after each action that is not another seat's secret.
  std::vector<StepFrame> frames;
};

/// Plays the learner's `actions` from the start of `step`, with the other seats' answers. Refuses
/// an action that is not legal or that comes after the ruling, which it numbers from 1.
Result<JudgedTry> try_step(const GameKind& kind, const LessonStep& step,
                           std::span<const std::string> actions);

}  // namespace tabuleiro::inline game
