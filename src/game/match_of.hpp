#pragma once

#include <algorithm>
#include <bit>

#include <boost/json/value.hpp>

#include "game/match.hpp"
#include "game/sighting.hpp"
#include "game/transcript.hpp"

namespace tabuleiro::inline game {

template <Game G>
Disclosure disclosure_of(const typename G::State& after, const typename G::Action& action) {
  if constexpr (requires { G::disclosure(after, action); }) {
    return G::disclosure(after, action);
  } else {
    return Disclosure::open;
  }
}

/// The number of action sequences of length `depth` from `state`, in a game without chance.
/// A finished game is not extended.
template <Game G>
std::uint64_t count_sequences(const typename G::State& state, int depth, Chance& unused) {
  if (depth == 0) {
    return 1;
  }
  std::uint64_t sequences = 0;
  const SeatSet to_act = G::to_act(state);
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (!to_act.contains(seat)) {
      continue;
    }
    for (const auto& action : G::legal_actions(state, seat)) {
      sequences +=
          depth == 1 ? 1
                     : count_sequences<G>(G::apply(state, seat, action, unused), depth - 1, unused);
    }
  }
  return sequences;
}

/// The one place where a game's types are erased.
template <Game G, BotFor<G> Bot>
class MatchOf final : public Match {
public:
  MatchOf(const Setup& setup, const Seed& seed) : chance_(seed), state_(G::start(setup, chance_)) {}
  MatchOf(typename G::State state, const Seed& seed) : chance_(seed), state_(std::move(state)) {}

  std::unique_ptr<Match> clone() const override { return std::make_unique<MatchOf>(*this); }

  SeatSet to_act() const override { return G::to_act(state_); }

  std::vector<std::string> legal_actions(Seat seat) const override {
    return to_act().contains(seat) ? notate_all(G::legal_actions(state_, seat))
                                   : std::vector<std::string>{};
  }

  Result<Played> play(Seat seat, std::string_view text) override {
    if (to_act().empty()) {
      return refuse(codes::game_over, "the game is over");
    }
    if (!to_act().contains(seat)) {
      return refuse(codes::not_your_turn, "it is not this seat's turn");
    }
    const auto action = G::parse(text);
    if (!action) {
      return refuse(bad_notation(G::info()));
    }
    const auto legal = G::legal_actions(state_, seat);
    if (std::ranges::find(legal, *action) == legal.end()) {
      return refuse(illegal_action(G::notate(*action), notate_all(legal)));
    }
    const Chance before = chance_;
    state_ = G::apply(state_, seat, *action, chance_);
    Played played{G::notate(*action), disclosure_of<G>(state_, *action), chance_ != before};
    if constexpr (requires { G::playback_ms(state_, *action); }) {
      played.playback_ms = G::playback_ms(state_, *action);
    }
    return played;
  }

  boost::json::value view(Viewer viewer) const override {
    return G::to_json(G::view(state_, viewer));
  }

  std::optional<Outcome> outcome() const override { return G::outcome(state_); }

  BotTask bot_task(Seat seat) const override {
    return [seen = G::view(state_, Viewer{seat})](BotTurn& turn) {
      return notate_all(Bot::choose(seen, turn));
    };
  }

  std::vector<std::string> overtime_actions([[maybe_unused]] Seat seat) const override {
    if constexpr (requires { G::overtime_actions(state_, seat); }) {
      return notate_all(G::overtime_actions(state_, seat));
    } else {
      return {};
    }
  }

  Outcome playout(PlayoutPolicy policy) const override {
    typename G::State state = state_;
    Chance chance = chance_;
    for (SeatSet seats = G::to_act(state); !seats.empty(); seats = G::to_act(state)) {
      const Seat seat = seats.front();
      if (!policy.level) {
        state = G::apply(state, seat, policy.chance.pick(G::legal_actions(state, seat)), chance);
        continue;
      }
      if (policy.before_turn) {
        policy.before_turn();
      }
      BotTurn turn{seat, *policy.level, Chance(policy.chance.next())};
      for (const auto& action : Bot::choose(G::view(state, Viewer{seat}), turn)) {
        state = G::apply(state, seat, action, chance);
      }
    }
    return G::outcome(state).value();
  }

