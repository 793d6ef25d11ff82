#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "base/json_array.hpp"
#include "club/study/kept_games.hpp"
#include "club/tables/table_store.hpp"
#include "frontends/web/analysis_json.hpp"
#include "frontends/web/routes/routes.hpp"
#include "game/formats/particulars.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::web {
namespace {

using club::study::KeptGame;
using club::study::KeptGames;

constexpr std::size_t largest_game_file = 4 * 1024 * 1024;
constexpr int most_listed_games = 5000;
constexpr int records_a_page = 50;
/// How long one file may keep the thread, which is many times what an honest one needs.
constexpr std::chrono::seconds longest_reading{10};

struct GameFileRequest {
  std::optional<club::study::Subject> expected;
  std::string bytes;
  Companions companions;
  /// The number of the game to open, or 0 for a list that starts after game `after`.
  int pick = 0;
  int after = 0;
};

/// The query names each companion with its size, and the body has them first, in order of name.
GameFileRequest parse_game_file(const Catalogue& catalogue, const http::Request& request) {
  GameFileRequest file{.pick = number_in(request.query, "pick").value_or(0),
                       .after = number_in(request.query, "after").value_or(0)};
  if (const auto game = request.query.find("game"); game != request.query.end()) {
    file.expected = http::or_refuse(club::study::find_subject(catalogue, game->second));
  }
  std::string_view body = request.body;
  for (const auto& field : request.query) {
    for (const club::study::Subject& subject : club::study::subjects_of(catalogue)) {
      if (const auto name = companion_name(*subject.analyst, field.first)) {
        const int size =
            number_in(request.query, field.first, static_cast<int>(body.size())).value();
        file.companions[*name] = body.substr(0, size);
        body.remove_prefix(size);
      }
    }
  }
  file.bytes = body;
  return file;
}

boost::json::object listed_game_json(const KeptGame& kept) {
  const Transcript unknown;
  const Transcript& known = kept.transcript ? *kept.transcript : unknown;
  const auto& result = known.result;
  return {{"number", kept.place.game},
          {"game", kept.game},
          {"readable", kept.transcript.has_value()},
          {"names", array_of(kept.names)},
          {"event", known.event},
          {"date", known.date},
          {"opening", array_of(known.line.first(6).log)},
          {"winners", result ? array_of(result->winners.list()) : boost::json::value()},
          {"score", result && result->score ? array_of(*result->score) : boost::json::value()}};
}

/// In the terms of /analysis/line, which is where fair play is kept.
boost::json::object kept_line_json(std::string_view game, const Transcript& transcript) {
  boost::json::object line{{"game", game},
                           {"start", transcript.line.start},
                           {"log", array_of(transcript.line.log)},
                           {"names", array_of(transcript.names)},
                           {"ending", nullptr},
                           {"outcome", nullptr}};
  if (const auto& end = transcript.early_end) {
    line["ending"] = end->ending;
    line["outcome"] = boost::json::object{{"winners", array_of(end->winners.list())}};
  }
  return line;
}

boost::json::object opened_game_json(const Catalogue& catalogue,
                                     const club::study::Subject& subject, const KeptGame& kept) {
  const auto caveat_name = [](Caveat caveat) { return boost::json::string(name_of(caveat)); };
  boost::json::object opened{{"line", nullptr},
                             {"record", nullptr},
                             {"caveats", array_of(kept.transcript->caveats, caveat_name)}};
  if (kept.record.empty()) {
    opened["line"] = kept_line_json(subject.id, *kept.transcript);
    return opened;
  }
  opened["record"] = kept.record;
  if (const auto found = club::study::recognise_record(catalogue, subject, kept.record);
      found.reading) {
    opened["line"] = kept_line_json(found.subject.id, *found.reading);
  }
  return opened;
}

http::Response read_game_file(const Catalogue& catalogue, const GameFileRequest& file) {
  const auto deadline = std::chrono::steady_clock::now() + longest_reading;
  const club::study::Recognition first =
      club::study::recognise_file(catalogue, file.expected, file.bytes);
  Reading<KeptGames> games = KeptGames::open(first.subject, file.bytes, file.companions);
  if (!games) {
    return misreading_response(games.error(), first.subject.id);
  }
  const int passed = file.pick > 0 ? file.pick - 1 : file.after;
  const int wanted = file.pick > 0 ? 1 : most_listed_games;
  int count = 0;
  boost::json::array listed;
  std::optional<KeptGame> last;
  for (;; ++count) {
    if (std::chrono::steady_clock::now() > deadline) {
      return http::refusal_response(
          {codes::too_large, "the file takes too long to read; split it"});
    }
    if (count < passed || count - passed >= wanted) {
      if (!games->skip()) {
        break;
      }
    } else if (std::optional<KeptGame> kept = games->next()) {
      listed.push_back(listed_game_json(*kept));
      last = std::move(kept);
    } else {
      break;
    }
  }
  if (count == 0) {
    return misreading_response(first.reading.error(), first.subject.id);
  }
  if (!last) {
    return http::refusal_response(
        {codes::bad_request, fmt::format("the file's games are numbered from 1 to {}", count)});
  }
  boost::json::object reply{{"count", count}, {"games", std::move(listed)}, {"opened", nullptr}};
  if (count == 1 || file.pick > 0) {
    if (!last->transcript) {
      return misreading_response(last->transcript.error(), first.subject.id,
                                 count == 1 ? first.fits : "");
    }
    reply["opened"] = opened_game_json(catalogue, first.subject, *last);
  }
  return http::json_response(reply);
}

using OwnTables = std::shared_ptr<const std::vector<TableRecord>>;

/// Each record also gets the day on which its game began, for a list to show.
http::Response own_records_response(const Catalogue& catalogue,
                                    const std::vector<TableRecord>& tables) {
  boost::json::array records;
  for (const TableRecord& record : tables) {
    const auto file = Table::replay(catalogue, record).and_then(write_record_file);
    if (!file) {
      return http::refusal_response(file.error());
    }
    const auto began = std::chrono::floor<std::chrono::seconds>(record.created);
    records.push_back(boost::json::parse(*file));
    records.back().as_object()["date"] = date_in(std::to_string(began.time_since_epoch().count()));
  }
  const bool has_more = std::ssize(tables) == records_a_page;
  return http::json_response(boost::json::object{
      {"records", std::move(records)},
      {"next", has_more ? boost::json::value(tables.back().id) : boost::json::value()}});
}

/// Reading and replaying many games would hold up every table, so it has a thread of its own.
class GameFileRoutes {
public:
  explicit GameFileRoutes(club::Club& club)
      : services_(club.services), workers_(club.services.loop, queue, 1) {}

