#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {

void add_lesson_routes(const Routes& /*routes*/) {}

}  // namespace tabuleiro::web
