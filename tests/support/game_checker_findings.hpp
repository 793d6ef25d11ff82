#pragma once

#include <map>
#include <string>
#include <string_view>

namespace tabuleiro {

/// What every game promises to the rest of the program.
namespace promise {
inline constexpr std::string_view starts = "every option value starts a game";
inline constexpr std::string_view ends = "random play ends";
inline constexpr std::string_view acts_until_over =
    "to_act is empty exactly when there is an outcome";
inline constexpr std::string_view offers_actions = "a seat to act has legal actions";
inline constexpr std::string_view distinct_actions = "legal actions are distinct";
inline constexpr std::string_view true_info = "info tells the truth";
inline constexpr std::string_view round_trips = "notation round-trips";
inline constexpr std::string_view survives_junk = "junk is refused or read as a proper action";
inline constexpr std::string_view replays = "replay reproduces the state";
inline constexpr std::string_view match_agrees = "the erased match agrees with the rules";
inline constexpr std::string_view refuses = "bad play is refused";
inline constexpr std::string_view refusal_is_harmless = "a refusal changes nothing";
inline constexpr std::string_view starts_anywhere = "a match starts from any position of a game";
inline constexpr std::string_view copy_plays_alike = "a copy plays on as the original would";
inline constexpr std::string_view copy_is_independent =
    "playing on a copy leaves the original alone";
inline constexpr std::string_view commutes = "simultaneous actions commute";
inline constexpr std::string_view secret_actions_hidden = "a secret action shows to nobody else";
inline constexpr std::string_view secrets_hidden = "a changed secret shows to nobody else";
inline constexpr std::string_view bots_play_legally = "bots return legal plans";
}  // namespace promise

/// For each broken promise, the first place where it broke.
using Findings = std::map<std::string, std::string>;

/// Collects findings, each marked with the place being checked.
class Inspection {
public:
  void enter_playout(int playout) { playout_ = playout; }
  void enter_position(std::size_t actions_played) { actions_played_ = actions_played; }

  /// Notes `promised` as broken unless `kept`, which it returns.
  bool expect(bool kept, std::string_view promised, std::string_view detail = {}) {
    if (!kept) {
      const std::string place = "playout " + std::to_string(playout_) + " after " +
                                std::to_string(actions_played_) + " actions: ";
      findings_.try_emplace(std::string(promised), place + std::string(detail));
    }
    return kept;
  }

  const Findings& findings() const { return findings_; }

private:
  int playout_ = 0;
  std::size_t actions_played_ = 0;
  Findings findings_;
};

}  // namespace tabuleiro