  void read(const http::Request& request, const User& user, const http::Respond& respond) {
    const Catalogue& catalogue = services_.catalogue;
    const auto file = std::make_shared<const GameFileRequest>(parse_game_file(catalogue, request));
    workers_.run<http::Response>(
        {request.address, user.id},
        [&catalogue, file](const std::stop_token&) { return read_game_file(catalogue, *file); },
        respond_with<http::Response>(respond, std::identity{}));
  }

  void download(const http::Request& request, const User& user, const http::Respond& respond) {
    const auto after = request.query.find("after");
    const auto load = [player = user.id, last = after == request.query.end() ? "" : after->second](
                          club::Store& store) -> Result<OwnTables> {
      std::vector<TableRecord> tables;
      for (const std::string& id : store.tables().finished_of(player, last, records_a_page)) {
        tables.push_back(store.tables().find(id).value());
      }
      return std::make_shared<const std::vector<TableRecord>>(std::move(tables));
    };
    const Requester requester{request.address, user.id};
    services_.reader.run<OwnTables>(
        load, [this, requester, respond](const Result<OwnTables>& loaded) {
          if (!loaded) {
            respond(http::refusal_response(loaded.error()));
            return;
          }
          const auto write = [&catalogue = services_.catalogue,
                              tables = *loaded](const std::stop_token&) {
            return own_records_response(catalogue, *tables);
          };
          workers_.run<http::Response>(requester, write,
                                       respond_with<http::Response>(respond, std::identity{}));
        });
  }

private:
  /// A waiting file is held whole, and visitors with no token count as one user.
  static constexpr QueueLimits queue{"files of games", 32, 40, 48};

  club::Services& services_;
  WorkerPool workers_;
};

}  // namespace

void add_game_file_routes(const Routes& routes) {
  const auto files = std::make_shared<GameFileRoutes>(routes.club);
  routes.add("POST", "/game-files/read", {Who::anyone, &allowances::game_files},
             std::bind_front(&GameFileRoutes::read, files));
  routes.add("GET", "/me/records", {Who::users, &allowances::own_records},
             std::bind_front(&GameFileRoutes::download, files));
  routes.router.allow_large_body("/api/v1/game-files/read", largest_game_file);
}

}  // namespace tabuleiro::web
