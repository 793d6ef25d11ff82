#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "base/text.hpp"
#include "frontends/web/invite.hpp"
#include "frontends/web/routes/routes.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

using http::JsonBody;
using http::Request;
using http::Respond;

club::TournamentTerms parse_tournament_terms(const JsonBody& body) {
  const auto format = enum_named<club::TournamentFormat>(body.text("format"));
  if (!format) {
    throw http::Refused(codes::bad_request, "\"format\" is swiss or round_robin");
  }
  const auto number_or = [&body](std::string_view name, std::int64_t fallback) {
    return body.has(name) ? body.integer(name) : static_cast<int>(fallback);
  };
  club::TournamentTerms terms{.name = body.text_or("name", ""),
                              .game = body.text("game"),
                              .options = body.has("options") ? body.text_map("options") : Setup{},
                              .clock = parse_clock(body),
                              .format = *format};
  terms.rounds = number_or("rounds", terms.rounds);
  terms.cycles = number_or("cycles", terms.cycles);
  const std::chrono::seconds usual_no_show = std::max(terms.no_show, terms.clock.turn);
  terms.no_show = std::chrono::seconds(number_or("no_show", usual_no_show.count()));
  terms.pause = std::chrono::seconds(number_or("pause", terms.pause.count()));
  terms.listed = !body.has("listed") || body.flag("listed");
  return terms;
}

std::string tournament_text(const club::TournamentView& view) {
  return serialize(tournament_json(view));
}

class TournamentRoutes {
public:
  using View = club::Tournaments::View;

  TournamentRoutes(club::Club& club, std::string network_url)
      : tournaments_(club.tournaments),
        loop_(club.services.loop),
        network_url_(std::move(network_url)) {}

  void list(const Request&, const User& user, const Respond& respond) {
    const auto render = [](const club::TournamentLists& lists) {
      return http::json_response({{"mine", array_of(lists.mine, summary_json)},
                                  {"current", array_of(lists.current, summary_json)},
                                  {"finished", array_of(lists.finished, summary_json)}});
    };
    tournaments_.list(user.id, respond_with<club::TournamentLists>(respond, render));
  }

  void create(const Request& request, const User& user, const Respond& respond) {
    tournaments_.create(user.id, parse_tournament_terms(JsonBody(request)), answer(user, respond));
  }

  void look(const Request& request, const User& user, const Respond& respond) {
    tournaments_.look(id_in(request), answer(user, respond));
  }

  void watch(const Request& request, const User& user, const Respond& respond) {
    const bool in_changes = asks_for(request, "changes");
    const auto feed = [=, this, id = id_in(request), caller = user.id](http::Channel& channel) {
      return tournaments_.watch(
          id, [=, this, &channel, told = View()](const Result<View>& view) mutable {
            if (view) {
              channel.send(message_for(caller, told, *view));
              told = in_changes ? *view : nullptr;
            } else {
              end_feed(channel, view.error());
            }
          });
    };
    respond_with_feed(request, respond, feed);
  }

  void round(const Request& request, const User&, const Respond& respond) {
    const int number = parse_natural(request.parameters.at("number")).value_or(0);
    const auto render = [number](const View& view) {
      const std::vector<club::Round>& rounds = view->tournament.rounds;
      if (number < 1 || number > std::ssize(rounds)) {
        return http::refusal_response(
            {codes::not_found,
             fmt::format("rounds count from 1, and {} are paired", rounds.size())});
      }
      return http::json_response(
          boost::json::object{{"pairings", array_of(rounds[number - 1], pairing_json)}});
    };
    tournaments_.look(id_in(request), respond_with<View>(respond, render));
  }

  void invite(const Request& request, const User&, const Respond& respond) {
    const auto render = [site = site_to_share(request, network_url_)](const View& view) {
      return http::json_response(invite_json(site, "/tournaments/" + view->tournament.id));
    };
    tournaments_.look(id_in(request), respond_with<View>(respond, render));
  }

  void export_standings(const Request& request, const User&, const Respond& respond) {
    download(request, "standings", standings_csv, respond);
  }

  void export_games(const Request& request, const User&, const Respond& respond) {
    download(request, "games", games_csv, respond);
  }

  void join(const Request& request, const User& user, const Respond& respond) {
    tournaments_.join(id_in(request), named_by(JsonBody(request), user), answer(user, respond));
  }

  void withdraw(const Request& request, const User& user, const Respond& respond) {
    tournaments_.leave(id_in(request), user.id, answer(user, respond));
  }

