#include "support/game_checker_erased.hpp"

#include <algorithm>
#include <span>

namespace tabuleiro {
namespace {

Appearance appearance_of(const Match& match, const GameInfo& info) {
  Appearance appearance{.to_act = match.to_act(), .outcome = match.outcome()};
  for (Seat seat = 0; seat < info.seats; ++seat) {
    appearance.legal.push_back(match.legal_actions(seat));
  }
  for (const Viewer viewer : viewers_of(info)) {
    appearance.views.push_back(match.view(viewer));
  }
  return appearance;
}

/// Every seat, and a number on either side of the seats, tries junk, the next action of the log and
/// one from elsewhere in it, unless that is legal.
void attempt_bad_play(Match& match, const Playthrough& playthrough, std::size_t played,
                      Chance& chance, Inspection& inspection) {
  const std::vector<std::string> attempts = {
      "?", playthrough.log[std::min(played, playthrough.log.size() - 1)].action,
      chance.pick(playthrough.log).action};
  const auto& legal = playthrough.appearances[played].legal;
  for (Seat seat = -1; seat <= std::ssize(legal); ++seat) {
    const bool is_seat = seat >= 0 && seat < std::ssize(legal);
    for (const std::string& action : attempts) {
      if (!is_seat || std::ranges::count(legal[seat], action) == 0) {
        inspection.expect(!match.play(seat, action), promise::refuses, action);
      }
    }
  }
}

StartingPosition position_after(const Playthrough& playthrough, std::size_t played) {
  StartingPosition position{.setup = playthrough.setup, .seed = playthrough.seed};
  for (const auto& [seat, action] : std::span(playthrough.log).first(played)) {
    position.actions.push_back({action, seat});
  }
  return position;
}

}  // namespace

std::vector<Viewer> viewers_of(const GameInfo& info) {
  std::vector<Viewer> viewers = {Viewer{}};
  for (Seat seat = 0; seat < info.seats; ++seat) {
    viewers.push_back({seat});
    if (info.seats > 2) {
      Viewer& all_others = viewers.emplace_back();
      for (int offset = 1; offset < info.seats; ++offset) {
        all_others.insert((seat + offset) % info.seats);
      }
    }
  }
  return viewers;
}

std::vector<Setup> setups_of(const GameInfo& info) {
  std::vector<Setup> setups = {complete_setup(info).value()};
  for (const OptionInfo& option : info.options) {
    for (const std::string& value : std::span(option.values).subspan(1)) {
      setups.push_back(complete_setup(info, {{option.name, value}}).value());
    }
  }
  return setups;
}

Seed draw_seed(Chance& chance) {
  Seed seed{};
  for (std::uint8_t& byte : seed) {
    byte = static_cast<std::uint8_t>(chance.below(256));
  }
  return seed;
}

std::vector<std::string> junk_around(const std::string& action, Chance& chance) {
  std::vector<std::string> junk = {"",
                                   " ",
                                   "-1",
                                   "\xff\xfe",
                                   std::string(1, '\0'),
                                   std::string(300, '9'),
                                   action + " ",
                                   " " + action,
                                   action + action,
                                   action + "99999999999999999999"};
  for (std::size_t at = 0; at < action.size(); ++at) {
    junk.push_back(action.substr(0, at));
    junk.push_back(action);
    junk.back()[at] = static_cast<char>(chance.below(256));
  }
  return junk;
}

void check_match(const GameKind& kind, const Playthrough& playthrough, Chance& chance,
                 Inspection& inspection) {
  const auto match = kind.start(playthrough.setup, playthrough.seed);
  for (std::size_t played = 0; played <= playthrough.log.size(); ++played) {
    inspection.enter_position(played);
    const Appearance& expected = playthrough.appearances[played];
    if (!inspection.expect(appearance_of(*match, kind.info()) == expected, promise::match_agrees)) {
      return;
    }
    attempt_bad_play(*match, playthrough, played, chance, inspection);
    inspection.expect(appearance_of(*match, kind.info()) == expected, promise::refusal_is_harmless);
    if (played < playthrough.log.size()) {
      const auto& [seat, action] = playthrough.log[played];
      const Result<Played> accepted = match->play(seat, action);
      inspection.expect(accepted && accepted->action == action, promise::match_agrees, action);
    }
  }
}

void check_copy(const GameKind& kind, const Playthrough& playthrough, Chance& chance,
                Inspection& inspection) {
  const int played = chance.below(static_cast<int>(playthrough.log.size()));
  inspection.enter_position(played);
  const auto stands_there = [&](const Match& match) {
    return appearance_of(match, kind.info()) == playthrough.appearances[played];
  };
  const auto ends_alike = [&](Match& match) {
    for (const auto& [seat, action] : std::span(playthrough.log).subspan(played)) {
      if (!match.play(seat, action)) {
        return false;
      }
    }
    return appearance_of(match, kind.info()) == playthrough.appearances.back();
  };

  const auto started = kind.start_from(position_after(playthrough, played));
  if (!inspection.expect(started && stands_there(**started), promise::starts_anywhere)) {
    return;
  }
  Match& original = **started;
  const std::unique_ptr<Match> copy = original.clone();
  inspection.expect(stands_there(*copy) && ends_alike(*copy), promise::copy_plays_alike);
  inspection.expect(stands_there(original) && ends_alike(original), promise::copy_is_independent);
}

void check_bots(const GameKind& kind, const Playthrough& playthrough, int top_level, Chance& chance,
                Inspection& inspection) {
  for (int level = 0; level <= top_level; ++level) {
    const int played = chance.below(static_cast<int>(playthrough.log.size()));
    inspection.enter_position(played);
    const auto match = kind.start_from(position_after(playthrough, played)).value();

    BotTurn turn{playthrough.log[played].seat, level, Chance(chance.next())};
    const std::vector<std::string> plan = match->bot_task(turn.seat)(turn);
    const std::string planner = "level " + std::to_string(level) + " plans ";
    inspection.expect(!plan.empty(), promise::bots_play_legally, planner + "nothing");
    for (const std::string& action : plan) {
      const bool accepted = match->play(turn.seat, action).has_value();
      inspection.expect(accepted, promise::bots_play_legally, planner + action);
    }
  }
}

}  // namespace tabuleiro
