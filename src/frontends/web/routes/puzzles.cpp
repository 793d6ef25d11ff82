#include "club/puzzles/puzzles.hpp"

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "frontends/web/figures_json.hpp"
#include "frontends/web/pages.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

boost::json::value null_or(const std::optional<int>& number) {
  return number ? boost::json::value(*number) : boost::json::value();
}

boost::json::object puzzle_standing_json(const club::PuzzleStanding& standing) {
  return {{"ratings", ratings_json(standing.ratings)},
          {"streak", standing.streak.run},
          {"best_streak", standing.streak.best_run},
          {"days", standing.streak.days}};
}

/// Leaves out the solution, and the log, table and time by which its game could be found.
boost::json::object set_puzzle_json(const club::SetPuzzle& set) {
  const Puzzle& puzzle = set.puzzle;
  return {{"id", puzzle.id},
          {"game", set.game},
          {"view", grid_json(set.view)},
          {"seat", *set.view.mover},
          {"goal", {{"result", name_of(puzzle.goal)}, {"moves", null_or(puzzle.moves)}}},
          {"length", club::length_of(puzzle)},
          {"rating", puzzle.rating},
          {"missed_days_ago", null_or(set.missed_days_ago)},
          {"tried", set.tried},
          {"solved", set.solved}};
}

boost::json::object puzzle_overview_json(const club::PuzzleOverview& overview) {
  boost::json::object games;
  for (const auto& [game, count] : overview.games) {
    games[game] = {{"puzzles", count.puzzles}, {"tried", count.tried}};
  }
  return {{"games", games},
          {"daily", overview.daily ? set_puzzle_json(*overview.daily) : boost::json::value()},
          {"day_ends_at", overview.day_ends_at.time_since_epoch().count()},
          {"missed_wins", array_of(overview.missed_wins, set_puzzle_json)}};
}

boost::json::object puzzle_step_json(const club::PuzzleStep& step) {
  return {{"action", step.action}, {"seat", step.seat}, {"view", grid_json(step.view)}};
}

http::Response puzzle_answer_response(const club::PuzzleAnswer& answer) {
  const club::Judgement& judgement = answer.judgement;
  boost::json::object body{{"verdict", name_of(judgement.verdict)},
                           {"steps", array_of(judgement.steps, puzzle_step_json)},
                           {"moves_left", judgement.moves_left},
                           {"slower", judgement.slower},
                           {"result", nullptr},
                           {"origin", nullptr}};
  if (answer.attempt) {
    body["result"] = {{"solved_first", answer.attempt->solved_first},
                      {"change", answer.attempt->change},
                      {"standing", puzzle_standing_json(answer.standing)}};
  }
  if (const auto& origin = answer.origin) {
    boost::json::object& fields = body["origin"].emplace_object();
    fields["log"] = array_of(origin->log);
    if (!origin->table_id.empty()) {
      fields["table"] = origin->table_id;
    }
  }
  return http::json_response(body);
}

class PuzzleRoutes {
public:
  explicit PuzzleRoutes(club::Club& club) : puzzles_(club.services) {}

  void overview(const http::Request& /*request*/, const User& user, const http::Respond& respond) {
    show(user, respond,
         [](const club::PuzzleShelf& shelf) { return puzzle_overview_json(shelf.overview()); });
  }

  void daily(const http::Request& /*request*/, const User& user, const http::Respond& respond) {
    show(user, respond,
         [](const club::PuzzleShelf& shelf) { return shelf.find("daily").map(set_puzzle_json); });
  }

  void next(const http::Request& request, const User& user, const http::Respond& respond) {
    show(user, respond, [game = query_or(request, "game", "")](const club::PuzzleShelf& shelf) {
      return shelf.next(game).map(set_puzzle_json);
    });
  }

  void one(const http::Request& request, const User& user, const http::Respond& respond) {
    show(user, respond, [id = request.parameters.at("id")](const club::PuzzleShelf& shelf) {
      return shelf.find(id).map(set_puzzle_json);
    });
  }

  void moves(const http::Request& request, const User& user, const http::Respond& respond) {
    puzzles_.play({request.address, user.id}, request.parameters.at("id"),
                  http::JsonBody(request).texts("moves"),
                  respond_with<club::PuzzleAnswer>(respond, puzzle_answer_response));
  }

  void solution(const http::Request& request, const User& user, const http::Respond& respond) {
    const http::JsonBody body(request);
    puzzles_.give_up({request.address, user.id}, request.parameters.at("id"),
                     body.has("moves") ? body.texts("moves") : std::vector<std::string>(),
                     respond_with<club::PuzzleAnswer>(respond, puzzle_answer_response));
  }

  void of_player(const http::Request& request, const User& /*user*/, const http::Respond& respond) {
    const auto render = [](const club::PuzzleStanding& standing) {
      return http::json_response(puzzle_standing_json(standing));
    };
    puzzles_.standing_of(request.parameters.at("nickname"),
                         respond_with<club::PuzzleStanding>(respond, render));
  }

private:
  using Read = std::function<Result<boost::json::object>(const club::PuzzleShelf&)>;

  /// Responds with what `read` gives, and the caller's standing.
  void show(const User& user, const http::Respond& respond, const Read& read) {
    puzzles_.look<http::Response>(
        user.id,
        [read](const club::PuzzleShelf& shelf) {
          return read(shelf).map([&](boost::json::object body) {
            body["standing"] = puzzle_standing_json(shelf.standing());
            return http::json_response(body);
          });
        },
        respond_with<http::Response>(respond, std::identity()));
  }

  club::Puzzles puzzles_;
};

}  // namespace

void add_puzzle_routes(const Routes& routes) {
  using To = PuzzleRoutes;
  const auto puzzles = std::make_shared<PuzzleRoutes>(routes.club);
  constexpr Terms lookers{Who::anyone, &allowances::puzzle_looks};
  constexpr Terms solvers{Who::users, &allowances::puzzle_moves};
  routes.add("GET", "/puzzles", lookers, std::bind_front(&To::overview, puzzles));
  routes.add("GET", "/puzzles/daily", lookers, std::bind_front(&To::daily, puzzles));
  routes.add("GET", "/puzzles/next", lookers, std::bind_front(&To::next, puzzles));
  routes.add("GET", "/puzzles/:id", lookers, std::bind_front(&To::one, puzzles));
  routes.add("POST", "/puzzles/:id/moves", solvers, std::bind_front(&To::moves, puzzles));
  routes.add("POST", "/puzzles/:id/solution", solvers, std::bind_front(&To::solution, puzzles));
  routes.add("GET", "/players/:nickname/puzzles", {Who::anyone_unasked, &allowances::players},
             std::bind_front(&To::of_player, puzzles));
}

}  // namespace tabuleiro::web
