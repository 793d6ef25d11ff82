#include "club/classes/classes.hpp"

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "frontends/web/figures_json.hpp"
#include "frontends/web/invite.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

using http::Request;
using http::Respond;

boost::json::object class_json(const club::ClassSummary& summary) {
  return {{"id", summary.id}, {"name", summary.name}, {"members", summary.members}};
}

boost::json::object planned_row_json(const club::PlannedRow& row) {
  boost::json::object body{
      {"line", row.listed.line}, {"name", row.listed.name}, {"fate", name_of(row.fate)}};
  if (!row.nickname.empty()) {
    body["nickname"] = row.nickname;
  }
  if (row.made_because) {
    body["nickname_made"] = name_of(*row.made_because);
  }
  if (!row.namesake.empty()) {
    body["namesake"] = row.namesake;
  }
  if (const auto& problem = row.listed.problem) {
    body["problem"] = {{"code", problem->code.name}, {"message", problem->message}};
  }
  return body;
}

boost::json::object lesson_done_json(const club::ListedLesson& listed) {
  return {{"id", listed.lesson->id}, {"game", listed.game->info().id}};
}

boost::json::object pupil_json(const club::PupilProgress& own) {
  boost::json::object games;
  for (const auto& [game, tally] : own.statistics.by_game) {
    const auto rated = own.ratings.find(game);
    games[game] = {
        {"tally", tally_json(tally)},
        {"rating", rated == own.ratings.end() ? boost::json::value() : rating_json(rated->second)}};
  }
  boost::json::object body{{"nickname", own.pupil.nickname},
                           {"name", own.pupil.name},
                           {"admin", own.pupil.admin},
                           {"banned", own.pupil.banned},
                           {"has_card", own.pupil.has_card},
                           {"last_played", nullptr},
                           {"lessons_done", array_of(own.lessons_done, lesson_done_json)},
                           {"tally", tally_json(own.statistics.total)},
                           {"puzzle_ratings", ratings_json(own.puzzle_ratings)},
                           {"games", games}};
  if (own.last_played) {
    body["last_played"] = own.last_played->time_since_epoch().count();
  }
  return body;
}

http::Response cards_response(const SharedSite& site, const std::vector<club::LoginCard>& cards) {
  const std::string address = site.url + "/card";
  const auto card_json = [&](const club::LoginCard& card) {
    // The code is in the fragment, which browsers do not send.
    const std::string url = fmt::format("{}#{}", address, card.code);
    return boost::json::object{{"nickname", card.nickname},
                               {"name", card.name},
                               {"code", card.code},
                               {"url", url},
                               {"qr", array_of(encode_qr(url))}};
  };
  return http::json_response({{"address", address},
                              {"local_only", site.local_only},
                              {"cards", array_of(cards, card_json)}});
}

class ClassRoutes {
public:
  explicit ClassRoutes(const Routes& routes)
      : classes_(routes.club.services, routes.club.office), network_url_(routes.network_url) {
    for (const GameKind* kind : routes.club.services.catalogue.current()) {
      games_.emplace_back(kind->info().id);
      if (kind->analyst() != nullptr) {
        puzzle_games_.emplace_back(kind->info().id);
      }
    }
  }

  void list(const Request&, const User&, const Respond& respond) {
    using All = std::vector<club::ClassSummary>;
    classes_.list(respond_with<All>(respond, [](const All& all) {
      return http::json_response(boost::json::object{{"classes", array_of(all, class_json)}});
    }));
  }

  void show(const Request& request, const User&, const Respond& respond) {
    const auto render = [](const club::ClassProgress& progress) {
      return http::json_response({{"class", class_json(progress.summary)},
                                  {"members", array_of(progress.members, pupil_json)}});
    };
    classes_.look(id_in(request), respond_with<club::ClassProgress>(respond, render));
  }

  void download(const Request& request, const User&, const Respond& respond) {
    const auto render = [games = games_,
                         puzzle_games = puzzle_games_](const club::ClassProgress& progress) {
      const std::string disposition =
          fmt::format("attachment; filename=\"class-{}.csv\"", progress.summary.id);
      return http::Response{
          .content_type = "text/csv; charset=utf-8",
          .body = club::progress_csv(progress, games, puzzle_games),
          .headers = {{"Content-Disposition", disposition}, {"Cache-Control", "no-store"}}};
    };
    classes_.look(id_in(request), respond_with<club::ClassProgress>(respond, render));
  }

