#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {

void add_puzzle_routes(const Routes& /*routes*/) {}

}  // namespace tabuleiro::web
