#include "frontends/web/site.hpp"

#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {

http::Router make_site(club::Club& club, const SiteOptions& options) {
  return make_site(club, options, std::make_shared<Gate>(club));
}

http::Router make_site(club::Club& club, const SiteOptions& options,
                       const std::shared_ptr<Gate>& gate) {
  http::Router router;
  router.set_admission(std::bind_front(&Gate::admit, gate));
  add_health_route(router, options.is_stopping);
  const Routes routes{router, *gate, club, options.network_url};
  for (const auto add : {add_account_routes, add_bot_routes, add_player_routes, add_table_routes,
                         add_table_socket, add_chat_routes, add_record_routes, add_analysis_routes,
                         add_lobby_routes, add_tournament_routes}) {
    add(routes);
  }
  router.set_fallback(http::serve_assets(options.assets, "index.html"));
  return router;
}

}  // namespace tabuleiro::web
