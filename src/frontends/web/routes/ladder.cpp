#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "club/ladder/ladder_view.hpp"
#include "club/tournaments/eligibility.hpp"
#include "frontends/web/routes/routes.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

boost::json::object ladder_settings_json(const club::LadderCharter& charter) {
  boost::json::object body{{"paused", charter.settings.paused}, {"class", nullptr}};
  if (!charter.settings.class_id.empty()) {
    body["class"] = {{"id", charter.settings.class_id},
                     {"name", id_or_null(charter.class_name.value_or(""))}};
  }
  return body;
}

boost::json::object ladder_standing_json(const club::LadderStanding& row) {
  return {{"nickname", row.nickname}, {"owner", row.owner},   {"rating", row.rating},
          {"low", row.low},           {"high", row.high},     {"wins", row.wins},
          {"draws", row.draws},       {"losses", row.losses}, {"state", name_of(row.state)}};
}

boost::json::object ladder_game_json(const club::LadderGame& game) {
  using boost::json::value;
  boost::json::array seats;
  for (const club::LadderSeat& seat : game.seats) {
    const bool was_rated = seat.user != nobody && !game.changes.empty();
    seats.push_back({{"nickname", id_or_null(seat.nickname)},
                     {"level", seat.kind == OccupantKind::bot ? value(seat.level) : value()},
                     {"score", seat.score ? value(name_of(*seat.score)) : value()},
                     {"change", was_rated ? value(game.changes[seats.size()]) : value()}});
  }
  const char* const ended = game.ending == Ending::cancelled ? "cancelled" : "over";
  return {{"id", game.id},
          {"started_at", game.started_at.time_since_epoch().count()},
          {"status", game.ending ? ended : "playing"},
          {"seats", std::move(seats)}};
}

boost::json::object ladder_json(const club::LadderView& view) {
  boost::json::array marks;
  for (const int rating : view.marks) {
    marks.push_back({{"level", marks.size()}, {"rating", rating}});
  }
  return {{"game", view.game},
          {"settings", ladder_settings_json(view.charter)},
          {"full", view.is_tight},
          {"standings", array_of(view.standings, ladder_standing_json)},
          {"marks", std::move(marks)},
          {"games", array_of(view.games, ladder_game_json)},
          {"hidden", false}};
}

/// Tells nothing of the class, its members or their games.
boost::json::object hidden_ladder_json(const club::LadderView& view) {
  boost::json::object body = ladder_json({.game = view.game, .marks = view.marks});
  body["hidden"] = true;
  return body;
}

std::string ladder_message(boost::json::object ladder) {
  ladder["type"] = "ladder";
  return serialize(ladder);
}

class LadderRoutes {
public:
  using View = club::Ladder::View;

  explicit LadderRoutes(club::Club& club)
      : ladder_(club.ladder), catalogue_(club.services.catalogue) {}

  void show(const http::Request& request, const User& user, const http::Respond& respond) {
    const auto render = [id = user.id](const View& view) {
      return http::json_response(view->is_hidden_from(id) ? hidden_ladder_json(*view)
                                                          : ladder_json(*view));
    };
    ladder_.look(game_in(request), respond_with<View>(respond, render));
  }

  void watch(const http::Request& request, const User& user, const http::Respond& respond) {
    const auto feed = [this, game = game_in(request), id = user.id](http::Channel& channel) {
      return ladder_.watch(game, [this, &channel, id](const Result<View>& view) {
        if (view) {
          channel.send(((*view)->is_hidden_from(id) ? hidden_message_ : message_).of(*view));
        } else {
          end_feed(channel, view.error());
        }
      });
    };
    respond_with_feed(request, respond, feed);
  }

  void download(const http::Request& request, const User& user, const http::Respond& respond) {
    const auto render = [id = user.id, is_admin = user.admin](const View& view) {
      if (view->is_hidden_from(id)) {
        return http::refusal_response(
            {codes::not_in_class, "the ladder is limited to a class, which alone sees it"});
      }
      const std::string disposition =
          fmt::format("attachment; filename=\"ladder-{}.csv\"", view->game);
      return http::Response{
          .content_type = "text/csv; charset=utf-8",
          .body = club::ladder_csv(*view, is_admin),
          .headers = {{"Content-Disposition", disposition}, {"Cache-Control", "no-store"}}};
    };
    ladder_.look(game_in(request), respond_with<View>(respond, render));
  }

  void set_entered(bool entered, const http::Request& request, const User& user,
                   const http::Respond& respond) {
    const std::string game = game_in(request);
    ladder_.set_entered(user, game, entered, [game, entered, respond](const Result<>& done) {
      respond(done ? http::json_response({{"game", game}, {"entered", entered}})
                   : http::refusal_response(done.error()));
    });
  }

  void amend(const http::Request& request, const User& admin, const http::Respond& respond) {
    const http::JsonBody body(request);
    club::LadderAmendment amendment;
    if (body.has("paused")) {
      amendment.paused = body.flag("paused");
    }
    if (body.has("class")) {
      amendment.class_id = body.text("class");
    }
    ladder_.amend(admin, amendment, with_settings(respond));
  }

  void reset(const http::Request& request, const User& admin, const http::Respond& respond) {
    ladder_.reset(admin, game_in(request), with_settings(respond));
  }

private:
  std::string game_in(const http::Request& request) const {
    const Result<Ruleset> rules = find_ruleset(catalogue_, request.parameters.at("game"));
    if (!rules) {
      throw http::Refused(rules.error().code, rules.error().message);
    }
    return rules->id;
  }

  static Reply<club::LadderCharter> with_settings(const http::Respond& respond) {
    return respond_with<club::LadderCharter>(respond, [](const club::LadderCharter& charter) {
      return http::json_response(ladder_settings_json(charter));
    });
  }

  club::Ladder& ladder_;
  const Catalogue& catalogue_;
  SharedText<club::LadderView> message_{
      [](const club::LadderView& view) { return ladder_message(ladder_json(view)); }};
  SharedText<club::LadderView> hidden_message_{
      [](const club::LadderView& view) { return ladder_message(hidden_ladder_json(view)); }};
};

}  // namespace

void add_ladder_routes(const Routes& routes) {
  using To = LadderRoutes;
  const auto ladder = std::make_shared<LadderRoutes>(routes.club);
  constexpr Terms lookers{Who::anyone, &allowances::ladder_looks};
  constexpr Terms bots{Who::users, &allowances::ladder_entries};
  routes.add("GET", "/ladder/:game", lookers, std::bind_front(&To::show, ladder));
  routes.add("GET", "/ladder/:game/live", lookers, std::bind_front(&To::watch, ladder));
  routes.add("GET", "/ladder/:game/standings.csv", lookers, std::bind_front(&To::download, ladder));
  routes.add("POST", "/ladder/:game/enter", bots, std::bind_front(&To::set_entered, ladder, true));
  routes.add("POST", "/ladder/:game/leave", bots, std::bind_front(&To::set_entered, ladder, false));
  routes.add("POST", "/admin/ladder", {Who::admins}, std::bind_front(&To::amend, ladder));
  routes.add("POST", "/admin/ladder/:game/reset", {Who::admins},
             std::bind_front(&To::reset, ladder));
}

}  // namespace tabuleiro::web
