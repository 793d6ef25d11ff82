#include "base/json_array.hpp"
#include "club/ratings/climb.hpp"
#include "club/study/editor.hpp"
#include "club/study/hint.hpp"
#include "club/study/retry.hpp"
#include "frontends/web/analysis_json.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

using http::JsonBody;
using http::Request;
using http::Respond;

class AnalysisRoutes {
public:
  using LineHandler = void (AnalysisRoutes::*)(const Requester&, const JsonBody&,
                                               const club::study::Replayed&, const Respond&);

  explicit AnalysisRoutes(club::Club& club) : club_(club), scorer_(club.services.loop) {}

  club::study::FairPlay& engine() { return engine_; }

  /// Replays the line that the body gives, and hands it to `handler`.
  void with_line(LineHandler handler, const Request& request, const User& user,
                 const Respond& respond) {
    const JsonBody body(request);
    const club::study::Subject subject = subject_in(body);
    if (Reading<club::study::Replayed> game = club::study::replay(subject, line_in(body))) {
      game->early_end = early_end_in(body, game->positions.back());
      (this->*handler)({request.address, user.id}, body, *game, respond);
    } else {
      respond(misreading_response(game.error(), subject.id));
    }
  }

  void read(const Request& request, const User& /*user*/, const Respond& respond) {
    const JsonBody body(request);
    const auto [subject, reading, fits] =
        club::study::recognise(club_.services.catalogue, subject_in(body), body.text("text"));
    if (!reading) {
      respond(misreading_response(reading.error(), subject.id, fits));
      return;
    }
    club::study::Replayed game = club::study::replay(subject, reading->line).value();
    game.early_end = reading->early_end;
    boost::json::object json = replayed_json(game);
    json["names"] = array_of(reading->names);
    json["games_left_out"] = reading->games_left_out;
    respond_if_admitted(game, json, respond);
  }

  void line(const Requester& /*requester*/, const JsonBody& /*body*/,
            const club::study::Replayed& game, const Respond& respond) {
    respond_if_admitted(game, replayed_json(game), respond);
  }

  void write(const Requester& /*requester*/, const JsonBody& body,
             const club::study::Replayed& game, const Respond& respond) {
    Transcript transcript{game.line};
    if (body.has("names")) {
      const std::vector<std::string> names = body.texts("names");
      if (names.size() != transcript.names.size()) {
        throw http::Refused(codes::bad_request, "\"names\" must hold one name for each seat");
      }
      std::ranges::copy(names, transcript.names.begin());
    }
    const int length = static_cast<int>(game.line.log.size());
    const int shown = body.has("shown") ? body.integer("shown") : length;
    if (shown < 0 || shown > length) {
      throw http::Refused(codes::bad_request, "\"shown\" must be from 0 to the length of the log");
    }
    const std::vector<Export> exports = game.subject.analyst->write(transcript, shown);
    respond_if_admitted(game, {{"exports", array_of(exports, export_json)}}, respond);
  }

  void scores(const Requester& requester, const JsonBody& body, const club::study::Replayed& game,
              const Respond& respond) {
    const auto purpose =
        body.flag("deep") ? club::study::Purpose::deep : club::study::Purpose::glance;
    engine_.score(
        requester, game, purpose, respond_with<Scores>(respond, [](const Scores& found) {
          return http::json_response(boost::json::object{{"scores", array_of(found, score_json)}});
        }));
  }

  void review(const Requester& requester, const JsonBody& body, const club::study::Replayed& given,
              const Respond& respond) {
    club::study::Replayed game = given;
    game.opening_length = body.has("opening_length") ? body.integer("opening_length") : 0;
    if (game.opening_length < 0 || game.opening_length > std::ssize(game.line.log)) {
      throw http::Refused(codes::bad_request,
                          "\"opening_length\" must be from 0 to the length of the log");
    }
    engine_.review(
        requester, game,
        respond_with<club::study::Review>(respond, [](const club::study::Review& so_far) {
          return http::json_response(review_json(so_far));
        }));
  }

  void best_line(const Requester& requester, const JsonBody& /*body*/,
                 const club::study::Replayed& game, const Respond& respond) {
    const auto to_response = [from = game.line.log.size()](const club::study::Replayed& longer) {
      return http::json_response(best_line_json(longer, from));
    };
    engine_.best_line(requester, game, respond_with<club::study::Replayed>(respond, to_response));
  }