  void preview(const Request& request, const User&, const Respond& respond) {
    using Rows = std::vector<club::PlannedRow>;
    const auto id =
        request.query.contains("class") ? std::optional(in_query(request, "class")) : std::nullopt;
    classes_.preview(id, request.body, respond_with<Rows>(respond, [](const Rows& rows) {
                       return http::json_response(
                           boost::json::object{{"rows", array_of(rows, planned_row_json)}});
                     }));
  }

  void create(const Request& request, const User& admin, const Respond& respond) {
    classes_.create(admin, in_query(request, "name"), request.body, with_intake(respond));
  }

  void add_list(const Request& request, const User& admin, const Respond& respond) {
    classes_.add_list(admin, in_query(request, "class"), request.body, with_intake(respond));
  }

  void rename(const Request& request, const User& admin, const Respond& respond) {
    classes_.rename(admin, id_in(request), http::JsonBody(request).text("name"),
                    with_class(respond));
  }

  void erase(const Request& request, const User& admin, const Respond& respond) {
    classes_.erase(admin, id_in(request), with_class(respond));
  }

  void add_member(const Request& request, const User& admin, const Respond& respond) {
    classes_.add_member(admin, id_in(request), http::JsonBody(request).text("nickname"),
                        with_class(respond));
  }

  void remove_member(const Request& request, const User& admin, const Respond& respond) {
    classes_.remove_member(admin, id_in(request), request.parameters.at("nickname"),
                           with_class(respond));
  }

  void issue_cards(const Request& request, const User& admin, const Respond& respond) {
    const auto render = std::bind_front(cards_response, site_to_share(request, network_url_));
    classes_.issue_cards(admin, id_in(request), http::JsonBody(request).flag("only_missing"),
                         respond_with<std::vector<club::LoginCard>>(respond, render));
  }

  void replace_card(const Request& request, const User& admin, const Respond& respond) {
    const auto render = [site = site_to_share(request, network_url_)](const club::LoginCard& card) {
      return cards_response(site, {card});
    };
    classes_.replace_card(admin, id_in(request), request.parameters.at("nickname"),
                          respond_with<club::LoginCard>(respond, render));
  }

private:
  static const std::string& id_in(const Request& request) { return request.parameters.at("id"); }

  static const std::string& in_query(const Request& request, std::string_view name) {
    const auto found = request.query.find(name);
    if (found == request.query.end()) {
      throw http::Refused(codes::bad_request, fmt::format("the query lacks \"{}\"", name));
    }
    return found->second;
  }

  static Reply<club::ClassSummary> with_class(const Respond& respond) {
    return respond_with<club::ClassSummary>(respond, [](const club::ClassSummary& summary) {
      return http::json_response(boost::json::object{{"class", class_json(summary)}});
    });
  }

  static Reply<club::Intake> with_intake(const Respond& respond) {
    return respond_with<club::Intake>(respond, [](const club::Intake& intake) {
      return http::json_response({{"class", class_json(intake.summary)},
                                  {"rows", array_of(intake.rows, planned_row_json)}});
    });
  }

  club::Classes classes_;
  std::string network_url_;
  std::vector<std::string> games_;
  std::vector<std::string> puzzle_games_;
};

}  // namespace

void add_class_routes(const Routes& routes) {
  using To = ClassRoutes;
  const auto classes = std::make_shared<ClassRoutes>(routes);
  const auto add = [&](const std::string& method, const std::string& path, auto handler) {
    routes.add(method, "/admin/classes" + path, {Who::admins}, std::bind_front(handler, classes));
  };
  // The body of these is the list itself. Only a fixed path may have a large one.
  for (const auto& [path, handler] :
       {std::pair("", &To::create), std::pair{"/preview", &To::preview},
        std::pair{"/import", &To::add_list}}) {
    add("POST", path, handler);
    routes.router.allow_large_body(fmt::format("/api/v1/admin/classes{}", path),
                                   club::Classes::largest_list);
  }
  add("GET", "", &To::list);
  add("GET", "/:id", &To::show);
  add("GET", "/:id/progress.csv", &To::download);
  add("POST", "/:id/rename", &To::rename);
  add("POST", "/:id/delete", &To::erase);
  add("POST", "/:id/members", &To::add_member);
  add("POST", "/:id/members/:nickname/remove", &To::remove_member);
  add("POST", "/:id/cards", &To::issue_cards);
  add("POST", "/:id/members/:nickname/card", &To::replace_card);
}

}  // namespace tabuleiro::web
