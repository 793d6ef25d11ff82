#pragma once

#include "club/study/fair_play.hpp"
#include "frontends/web/exchange.hpp"
#include "frontends/web/gate.hpp"
#include "game/daily.hpp"

namespace tabuleiro::web {

/// The routes under /api/v1. None can be added without saying who may call it.
struct Routes {
  using ClubHandler = void(club::Club&, const http::Request&, const User&, const http::Respond&);

  void add(const std::string& method, const std::string& path, const Terms& terms,
           CallerHandler handler) const {
    router.add(method, "/api/v1" + path, gate.guard(terms, std::move(handler)));
  }
  void add(const std::string& method, const std::string& path, const Terms& terms,
           ClubHandler* handler) const {
    add(method, path, terms, std::bind_front(handler, std::ref(club)));
  }

  http::Router& router;
  Gate& gate;
  club::Club& club;
  /// See `SiteOptions`.
  const std::string& network_url;
};

// Each is in the file of its name. The router comes to own the threads of analysis and records, so
// destroy it as the club must be: only while the loop is not running.
void add_account_routes(const Routes& routes);
/// Returns the engine, for the other routes that must keep to fair play.
std::shared_ptr<club::study::FairPlay> add_analysis_routes(const Routes& routes);
void add_archive_routes(const Routes& routes, const std::shared_ptr<club::study::FairPlay>& engine);
void add_bot_routes(const Routes& routes);
void add_challenge_routes(const Routes& routes);
void add_chat_routes(const Routes& routes);
void add_class_routes(const Routes& routes);
void add_daily_routes(const Routes& routes, const std::vector<const DailyRules*>& rules);
void add_game_file_routes(const Routes& routes);
void add_ladder_routes(const Routes& routes);
void add_lesson_routes(const Routes& routes);
void add_lobby_routes(const Routes& routes);
void add_moderation_routes(const Routes& routes);
void add_office_routes(const Routes& routes);
void add_people_routes(const Routes& routes);
void add_player_routes(const Routes& routes);
void add_preference_routes(const Routes& routes);
void add_puzzle_routes(const Routes& routes);
void add_record_routes(const Routes& routes);
void add_table_routes(const Routes& routes, const std::shared_ptr<club::study::FairPlay>& engine);
void add_table_socket(const Routes& routes);
void add_tournament_routes(const Routes& routes);

// What the table's socket sends in the same shape as a route does.
boost::json::array chat_lines_json(const club::Chat::Lines& lines, UserId reader);
void send_own_games(http::Channel& channel, const Result<club::Lobby::OwnLists::Answer>& tables);
/// Sends a player's challenges, and each change to them, for as long as the result is held.
std::shared_ptr<void> send_challenges(club::Club& club, UserId user, http::Channel& channel);
boost::json::object presence_json(const PresenceView& presence);

// What a daily challenge sends in the same shape as a lesson does.
boost::json::object step_frame_json(const StepFrame& frame);
boost::json::object step_start_json(const GameInfo& game, const Setup& setup, Seat seat,
                                    const StepFrame& frame);

/// A table in a list.
boost::json::object table_summary_json(const club::TableSummary& table);

}  // namespace tabuleiro::web