  void retry(const Requester& requester, const JsonBody& body, const club::study::Replayed& game,
             const Respond& respond) {
    if (game.line.log.empty()) {
      throw http::Refused(codes::bad_request, "\"log\" must end with the action to try again");
    }
    const auto action = body.has("action") ? std::optional(body.text("action")) : std::nullopt;
    club::study::retry(
        engine_, requester, game, action,
        respond_with<club::study::Retry>(respond, [](const club::study::Retry& judged) {
          return http::json_response(retry_json(judged));
        }));
  }

  void arrange(const Request& request, const User& /*user*/, const Respond& respond) {
    const JsonBody body(request);
    const club::study::Subject subject = subject_in(body);
    const auto cells = cells_in(body, club::study::cell_count_of(subject));
    const Seat mover = body.integer("mover");
    if (mover != 0 && mover != 1) {
      throw http::Refused(codes::bad_request, "\"mover\" must be 0 or 1");
    }
    if (const auto game = club::study::arrange(subject, cells, mover)) {
      respond_if_admitted(*game, replayed_json(*game), respond);
    } else {
      respond(misreading_response(game.error(), subject.id));
    }
  }

  void hint(const Request& request, const User& user, const Respond& respond) {
    const auto reply = respond_with<club::study::Hint>(respond, [](const club::study::Hint& given) {
      boost::json::object json = score_json(given.best);
      json["log"] = array_of(given.log);
      return http::json_response(json);
    });
    const Seat seat = JsonBody(request).integer("seat");
    const Requester requester{request.address, user.id};
    club_.tables.look(request.parameters.at("id"), user.id,
                      [this, requester, seat, reply](const Result<TableView>& table) {
                        if (table) {
                          club::study::give_hint(
                              engine_, requester, club_.services.catalogue, *table, seat,
                              club::noting_hint(club_.services, table->id, reply));
                        } else {
                          reply(refuse(table.error()));
                        }
                      });
  }

private:
  club::study::Subject subject_in(const JsonBody& body) const {
    return http::or_refuse(club::study::find_subject(club_.services.catalogue, body.text("game")));
  }

  void respond_if_admitted(const club::study::Replayed& game, const boost::json::object& json,
                           const Respond& respond) {
    engine_.admit(game, [respond, response = http::json_response(json)](const Result<>& admitted) {
      respond(admitted ? response : http::refusal_response(admitted.error()));
    });
  }

  club::Club& club_;
  club::study::Scorer scorer_;
  club::study::FairPlay engine_{club_.services, scorer_};
};

}  // namespace

std::shared_ptr<club::study::FairPlay> add_analysis_routes(const Routes& routes) {
  const auto analysis = std::make_shared<AnalysisRoutes>(routes.club);
  const auto on_line = [&](AnalysisRoutes::LineHandler handler) {
    return std::bind_front(&AnalysisRoutes::with_line, analysis, handler);
  };
  const auto add = [&](const std::string& path, Who who, const CallerHandler& handler) {
    routes.add("POST", path, {who, &allowances::analysis},
               [&office = routes.club.office, handler](const Request& request, const User& user,
                                                       const Respond& respond) {
                 http::or_refuse(office.charter().allow_assistance());
                 handler(request, user, respond);
               });
  };
  add("/analysis/read", Who::anyone, std::bind_front(&AnalysisRoutes::read, analysis));
  add("/analysis/line", Who::anyone, on_line(&AnalysisRoutes::line));
  add("/analysis/export", Who::anyone, on_line(&AnalysisRoutes::write));
  add("/analysis/scores", Who::anyone, on_line(&AnalysisRoutes::scores));
  add("/analysis/review", Who::anyone, on_line(&AnalysisRoutes::review));
  add("/analysis/best-line", Who::anyone, on_line(&AnalysisRoutes::best_line));
  add("/analysis/retry", Who::anyone, on_line(&AnalysisRoutes::retry));
  add("/analysis/arrange", Who::anyone, std::bind_front(&AnalysisRoutes::arrange, analysis));
  add("/tables/:id/hint", Who::users, std::bind_front(&AnalysisRoutes::hint, analysis));
  return {analysis, &analysis->engine()};
}

}  // namespace tabuleiro::web