  void add_bot(const Request& request, const User& user, const Respond& respond) {
    const int level = JsonBody(request).integer("level");
    tournaments_.add_bot(id_in(request), user.id, level, answer(user, respond));
  }

  void remove(const Request& request, const User& user, const Respond& respond) {
    const club::EntrantNumber entrant = JsonBody(request).integer("entrant");
    tournaments_.remove(id_in(request), user.id, entrant, answer(user, respond));
  }

  void start(const Request& request, const User& user, const Respond& respond) {
    tournaments_.start(id_in(request), user.id, answer(user, respond));
  }

  void end(const Request& request, const User& user, const Respond& respond) {
    tournaments_.end(id_in(request), user.id, answer(user, respond));
  }

private:
  /// The last that were worked out, since a crowd is told the same ones.
  struct Changes {
    View before;
    View after;
    std::string text;
  };

  static const std::string& id_in(const Request& request) { return request.parameters.at("id"); }

  /// The members of an object, without its braces.
  std::string fields_for(UserId user, const View& view, const std::string& tournament) const {
    return fmt::format(R"("tournament":{},"you":{},"next_round_ms":{})", tournament,
                       serialize(role_json(view->tournament, user)),
                       serialize(pause_left_json(view->tournament, loop_.now())));
  }

  /// For a socket that has `told` to build on, if that is not null.
  std::string message_for(UserId user, const View& told, const View& view) {
    if (!told || told->tournament.rounds.size() != view->tournament.rounds.size()) {
      return fmt::format(R"({{"type":"tournament",{}}})", fields_for(user, view, text_.of(view)));
    }
    if (changes_.before != told || changes_.after != view) {
      changes_ = {told, view, serialize(changes_json(*told, *view))};
    }
    return fmt::format(R"({{"type":"tournament_changes",{}}})",
                       fields_for(user, view, changes_.text));
  }

  Reply<View> answer(const User& user, const Respond& respond) {
    return respond_with<View>(respond, [this, caller = user.id](const View& view) {
      return json_text_response("{" + fields_for(caller, view, text_.of(view)) + "}");
    });
  }

  void download(const Request& request, std::string_view what,
                std::string (*write)(const club::TournamentView&), const Respond& respond) {
    const auto render = [what, write](const View& view) {
      const std::string disposition =
          fmt::format("attachment; filename=\"tournament-{}-{}.csv\"", view->tournament.id, what);
      return http::Response{
          .content_type = "text/csv; charset=utf-8",
          .body = write(*view),
          .headers = {{"Content-Disposition", disposition}, {"Cache-Control", "no-store"}}};
    };
    tournaments_.look(id_in(request), respond_with<View>(respond, render));
  }

  club::Tournaments& tournaments_;
  Loop& loop_;
  std::string network_url_;
  SharedText<club::TournamentView> text_{tournament_text};
  Changes changes_;
};

}  // namespace

void add_tournament_routes(const Routes& routes) {
  using To = TournamentRoutes;
  const auto tournaments = std::make_shared<To>(routes.club, routes.network_url);
  const auto of = [&](auto handler) { return std::bind_front(handler, tournaments); };
  constexpr Terms readers{Who::anyone, &allowances::listings};
  constexpr Terms users{Who::users, &allowances::tournament_commands};
  routes.add("GET", "/tournaments", readers, of(&To::list));
  routes.add("GET", "/tournaments/:id", readers, of(&To::look));
  routes.add("GET", "/tournaments/:id/live", readers, of(&To::watch));
  routes.add("GET", "/tournaments/:id/rounds/:number", readers, of(&To::round));
  routes.add("GET", "/tournaments/:id/invite", readers, of(&To::invite));
  routes.add("GET", "/tournaments/:id/standings.csv", readers, of(&To::export_standings));
  routes.add("GET", "/tournaments/:id/games.csv", readers, of(&To::export_games));
  routes.add("POST", "/tournaments", {Who::users, &allowances::tournaments}, of(&To::create));
  routes.add("POST", "/tournaments/:id/join", users, of(&To::join));
  routes.add("POST", "/tournaments/:id/withdraw", users, of(&To::withdraw));
  routes.add("POST", "/tournaments/:id/bots", users, of(&To::add_bot));
  routes.add("POST", "/tournaments/:id/remove", users, of(&To::remove));
  routes.add("POST", "/tournaments/:id/start", users, of(&To::start));
  routes.add("POST", "/tournaments/:id/end", users, of(&To::end));
}

}  // namespace tabuleiro::web
