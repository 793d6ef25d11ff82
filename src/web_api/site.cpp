#include "web_api/site.hpp"

#include "web_api/account_routes.hpp"
#include "web_api/analysis_routes.hpp"
#include "web_api/invite_route.hpp"
#include "web_api/lobby_routes.hpp"
#include "web_api/operator_routes.hpp"
#include "web_api/player_routes.hpp"
#include "web_api/table_routes.hpp"
#include "web_api/tournament_routes.hpp"

namespace tabuleiro::web_api {

http::Router make_site(Club& club, const SiteOptions& options) {
  return make_site(club, options, std::make_shared<Gate>(club));
}

http::Router make_site(Club& club, const SiteOptions& options, const std::shared_ptr<Gate>& gate) {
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

}  // namespace tabuleiro::web_api
