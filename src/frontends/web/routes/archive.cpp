#include "club/archive/archive.hpp"

#include <boost/algorithm/string/split.hpp>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "club/archive/explorer.hpp"
#include "club/study/fair_play.hpp"
#include "frontends/web/analysis_json.hpp"
#include "frontends/web/routes/routes.hpp"
#include "game/formats/format.hpp"

namespace tabuleiro::web {
namespace {

using http::JsonBody;
using http::Request;
using http::Respond;

/// A year of WTHOR with its names is under 1 MiB.
constexpr std::size_t largest_archive_upload = 4 << 20;

boost::json::object explored_move_json(const club::ExploredMove& move) {
  return {{"action", move.action},      {"same", array_of(move.same)},
          {"games", move.counts.games}, {"wins", move.counts.wins},
          {"draws", move.counts.draws}, {"losses", move.counts.losses}};
}

boost::json::object example_game_json(const club::ExampleGame& game) {
  const auto player_json = [](const Occupant& who) {
    boost::json::object json{{"name", who.name}, {"bot_level", nullptr}};
    if (who.kind == OccupantKind::bot) {
      json["bot_level"] = who.bot_level;
    }
    return json;
  };
  return {{"players", array_of(game.players, player_json)},
          {"event", game.event},
          {"date", game.date},
          {"result", name_of(game.result)},
          {"log", array_of(game.log)},
          {"at", game.at}};
}

http::Response exploration_response(const club::Exploration& found) {
  return http::json_response(
      {{"source", name_of(found.source)},
       {"source_games", found.source_games},
       {"depth", club::explored_depth},
       {"opening",
        found.opening.empty() ? boost::json::value() : boost::json::value(found.opening)},
       {"moves", array_of(found.moves, explored_move_json)},
       {"examples", array_of(found.examples, example_game_json)}});
}

http::Response archive_report_response(const club::ArchiveReport& report, std::string_view game) {
  if (report.unreadable) {
    return misreading_response(*report.unreadable, game);
  }
  const auto skipped_json = [game](const club::SkippedGame& skipped) {
    return boost::json::object{{"number", skipped.place.game},
                               {"line", skipped.place.line},
                               {"error", misreading_json(skipped.why, game, {})}};
  };
  return http::json_response({{"added", report.added},
                              {"known", report.known},
                              {"skipped", report.skipped},
                              {"first_skipped", array_of(report.first_skipped, skipped_json)}});
}

std::optional<club::GameSource> source_in(const JsonBody& body) {
  if (!body.has("source")) {
    return std::nullopt;
  }
  if (const auto source = enum_named<club::GameSource>(body.text("source"))) {
    return source;
  }
  throw http::Refused(codes::bad_request, R"("source" must be "archive" or "club")");
}

/// Takes from the start of `body` the files that `list` names, such as "A:100,B:20".
Companions take_companions(const Analyst& analyst, std::string_view list, std::string_view& body) {
  std::vector<std::string> items;
  if (!list.empty()) {
    boost::split(items, list, [](char letter) { return letter == ','; });
  }
  Companions companions;
  for (const std::string_view item : items) {
    const std::size_t colon = item.find(':');
    const std::optional<std::string> name = companion_name(analyst, item.substr(0, colon));
    const std::optional<int> size = parse_natural(item.substr(colon + 1));
    if (!name || !size || *size > std::ssize(body)) {
      throw http::Refused(codes::bad_request,
                          "\"companions\" must give the name and the size of each file of names at "
                          "the start of the body, as NAME:BYTES,NAME:BYTES");
    }
    companions[*name] = body.substr(0, *size);
    body.remove_prefix(*size);
  }
  return companions;
}

class ArchiveRoutes {
public:
  ArchiveRoutes(club::Club& club, std::shared_ptr<club::study::FairPlay> engine)
      : club_(club), engine_(std::move(engine)) {
    for (const club::study::Subject& subject : club::study::subjects_of(club.services.catalogue)) {
      explorers_.emplace(subject.id, std::make_shared<const club::Explorer>(subject));
    }
  }

