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
  add_account_routes(routes);
  const auto engine = add_analysis_routes(routes);
  add_archive_routes(routes, engine);
  add_bot_routes(routes);
  add_challenge_routes(routes);
  add_chat_routes(routes);
  add_class_routes(routes);
  add_daily_routes(routes, options.dailies);
  add_ladder_routes(routes);
  add_lesson_routes(routes);
  add_lobby_routes(routes);
  add_moderation_routes(routes);
  add_office_routes(routes);
  add_people_routes(routes);
  add_player_routes(routes);
  add_preference_routes(routes);
  add_puzzle_routes(routes);
  add_record_routes(routes);
  add_game_file_routes(routes);
  add_table_routes(routes, engine);
  add_table_socket(routes);
  add_tournament_routes(routes);
  router.set_fallback(http::serve_assets(options.assets, "index.html"));
  return router;
}

}  // namespace tabuleiro::web
