#include "web_api/site.hpp"

#include "web_api/account_routes.hpp"
#include "web_api/analysis_routes.hpp"
#include "web_api/invite_route.hpp"
#include "web_api/lobby_routes.hpp"
#include "web_api/player_routes.hpp"
#include "web_api/table_routes.hpp"
#include "web_api/tournament_routes.hpp"

namespace tabuleiro::web_api {

http::Router make_site(Club& club, const SiteOptions& options) {
  http::Router router;
  router.add("GET", "/healthz", [](const http::Request&, const http::Respond& respond) {
    respond(http::json_response(boost::json::object{{"status", "ok"}}));
  });
  add_account_routes(router, club);
  add_player_routes(router, club.services);
  add_table_routes(router, club);
  add_analysis_routes(router, club);
  add_invite_route(router, club, options.network_url);
  add_lobby_routes(router, club);
  add_tournament_routes(router, club, options.network_url);
  router.set_fallback(http::serve_assets(options.assets, "index.html"));
  return router;
}

}  // namespace tabuleiro::web_api