  void explore(const Request& request, const User& /*user*/, const Respond& respond) {
    http::or_refuse(club_.office.charter().allow_assistance());
    const JsonBody body(request);
    const club::study::Subject subject = subject_named(body.text("game"));
    const std::optional<club::GameSource> source = source_in(body);
    Reading<club::study::Replayed> replayed = club::study::replay(subject, line_in(body));
    if (!replayed) {
      respond(misreading_response(replayed.error(), subject.id));
      return;
    }
    const auto game = std::make_shared<const club::study::Replayed>(std::move(*replayed));
    if (source == club::GameSource::archive) {
      look_up(game, source, respond);
    } else {
      // So that a player finds the game that they have just finished.
      club_.club_games.after_next_round([=, this] { look_up(game, source, respond); });
    }
  }

  void show(const Request& /*request*/, const User& /*user*/, const Respond& respond) {
    const auto render = [subjects = club::study::subjects_of(club_.services.catalogue)](
                            const club::Archive::Sizes& sizes) {
      const auto subject_json = [&](const club::study::Subject& subject) {
        return boost::json::object{{"game", subject.id},
                                   {"games", sizes.at(subject.id)},
                                   {"companions", array_of(subject.analyst->formats().companions)}};
      };
      return http::json_response({{"archives", array_of(subjects, subject_json)},
                                  {"largest_upload", largest_archive_upload}});
    };
    archive_.sizes(respond_with<club::Archive::Sizes>(respond, render));
  }

  void import_file(const Request& request, const User& user, const Respond& respond) {
    const auto asked = [&](std::string_view name) {
      const auto found = request.query.find(name);
      return found == request.query.end() ? std::string_view() : std::string_view{found->second};
    };
    const club::study::Subject subject = subject_named(asked("game"));
    // The games are the club's, so they take from nobody's share, but a low disk refuses them.
    http::or_refuse(
        club_.services.shares.check({request.address, user.id}, club::Shares::Use::bulk));
    std::string_view bytes = request.body;
    Companions companions = take_companions(*subject.analyst, asked("companions"), bytes);
    archive_.import_file(
        user, {subject, excerpt_of(asked("name")), std::string(bytes), std::move(companions)},
        [](const club::ArchiveReport&) {},
        respond_with<club::ArchiveReport>(respond, [subject](const club::ArchiveReport& report) {
          return archive_report_response(report, subject.id);
        }));
  }

  void empty(const Request& request, const User& user, const Respond& respond) {
    archive_.empty(user, subject_named(JsonBody(request).text("game")),
                   respond_with_nothing(respond));
  }

private:
  club::study::Subject subject_named(std::string_view game) const {
    return http::or_refuse(club::study::find_subject(club_.services.catalogue, game));
  }

  /// Fair play withholds the counts wherever it would the engine's scores.
  void look_up(const std::shared_ptr<const club::study::Replayed>& game,
               std::optional<club::GameSource> source, const Respond& respond) {
    club_.services.reader.run<club::Exploration>(
        [explorer = explorers_.at(game->subject.id), game, source](club::Store& store) {
          return explorer->explore(store, game->positions, source);
        },
        [this, game, respond](const Result<club::Exploration>& found) {
          engine_->admit_practice(
              game->subject, game->line, [found, respond](const Result<>& fair) {
                respond_with<club::Exploration>(
                    respond, exploration_response)(fair.and_then([&] { return found; }));
              });
        });
  }

  club::Club& club_;
  std::shared_ptr<club::study::FairPlay> engine_;
  std::map<std::string_view, std::shared_ptr<const club::Explorer>> explorers_;
  club::Archive archive_{club_.services};
};

}  // namespace

void add_archive_routes(const Routes& routes,
                        const std::shared_ptr<club::study::FairPlay>& engine) {
  const auto archive = std::make_shared<ArchiveRoutes>(routes.club, engine);
  const auto of = [&](auto handler) { return std::bind_front(handler, archive); };
  routes.add("POST", "/analysis/explore", {Who::anyone, &allowances::analysis},
             of(&ArchiveRoutes::explore));
  routes.add("GET", "/admin/archive", {Who::admins}, of(&ArchiveRoutes::show));
  routes.add("POST", "/admin/archive/import", {Who::admins}, of(&ArchiveRoutes::import_file));
  routes.add("POST", "/admin/archive/empty", {Who::admins}, of(&ArchiveRoutes::empty));
  routes.router.allow_large_body("/api/v1/admin/archive/import", largest_archive_upload);
}

}  // namespace tabuleiro::web
