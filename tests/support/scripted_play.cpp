#include "support/scripted_play.hpp"

namespace tabuleiro {

int net_wins(const GameKind& kind, int level, int rival_level, int games) {
  Chance chance(0);
  int net = 0;
  for (int game = 0; game < games; ++game) {
    const Seat own_seat = game % 2;
    const auto match = kind.start(complete_setup(kind.info()).value(), Seed{});
    while (!match->outcome()) {
      const Seat seat = match->to_act().list().at(0);
      BotTurn turn{seat, seat == own_seat ? level : rival_level, Chance(chance.next())};
      for (const std::string& action : match->bot_task(seat)(turn)) {
        match->play(seat, action).value();
      }
    }
    for (const Seat winner : match->outcome()->winners.list()) {
      net += winner == own_seat ? 1 : -1;
    }
  }
  return net;
}

}  // namespace tabuleiro
