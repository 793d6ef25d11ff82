#include "frontends/web/site.hpp"

#include "frontends/web/account_routes.hpp"
#include "frontends/web/analysis_routes.hpp"
#include "frontends/web/invite_route.hpp"
#include "frontends/web/lobby_routes.hpp"
#include "frontends/web/operator_routes.hpp"
#include "frontends/web/player_routes.hpp"
#include "frontends/web/table_routes.hpp"
#include "frontends/web/tournament_routes.hpp"

namespace tabuleiro::web {

http::Router make_site(club::Club& club, const SiteOptions& options) {
  return make_site(club, options, std::make_shared<Gate>(club));
}

http::Router make_site(club::Club& club, const SiteOptions& options,
                       const std::shared_ptr<Gate>& gate) {
  http::Router router;
  router.set_admission(std::bind_front(&Gate::admit, gate));
  add_health_route(router, options.is_stopping);
  add_account_routes(router, *gate, club);
  add_player_routes(router, *gate, club);
  add_table_routes(router, *gate, club);
  add_analysis_routes(router, *gate, club);
  add_invite_route(router, *gate, club, options.network_url);
  add_lobby_routes(router, *gate, club);
  add_tournament_routes(router, *gate, club, options.network_url);
  router.set_fallback(http::serve_assets(options.assets, "index.html"));
  return router;
}

}  // namespace tabuleiro::web
