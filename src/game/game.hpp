#pragma once

#include <array>
#include <concepts>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include <boost/json/fwd.hpp>

#include "game/chance.hpp"
#include "game/seat.hpp"

namespace tabuleiro::inline game {

/// A choice made when a table is created. The first value is the default.
struct OptionInfo {
  std::string name;
  std::vector<std::string> values;
};

/// What becomes of the seat of a player who resigns or leaves.
enum class Leaver { forfeits, replaced_by_bot };

inline constexpr int top_bot_level = 10;

/// The fixed rating of each built-in level, from the scores in docs/contributors/bots.md.
using LevelMarks = std::array<int, top_bot_level + 1>;

/// A value of an option that changes the rules so much that it has a ladder, a climb and marks of
/// its own. See game/ruleset.hpp.
struct VariantInfo {
  std::string option;
  std::string value;
  LevelMarks level_marks{};
};

struct GameInfo {
  std::string_view id;
  /// Stored games replay under the version they were played with. A change to what is legal, or to
  /// what an action does, is a new version, and the old one stays in the catalogue.
  int rules_version = 1;
  int seats = 2;
  bool chance = false;
  /// Without this, everyone must see the same view and every action.
  bool hidden = false;
  bool simultaneous = false;
  Leaver leaver = Leaver::forfeits;
  /// Completes "An action is ..." in error messages.
  std::string_view notation;
  std::vector<OptionInfo> options;
  /// Under the classic rules.
  LevelMarks level_marks{};
  /// The first is suggested to whoever has finished a game.
  std::vector<VariantInfo> variants;
};

/// Holds a valid value for every option of the game.
using Setup = std::map<std::string, std::string, std::less<>>;

struct Outcome {
  /// Empty for a draw or no winner.
  SeatSet winners;

  bool operator==(const Outcome&) const = default;
};

/// Who learns of an action.
enum class Disclosure {
  open,
  /// Only its own seat. It must leave every other viewer's view, and `to_act`, as they were.
  secret,
  /// Everyone, and every earlier secret action comes out with it.
  revealing,
};

/// A game is pure functions over a value: no clock, I/O, floating point or global state.
///
/// These members are optional:
///   `Disclosure disclosure(const State& after, const Action&)`, when actions may be secret
///       or may uncover something hidden;
///   `int playback_ms(const State& after, const Action&)`, when clocks should wait for a show;
///   `std::vector<Action> overtime_actions(const State&, Seat)`, when the rules finish the turn of
///       a seat that runs out of time. Otherwise the seat loses, or a bot takes that turn if
///       `leaver` is `replaced_by_bot`;
///   `Reading<State> set_up(std::string_view board)`, when a position that hides nothing and needs
///       no option can be written as a board;
///   `Guesswork<State> imagine(const Sighting&, Chance&)`, when there is chance or a secret, so
///       that the log does not tell all; see game/sighting.hpp;
///   `std::vector<int> scores(const State&)` and `std::string picture(const View&)`, when the view
///       is no `GridView`;
///   `std::uint64_t perft(int depth)`, when the published counts follow another convention.
template <class G>
concept Game = std::regular<typename G::State> && std::regular<typename G::Action> &&
               std::regular<typename G::View> &&
               requires(const typename G::State& state, const typename G::Action& action,
                        const typename G::View& view, const Setup& setup, Chance& chance, Seat seat,
                        Viewer viewer, std::string_view text) {
                 { G::info() } -> std::same_as<const GameInfo&>;
                 { G::start(setup, chance) } -> std::same_as<typename G::State>;
                 // Empty exactly when the game is over.
                 { G::to_act(state) } -> std::same_as<SeatSet>;
                 // Asked only of a seat that is to act, and never empty.
                 { G::legal_actions(state, seat) } -> std::same_as<std::vector<typename G::Action>>;
                 // May assume that the action is legal.
                 { G::apply(state, seat, action, chance) } -> std::same_as<typename G::State>;
                 // All that `viewer` may know, with the events to animate.
                 { G::view(state, viewer) } -> std::same_as<typename G::View>;
                 { G::to_json(view) } -> std::same_as<boost::json::value>;
                 { G::outcome(state) } -> std::same_as<std::optional<Outcome>>;
                 { G::parse(text) } -> std::same_as<std::optional<typename G::Action>>;
                 { G::notate(action) } -> std::same_as<std::string>;
               };

/// What a bot is told besides its view.
struct BotTurn {
  Seat seat = 0;
  /// From 0 to `top_bot_level`. A level is a budget of work, never of time.
  int level = 0;
  /// The bot's own generator, unrelated to the game's.
  Chance chance;
  /// Once this is requested the answer is thrown away, so a long search should return early.
  std::stop_token stop;
};

/// A bot sees a view, never a state, and answers with one or more actions to play in order.
template <class B, class G>
concept BotFor = Game<G> && requires(const typename G::View& view, BotTurn& turn) {
  { B::choose(view, turn) } -> std::same_as<std::vector<typename G::Action>>;
};

}  // namespace tabuleiro::inline game
