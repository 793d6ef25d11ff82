#include "club/club.hpp"

namespace tabuleiro::club {

void Club::tick() {
  tables.keep_time();
  long_polls.expire();
  lobby.sweep();
  seeks.sweep();
  tournaments.sweep();
  cleanup.sweep();
  services.tokens.sweep();
}

}  // namespace tabuleiro::club
