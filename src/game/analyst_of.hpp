#pragma once

#include "game/notation.hpp"
#include "game/transcriber.hpp"

namespace tabuleiro::inline game {

template <Game G, EngineFor<G> Engine, NotationFor<G> Notation>
class TextSolverOf final : public TextSolver {
public:
  explicit TextSolverOf(const SolverOptions& options) : solver_(options) {}

  Reading<std::optional<Solution<std::string>>> solve(std::string_view text,
                                                      const SolverControl& control) override {
    return Notation::read_problem(text).map([&](const auto& problem) {
      auto solution = solve_problem(problem, control);
      if (solution) {
        solution->caveat = problem.caveat;
      }
      return solution;
    });
  }

private:
  std::optional<Solution<std::string>> solve_problem(const Problem<typename G::State>& problem,
                                                     const SolverControl& control) {
    const SeatSet movers = G::to_act(problem.state);
    if (movers.empty()) {
      return Solution<std::string>{Notation::final_score(problem.state, problem.seat)};
    }
    const bool passes = !movers.contains(problem.seat);
    const auto found = solver_.solve(problem.state, passes ? from_other_side(control) : control);
    if (!found) {
      return std::nullopt;
    }
    if (passes) {
      return Solution<std::string>{-found->score, "pass", found->nodes};
    }
    const auto best = found->best ? std::optional(G::notate(*found->best)) : std::nullopt;
    return Solution<std::string>{found->score, best, found->nodes};
  }

  static SolverControl from_other_side(const SolverControl& control) {
    return {control.stop, [&control](const SolverProgress& progress) {
              if (control.report) {
                control.report({progress.nodes, -progress.at_most, -progress.at_least});
              }
            }};
  }

  typename Engine::Solver solver_;
};

/// The one place where the types of a game's engine and notations are erased.
template <Game G, EngineFor<G> Engine, NotationFor<G> Notation>
class AnalystOf final : public Analyst {
public:
  const AnalystInfo& info() const override { return Notation::info; }

  const Formats& formats() const override { return Notation::formats(); }

  std::vector<Export> write(const Transcript& transcript, std::size_t shown) const override {
    return Notation::write(transcript, shown);
  }

  Reading<std::vector<Position>> replay(const Line& line) const override {
    return states_along(line).map([](const std::vector<State>& states) {
      std::vector<Position> positions;
      positions.reserve(states.size());
      for (const State& state : states) {
        positions.push_back({G::view(state, Viewer{}), G::outcome(state)});
      }
      return positions;
    });
  }

  std::vector<GridView> look_ahead(const Line& line) const override {
    const Reading<std::vector<State>> states = states_along(line);
    if (!states) {
      return {};
    }
    const State& state = states->back();
    std::vector<GridView> views{G::view(state, Viewer{})};
    Chance unused_chance{0};
    for (const Seat seat : G::to_act(state).list()) {
      for (const auto& action : G::legal_actions(state, seat)) {
        views.push_back(G::view(G::apply(state, seat, action, unused_chance), Viewer{}));
      }
    }
    return views;
  }

  Scores appraise(const Line& line, const Effort& effort) const override {
    const State state = states_along(line).value().back();
    Scores scores;
    if (!G::to_act(state).empty()) {
      for (const auto& [action, worth] : Engine::appraise(state, effort)) {
        scores.push_back({G::notate(action), worth, moves_to_win(state, worth)});
      }
    }
    return scores;
  }

  std::unique_ptr<TextSolver> solver(const SolverOptions& options) const override {
    return std::make_unique<TextSolverOf<G, Engine, Notation>>(options);
  }

  std::optional<Solution<std::string>> solve(const Line& line, const SolverOptions& options,
                                             const SolverControl& control) const override {
    const State state = states_along(line).value().back();
    typename Engine::Solver engine(options);
    auto found = engine.solve(state, control);
    if (found && !found->best) {
      found->best = action_worth(found->score, state, engine, control);
    }
    if (!found || !found->best) {
      return std::nullopt;
    }
    return Solution<std::string>{found->score, G::notate(*found->best), found->nodes};
  }

  const std::vector<Puzzle>& puzzles() const override { return Engine::puzzles(); }

private:
  using State = typename G::State;

  static Reading<State> set_up(std::string_view board) {
    if constexpr (requires { G::set_up(board); }) {
      return G::set_up(board);
    } else {
      return board.empty() ? Reading<State>()
                           : misread(Flaw::other_rules, board, Notation::info.example);
    }
  }

  static Reading<std::vector<State>> states_along(const Line& line) {
    const Reading<State> start = set_up(line.start);
    if (!start) {
      return tl::unexpected(start.error());
    }
    Transcriber<G> transcriber(Notation::info.example, *start);
    std::vector<State> states{*start};
    for (const std::string& action : line.log) {
      if (const Reading<> played = transcriber.play(action); !played) {
        return tl::unexpected(played.error());
      }
      states.push_back(transcriber.state());
    }
    return states;
  }

  /// A search may prove a score without coming upon an action that achieves it.
  static std::optional<typename G::Action> action_worth(int score, const State& state,
                                                        typename Engine::Solver& engine,
                                                        const SolverControl& control) {
    const Seat seat = G::to_act(state).front();
    Chance unused_chance{0};
    for (const auto& action : G::legal_actions(state, seat)) {
      const State next = G::apply(state, seat, action, unused_chance);
      if (G::to_act(next).empty()) {
        if (Notation::final_score(next, seat) == score) {
          return action;
        }
      } else if (const auto reply = engine.solve(next, control);
                 reply && reply->score == (G::to_act(next).contains(seat) ? score : -score)) {
        return action;
      }
    }
    return std::nullopt;
  }

  static std::optional<int> moves_to_win(const State& state, const Worth& worth) {
    if constexpr (Notation::info.scale == Scale::speed) {
      if (worth.exact && worth.hundredths != 0) {
        return Notation::moves_to_win(state, worth.hundredths / 100);
      }
    }
    return std::nullopt;
  }
};

}  // namespace tabuleiro::inline game
