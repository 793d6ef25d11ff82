#pragma once

#include "club/club.hpp"
#include "frontends/console/games.hpp"
#include "frontends/console/listings.hpp"
#include "frontends/console/match_screen.hpp"
#include "runtime/blocking_loop.hpp"

namespace tabuleiro::console {

inline constexpr std::string_view no_such_player = "[X] - O jogador não existe";

/// Whether `result` is the refusal `code`, rather than a success or a failure of the store.
template <class T>
bool refused_as(const Result<T>& result, Code code) {
  return !result && result.error().code == code;
}

/// Whether `word` starts with "bot:", which no nickname can.
bool names_a_bot(const std::string& word);

/// What the commands of both styles do at the club. Each call waits until its work is durable.
class BlockingClub {
public:
  /// `origin` is the number of a board's first row and column.
  BlockingClub(BlockingLoop& loop, club::Club& club, Conversation& talk, int origin)
      : loop_(loop), club_(club), talk_(talk), origin_(origin) {}

  Result<club::Player> add(const std::string& nickname, const std::string& name);
  Result<> remove(const std::string& nickname);
  Result<std::vector<club::Player>> players();

  /// These say so if there is no such player, and refuse only if the store fails.
  Result<> show_card_by_nickname(const std::string& nickname);
  Result<> show_card_by_name(const std::string& name);
  Result<> show_table(SortOrder order);

  /// Who a nickname or "bot:LEVEL" stands for, or `not_found`.
  Result<Occupant> contender(const std::string& word);
  Result<> play(const ConsoleGame& game, const std::array<Occupant, 2>& seats, CommandForm style);

private:
  Result<club::Player> find(const std::string& nickname);
  Result<> show_card(const Result<club::Player>& player);

  BlockingLoop& loop_;
  club::Club& club_;
  Conversation& talk_;
  int origin_;
};

}  // namespace tabuleiro::console
