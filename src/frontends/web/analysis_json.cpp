#include "frontends/web/analysis_json.hpp"

#include <algorithm>

#include <boost/json/serialize.hpp>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "net/http/message.hpp"
#include "net/http/router.hpp"
#include "table/record.hpp"

namespace tabuleiro::web {
namespace {

/// `convert(*item)`, or null.
template <class Item, class Convert = std::identity>
boost::json::value converted_or_null(const std::optional<Item>& item, Convert convert = {}) {
  return item ? boost::json::value(convert(*item)) : boost::json::value();
}

boost::json::object studied_outcome_json(const Outcome& outcome) {
  return {{"winners", array_of(outcome.winners.list())}};
}

boost::json::object studied_position_json(const Position& position) {
  return {{"view", grid_json(position.view)},
          {"mover", converted_or_null(position.view.mover)},
          {"outcome", converted_or_null(position.outcome, studied_outcome_json)}};
}

boost::json::object reviewed_move_json(const club::study::ReviewedMove& move) {
  return {{"seat", move.seat},
          {"played", score_json(move.played)},
          {"best", score_json(move.best)},
          {"verdict", name_of(move.verdict)}};
}

boost::json::object turning_point_json(const club::study::TurningPoint& point) {
  return {{"index", point.index}, {"kind", name_of(point.kind)}};
}

SeatSet winners_in(const http::JsonBody& outcome) {
  for (const SeatSet winners : {SeatSet{}, SeatSet{0}, SeatSet{1}}) {
    if (outcome.require("winners") == boost::json::value(array_of(winners.list()))) {
      return winners;
    }
  }
  throw http::Refused(codes::bad_request, "\"winners\" must be [], [0] or [1]");
}

}  // namespace

Line line_in(const http::JsonBody& body) {
  return {body.text_or("start", ""),
          body.has("log") ? body.texts("log") : std::vector<std::string>()};
}

std::optional<EarlyEnd> early_end_in(const http::JsonBody& body, const Position& last) {
  if (!body.has("ending") && !body.has("outcome")) {
    return std::nullopt;
  }
  const std::string word = body.text("ending");
  const std::optional<Ending> ending = enum_named<Ending>(word);
  if (!ending || word != name_of(*ending)) {
    throw http::Refused(codes::bad_request,
                        "\"ending\" must be rules, resignation, timeout, agreement, walkover, "
                        "no_show or cancelled");
  }
  const SeatSet winners = winners_in(body.object("outcome"));
  if (last.outcome ? ending != Ending::rules || winners != last.outcome->winners
                   : ending == Ending::rules) {
    throw http::Refused(codes::bad_request,
                        "\"ending\" and \"outcome\" contradict the line's last position");
  }
  return last.outcome ? std::nullopt : std::optional(EarlyEnd{word, winners});
}

std::vector<std::optional<Seat>> cells_in(const http::JsonBody& body, std::size_t count) {
  const auto is_owner = [](const boost::json::value& cell) {
    return cell.is_null() || cell == 0 || cell == 1;
  };
  const boost::json::array* cells = body.require("cells").if_array();
  if (cells == nullptr || cells->size() != count || !std::ranges::all_of(*cells, is_owner)) {
    throw http::Refused(codes::bad_request, "\"cells\" must hold 0, 1 or null for each of " +
                                                std::to_string(count) + " cells");
  }
  std::vector<std::optional<Seat>> owners;
  for (const boost::json::value& cell : *cells) {
    owners.push_back(cell.is_null() ? std::nullopt : std::optional(cell.to_number<Seat>()));
  }
  return owners;
}

boost::json::object replayed_json(const club::study::Replayed& game) {
  const auto ending = [](const EarlyEnd& end) { return boost::json::string(end.ending); };
  const auto outcome = [](const EarlyEnd& end) { return studied_outcome_json({end.winners}); };
  return {{"game", game.subject.id},
          {"scale", game.subject.analyst->info().scale == Scale::margin ? "margin" : "speed"},
          {"start", game.line.start},
          {"log", array_of(game.line.log)},
          {"ending", converted_or_null(game.early_end, ending)},
          {"outcome", converted_or_null(game.early_end, outcome)},
          {"positions", array_of(game.positions, studied_position_json)}};
}

boost::json::object score_json(const ScoredAction& scored) {
  const Worth& worth = scored.worth;
  return {{"action", scored.action},
          {"score", worth.exact ? boost::json::value(worth.hundredths / 100)
                                : boost::json::value(worth.hundredths / 100.0)},
          {"exact", worth.exact},
          {"chances", worth.chances},
          {"moves_to_win", converted_or_null(scored.moves_to_win)}};
}

boost::json::object review_json(const club::study::Review& review) {
  const auto chances = [](const auto& each) { return converted_or_null(each); };
  const auto move = [](const auto& each) { return converted_or_null(each, reviewed_move_json); };
  return {{"complete", review.is_complete},
          {"chances", array_of(review.chances, chances)},
          {"moves", array_of(review.moves, move)},
          {"withheld", array_of(review.withheld)},
          {"turning_point", converted_or_null(review.turning_point, turning_point_json)}};
}

boost::json::object best_line_json(const club::study::Replayed& game, std::size_t from) {
  boost::json::array moves;
  for (std::size_t index = from; index < game.line.log.size(); ++index) {
    moves.push_back(boost::json::object{{"seat", *game.positions[index].view.mover},
                                        {"action", game.line.log[index]}});
  }
  return {{"moves", std::move(moves)}};
}

boost::json::object retry_json(const club::study::Retry& retry) {
  const auto name = [](club::study::Verdict verdict) {
    return boost::json::string(name_of(verdict));
  };
  return {{"solved", retry.is_solved()},
          {"verdict", converted_or_null(retry.verdict, name)},
          {"tried", score_json(retry.tried)},
          {"line", replayed_json(retry.game)}};
}

boost::json::object export_json(const Export& exported) {
  return {{"format", exported.format}, {"extension", exported.extension}, {"text", exported.text}};
}

boost::json::object misreading_json(const Misreading& misreading, std::string_view game,
                                    std::string_view fits) {
  boost::json::object error = http::to_json(to_refusal(misreading)).as_object();
  error["game"] = game;
  error["flaw"] = name_of(misreading.flaw);
  error["move"] = misreading.move > 0 ? boost::json::value(misreading.move) : boost::json::value();
  error["text"] = misreading.text;
  error["legal"] = array_of(misreading.legal);
  error["example"] = misreading.example;
  error["fits"] = fits.empty() ? boost::json::value() : boost::json::value(fits);
  return error;
}

http::Response misreading_response(const Misreading& misreading, std::string_view game,
                                   std::string_view fits) {
  http::Response response = http::refusal_response(to_refusal(misreading));
  response.body =
      serialize(boost::json::object{{"error", misreading_json(misreading, game, fits)}});
  return response;
}

}  // namespace tabuleiro::web
