#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {

void add_archive_routes(const Routes& /*routes*/) {}

}  // namespace tabuleiro::web
