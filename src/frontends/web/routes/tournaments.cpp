#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "base/json_array.hpp"
#include "base/text.hpp"
#include "club/tournaments/eligibility.hpp"
#include "club/tournaments/entries.hpp"
#include "frontends/web/invite.hpp"
#include "frontends/web/routes/routes.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

using http::JsonBody;
using http::Request;
using http::Respond;

std::string tournament_text(const club::TournamentView& view) {
  return serialize(tournament_json(view));
}

class TournamentRoutes {
public:
  using View = club::Tournaments::View;

  TournamentRoutes(club::Club& club, std::string network_url)
      : tournaments_(club.tournaments),
        office_(club.office),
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
    club::TournamentTerms terms = parse_tournament_terms(JsonBody(request));
    const bool is_for_class = !terms.class_id.empty();
    if (is_for_class && !user.admin) {
      throw http::Refused(codes::not_admin, "only an admin may give a tournament a \"class\"");
    }
    const Reply<View> reply = answer(user, respond);
    tournaments_.create(user.id, std::move(terms), is_for_class ? recording(user, reply) : reply);
  }

  void look(const Request& request, const User& user, const Respond& respond) {
    tournaments_.look(id_in(request), answer(user, respond));
  }

  void watch(const Request& request, const User& user, const Respond& respond) {
    const bool in_changes = asks_for(request, "changes");
    const auto feed = [=, this, id = id_in(request), caller = user](http::Channel& channel) {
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

  void invite(const Request& request, const User& user, const Respond& respond) {
    tournaments_.look(id_in(request), answer_with_invite(request, user, respond));
  }

  void renew_invite(const Request& request, const User& user, const Respond& respond) {
    tournaments_.renew_invite(id_in(request), user.id, answer_with_invite(request, user, respond));
  }

  void export_standings(const Request& request, const User&, const Respond& respond) {
    download(request, "standings", standings_csv, respond);
  }

  void export_games(const Request& request, const User&, const Respond& respond) {
    download(request, "games", games_csv, respond);
  }

  void join(const Request& request, const User& user, const Respond& respond) {
    const JsonBody body(request);
    tournaments_.join(id_in(request), {named_by(body, user), body.text_or("invite", "")},
                      answer(user, respond));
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
  std::string fields_for(const User& user, const View& view, const std::string& tournament) const {
    return fmt::format(R"("tournament":{},"you":{},"next_round_ms":{})", tournament,
                       serialize(role_json(view->tournament, user)),
                       serialize(pause_left_json(view->tournament, loop_.now())));
  }

  /// For a socket that has `told` to build on, if that is not null.
  std::string message_for(const User& user, const View& told, const View& view) {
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
    return respond_with<View>(respond, [this, caller = user](const View& view) {
      return json_text_response("{" + fields_for(caller, view, text_.of(view)) + "}");
    });
  }

  /// Puts a class's new tournament in the admins' log. It stands even if that fails.
  Reply<View> recording(const User& admin, const Reply<View>& reply) {
    return [this, admin, reply](const Result<View>& made) {
      if (!made) {
        reply(made);
        return;
      }
      const auto record = [id = (*made)->tournament.id](club::Store&, club::Deed& deed) {
        deed = {"class_tournament", id};
        return Result<>{};
      };
      office_.act<void>(admin, record, [made, reply](const Result<>&) { reply(made); });
    };
  }

  /// Only the host's link has the key.
  Reply<View> answer_with_invite(const Request& request, const User& user,
                                 const Respond& respond) const {
    return respond_with<View>(
        respond, [site = site_to_share(request, network_url_), caller = user.id](const View& view) {
          const club::Tournament& tournament = view->tournament;
          const std::string key =
              club::check_host(tournament, caller) ? club::invite_key_of(tournament) : "";
          const std::string query = key.empty() ? "" : "?invite=" + key;
          return http::json_response(invite_json(site, "/tournaments/" + tournament.id + query));
        });
  }

  void download(const Request& request, std::string_view what,
                std::string (*write)(const club::TournamentSheet&), const Respond& respond) {
    const auto render = [what, write](const club::TournamentSheet& sheet) {
      const std::string disposition = fmt::format("attachment; filename=\"tournament-{}-{}.csv\"",
                                                  sheet.view.tournament.id, what);
      return http::Response{
          .content_type = "text/csv; charset=utf-8",
          .body = write(sheet),
          .headers = {{"Content-Disposition", disposition}, {"Cache-Control", "no-store"}}};
    };
    tournaments_.look_with_owners(id_in(request),
                                  respond_with<club::TournamentSheet>(respond, render));
  }

  club::Tournaments& tournaments_;
  club::Office& office_;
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
  routes.add("POST", "/tournaments/:id/invite", users, of(&To::renew_invite));
  routes.add("POST", "/tournaments/:id/start", users, of(&To::start));
  routes.add("POST", "/tournaments/:id/end", users, of(&To::end));
}

}  // namespace tabuleiro::web
