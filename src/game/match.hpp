#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "base/result.hpp"
#include "game/game.hpp"
#include "game/grid_view.hpp"

namespace tabuleiro::inline game {

/// An action that a match accepted.
struct Played {
  /// In the game's canonical notation.
  std::string action;
  Disclosure disclosure = Disclosure::open;
  bool drew_chance = false;
  /// How long its effects take to show, during which nobody can be expected to act.
  int playback_ms = 0;
};

/// A bot's pending decision. It owns a copy of the view, so it may run on any thread.
using BotTask = std::function<std::vector<std::string>(BotTurn&)>;

/// How a game is played out.
struct PlayoutPolicy {
  /// Of the bots that take every seat. Without one, each legal action is as likely as any other.
  std::optional<int> level;
  /// Makes the players' choices. The game draws on its own generator.
  Chance chance;
  /// May be empty. Called before each bot's turn, and may throw to abandon the playout.
  std::function<void()> before_turn;
};

/// A game in progress with its type erased: actions are text and views are JSON.
class Match {
public:
  virtual ~Match() = default;

  /// An independent match that answers the same actions alike. It holds every secret and all the
  /// chance to come, so whoever may play on it can learn them: give players views, never copies.
  virtual std::unique_ptr<Match> clone() const = 0;

  virtual SeatSet to_act() const = 0;
  /// Empty for a seat that is not to act.
  virtual std::vector<std::string> legal_actions(Seat seat) const = 0;
  /// A refusal leaves the match as it was.
  virtual Result<Played> play(Seat seat, std::string_view action) = 0;
  virtual boost::json::value view(Viewer viewer) const = 0;
  virtual std::optional<Outcome> outcome() const = 0;
  /// `seat` must be to act.
  virtual BotTask bot_task(Seat seat) const = 0;
  /// The actions that end the turn of `seat`, which must be to act, when its time runs out. Empty
  /// if the rules have no such provision.
  virtual std::vector<std::string> overtime_actions(Seat seat) const = 0;

  /// How a copy ends when it is played out. Where several seats are to act, the lowest goes first.
  virtual Outcome playout(PlayoutPolicy policy) const = 0;
  /// What the game counts for each seat, such as pieces or points. Empty if it counts nothing.
  virtual std::vector<int> scores() const = 0;
  /// Nothing unless this is a grid game.
  virtual std::optional<GridView> grid() const = 0;
  /// The view as lines of text. Empty unless the game draws its own.
  virtual std::string picture(Viewer viewer) const = 0;
};

/// Where a match starts: the usual opening or a set-up board, and then some actions. Whatever is
/// hidden there follows from the seed and the actions, so these are as secret as the match.
struct StartingPosition {
  struct Action {
    std::string text;
    /// May be left out while only one seat is to act.
    std::optional<Seat> seat;
  };

  /// Missing options take their defaults.
  Setup setup;
  Seed seed{};
  /// In the game's own notation, if it has one for boards. Empty for the usual opening.
  std::string board;
  std::vector<Action> actions;
};

class Analyst;
struct Lesson;
struct Sighting;
template <class Start>
struct Guesswork;

/// One version of one game, with its type erased.
class GameKind {
public:
  virtual ~GameKind() = default;

  virtual const GameInfo& info() const = 0;
  virtual std::unique_ptr<Match> start(const Setup& setup, const Seed& seed) const = 0;
  /// Refuses a bad option, a bad board, or the first bad action, which it numbers from 1.
  Result<std::unique_ptr<Match>> start_from(const StartingPosition& position) const;
  /// The canonical notation of `action`, or nothing if it is not an action of this game.
  virtual std::optional<std::string> canonical(std::string_view action) const = 0;
  /// The number of action sequences of length `depth`. Refused for a game with chance.
  virtual Result<std::uint64_t> perft(int depth) const = 0;
  /// Null for a game that has no engine.
  virtual const Analyst* analyst() const { return nullptr; }
  /// Lines from the usual opening after which neither side is ahead and seat 0 is to act, each as
  /// its actions with spaces between. Empty for most games. A later release may have others.
  virtual std::span<const std::string_view> even_openings() const { return {}; }
  /// The actions of the even opening that `seed` chooses; empty if the game has none.
  std::vector<std::string> random_opening(const Seed& seed) const;
  /// In the order in which to take them. Null for a game that has none.
  virtual const std::vector<Lesson>* lessons() const { return nullptr; }
  /// The way to a match that looks as `seen` does, with what is hidden and the chance to come drawn
  /// from `seed`. It is a match that can be played on, but the caller must check how it looks.
  virtual Result<Guesswork<std::unique_ptr<Match>>> imagine(const Sighting& seen,
                                                            const Seed& seed) const;

protected:
  /// Refuses, unless the game has a notation for boards.
  virtual Result<std::unique_ptr<Match>> set_up(std::string_view board, const Seed& seed) const;
};

/// `chosen` with a default for each missing option. Refuses unknown options and values.
Result<Setup> complete_setup(const GameInfo& info, Setup chosen = {});

/// The refusals that every game words alike.
Refusal bad_notation(const GameInfo& info);
Refusal illegal_action(std::string_view action, const std::vector<std::string>& legal);

}  // namespace tabuleiro::inline game
