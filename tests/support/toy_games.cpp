#include "support/toy_games.hpp"

#include "base/text.hpp"
#include "game/match_of.hpp"

namespace tabuleiro {
namespace {

struct DigitActions {
  using Action = int;

  static std::optional<int> parse(std::string_view text) {
    const auto number = parse_natural(text);
    return number && *number <= 3 ? number : std::nullopt;
  }
  static std::string notate(int action) { return std::to_string(action); }
};

constexpr LevelMarks sand_marks{800, 900, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800};

template <int Seats>
struct Race : DigitActions {
  struct State {
    int total = 0;
    int turns = 0;
    bool operator==(const State&) const = default;
  };
  using View = int;

  static const GameInfo& info() {
    static const GameInfo about{.id = Seats == 2 ? "race" : "relay",
                                .seats = Seats,
                                .leaver = Seats == 2 ? Leaver::forfeits : Leaver::replaced_by_bot,
                                .notation = "a digit",
                                .options = {{"track", {"grass", "sand"}}},
                                .variants = {{"track", "sand", sand_marks}}};
    return about;
  }
  static State start(const Setup& /*setup*/, Chance& /*chance*/) { return {}; }
  static SeatSet to_act(const State& state) {
    return outcome(state) ? SeatSet{} : SeatSet{state.turns % Seats};
  }
  static std::vector<int> legal_actions(const State& /*state*/, Seat /*seat*/) { return {1, 2, 3}; }
  static State apply(const State& state, Seat /*seat*/, int action, Chance& /*chance*/) {
    return {state.total + action, state.turns + 1};
  }
  static View view(const State& state, Viewer /*viewer*/) { return state.total; }
  static boost::json::value to_json(View total) { return total; }
  static std::optional<Outcome> outcome(const State& state) {
    return state.total < 6 ? std::nullopt : std::optional(Outcome{{(state.turns - 1) % Seats}});
  }
};

struct RaceBot {
  static std::vector<int> choose(int /*view*/, BotTurn& /*turn*/) { return {1}; }
};

struct Bids : DigitActions {
  using View = std::array<int, 2>;
  struct State {
    View bids{};
    SeatSet sealed;
    bool operator==(const State&) const = default;
  };

  static const GameInfo& info() {
    static const GameInfo about{
        .id = "bids", .hidden = true, .simultaneous = true, .notation = "a digit"};
    return about;
  }
  static State start(const Setup& /*setup*/, Chance& /*chance*/) { return {}; }
  static SeatSet to_act(const State& state) {
    SeatSet seats;
    for (const Seat seat : {0, 1}) {
      if (!state.sealed.contains(seat)) {
        seats.insert(seat);
      }
    }
    return seats;
  }
  static std::vector<int> legal_actions(const State& /*state*/, Seat /*seat*/) {
    return {0, 1, 2, 3};
  }
  static State apply(State state, Seat seat, int action, Chance& /*chance*/) {
    state.bids[seat] += action;
    if (action == 0) {
      state.sealed.insert(seat);
    }
    return state;
  }
  static Disclosure disclosure(const State& after, int action) {
    if (action != 0) {
      return Disclosure::secret;
    }
    return outcome(after) ? Disclosure::revealing : Disclosure::open;
  }
  static View view(const State& state, Viewer viewer) {
    const auto shown = [&](Seat seat) {
      return viewer.contains(seat) || outcome(state) ? state.bids[seat] : -1;
    };
    return {shown(0), shown(1)};
  }
  static boost::json::value to_json(const View& bids) { return {bids[0], bids[1]}; }
  static std::optional<Outcome> outcome(const State& state) {
    if (!to_act(state).empty()) {
      return std::nullopt;
    }
    if (state.bids[0] == state.bids[1]) {
      return Outcome{};
    }
    return Outcome{{state.bids[0] > state.bids[1] ? 0 : 1}};
  }
};

struct BidsBot {
  static std::vector<int> choose(const Bids::View& /*view*/, BotTurn& /*turn*/) { return {1, 0}; }
};

}  // namespace

const Catalogue& toy_games() {
  static const GameKindOf<Race<2>, RaceBot> race;
  static const GameKindOf<Race<3>, RaceBot> relay;
  static const GameKindOf<Bids, BidsBot> bids;
  static const Catalogue catalogue({&race, &relay, &bids});
  return catalogue;
}

}  // namespace tabuleiro
