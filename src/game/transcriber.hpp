#pragma once

#include <algorithm>

#include "base/typed_text.hpp"
#include "game/game.hpp"
#include "game/transcript.hpp"

namespace tabuleiro::inline game {

/// Follows the moves of a text on the board of a two-player game without chance, so that every
/// notation numbers and words a bad move alike.
/// `G` is a `Game`, left unchecked because the check needs the heavy JSON headers.
template <class G>
class Transcriber {
public:
  using State = typename G::State;

  /// `example` is a correct text of the form being read, and must outlive this.
  explicit Transcriber(std::string_view example, const State& start = {})
      : example_(example), state_(start) {}

  const State& state() const { return state_; }
  bool is_over() const { return G::to_act(state_).empty(); }
  int move_count() const { return static_cast<int>(played_.size()); }

  /// The game must not be over.
  Seat mover() const { return G::to_act(state_).contains(0) ? 0 : 1; }

  std::vector<std::string> log() const { return notate_all(played_); }

  Reading<> play(std::string_view text) {
    const auto action = G::parse(text);
    if (!action) {
      return reject(Flaw::not_a_move, text);
    }
    if (is_over()) {
      return reject(Flaw::after_the_end, text);
    }
    const auto legal = G::legal_actions(state_, mover());
    if (std::ranges::find(legal, *action) == legal.end()) {
      return reject(Flaw::illegal_move, text);
    }
    state_ = G::apply(state_, mover(), *action, unused_chance_);
    played_.push_back(*action);
    return {};
  }

  /// Blames `text`, which stands where the next move should.
  tl::unexpected<Misreading> reject(Flaw flaw, std::string_view text) const {
    Misreading misreading{flaw, move_count() + 1, excerpt_of(text), std::string{example_}};
    if (!is_over()) {
      misreading.legal = notate_all(G::legal_actions(state_, mover()));
    }
    return tl::unexpected(std::move(misreading));
  }

private:
  static std::vector<std::string> notate_all(const std::vector<typename G::Action>& actions) {
    std::vector<std::string> texts(actions.size());
    std::ranges::transform(actions, texts.begin(), G::notate);
    return texts;
  }

  std::string_view example_;
  State state_;
  std::vector<typename G::Action> played_;
  Chance unused_chance_{0};
};

}  // namespace tabuleiro::inline game
