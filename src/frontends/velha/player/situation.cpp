#include "frontends/velha/player/situation.hpp"

namespace tabuleiro::velha_player {

bool Situation::is_free(int index) const {
  return index >= 0 && index < velha::cell_count && (empty_cells() & only_cell(index)) != 0;
}

}  // namespace tabuleiro::velha_player