  std::vector<int> scores() const override {
    if constexpr (requires { G::scores(state_); }) {
      return G::scores(state_);
    } else {
      const std::optional<GridView> seen = grid();
      return seen ? std::vector{std::popcount(seen->pieces[0]), std::popcount(seen->pieces[1])}
                  : std::vector<int>{};
    }
  }

  std::optional<GridView> grid() const override {
    if constexpr (std::same_as<typename G::View, GridView>) {
      return G::view(state_, Viewer{});
    } else {
      return std::nullopt;
    }
  }

  std::string picture([[maybe_unused]] Viewer viewer) const override {
    if constexpr (requires { G::picture(G::view(state_, viewer)); }) {
      return G::picture(G::view(state_, viewer));
    } else {
      return {};
    }
  }

private:
  static std::vector<std::string> notate_all(const std::vector<typename G::Action>& actions) {
    std::vector<std::string> texts;
    texts.reserve(actions.size());
    for (const auto& action : actions) {
      texts.push_back(G::notate(action));
    }
    return texts;
  }

  Chance chance_;
  typename G::State state_;
};

template <Game G, BotFor<G> Bot>
class GameKindOf final : public GameKind {
public:
  GameKindOf() = default;
  /// What these are given must outlive this.
  explicit GameKindOf(const std::vector<Lesson>& lessons) : lessons_(&lessons) {}
  GameKindOf(const Analyst& analyst, const std::vector<Lesson>& lessons,
             std::span<const std::string_view> even_openings = {})
      : analyst_(&analyst), even_openings_(even_openings), lessons_(&lessons) {}

  const GameInfo& info() const override { return G::info(); }
  const Analyst* analyst() const override { return analyst_; }
  std::span<const std::string_view> even_openings() const override { return even_openings_; }
  const std::vector<Lesson>* lessons() const override { return lessons_; }

  std::unique_ptr<Match> start(const Setup& setup, const Seed& seed) const override {
    return std::make_unique<MatchOf<G, Bot>>(setup, seed);
  }

  std::optional<std::string> canonical(std::string_view text) const override {
    const auto action = G::parse(text);
    return action ? std::optional(G::notate(*action)) : std::nullopt;
  }

  Result<std::uint64_t> perft(int depth) const override {
    if (info().chance) {
      return refuse(codes::bad_request, std::string(info().id) + " has chance, so it has no perft");
    }
    if constexpr (requires { G::perft(depth); }) {
      return G::perft(depth);
    } else {
      Chance unused(0);
      return count_sequences<G>(G::start(*complete_setup(info()), unused), depth, unused);
    }
  }

  Result<Guesswork<std::unique_ptr<Match>>> imagine(const Sighting& seen,
                                                    const Seed& seed) const override {
    if constexpr (requires(Chance& chance) { G::imagine(seen, chance); }) {
      // Drawn apart from the match's generator, so that the guess does not foretell its draws.
      Chance guessing(Chance(seed).next());
      return read_json([&] {
        Guesswork<typename G::State> guess = G::imagine(seen, guessing);
        return Guesswork<std::unique_ptr<Match>>{
            std::make_unique<MatchOf<G, Bot>>(std::move(guess.start), seed), guess.logged,
            std::move(guess.actions)};
      });
    } else {
      return GameKind::imagine(seen, seed);
    }
  }

private:
  Result<std::unique_ptr<Match>> set_up(std::string_view board, const Seed& seed) const override {
    if constexpr (requires { G::set_up(board); }) {
      const Reading<typename G::State> state = G::set_up(board);
      if (!state) {
        return refuse(to_refusal(state.error()));
      }
      return std::unique_ptr<Match>(std::make_unique<MatchOf<G, Bot>>(*state, seed));
    } else {
      return GameKind::set_up(board, seed);
    }
  }

  const Analyst* analyst_ = nullptr;
  std::span<const std::string_view> even_openings_;
  const std::vector<Lesson>* lessons_ = nullptr;
};

}  // namespace tabuleiro::inline game
