#include <map>

#include "base/json_array.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

namespace json = boost::json;

using RowsByKey = std::map<int, json::object>;

RowsByKey standings_by_entrant(const json::object& tournament) {
  RowsByKey rows;
  for (const json::value& row : tournament.at("standings").as_array()) {
    rows.emplace(row.at("entrant").to_number<int>(), row.as_object());
  }
  return rows;
}

RowsByKey pairings_by_board(const json::object& tournament) {
  RowsByKey rows;
  for (const json::value& row : tournament.at("pairings").as_array()) {
    rows.emplace(static_cast<int>(rows.size()), row.as_object());
  }
  return rows;
}

/// For each row that is new or different: its key under `key_name`, and the fields that differ.
json::array changed_rows(RowsByKey before, const RowsByKey& after, std::string_view key_name) {
  json::array rows;
  for (const auto& [key, row] : after) {
    json::object changed;
    for (const auto& field : row) {
      const json::value* old = before[key].if_contains(field.key());
      if (old == nullptr || *old != field.value()) {
        changed.insert(field);
      }
    }
    if (!changed.empty()) {
      changed[key_name] = key;
      rows.push_back(std::move(changed));
    }
  }
  return rows;
}

}  // namespace

json::object changes_json(const club::TournamentView& before, const club::TournamentView& after) {
  const json::object old = tournament_json(before);
  json::object body = tournament_json(after);
  body["standings"] =
      changed_rows(standings_by_entrant(old), standings_by_entrant(body), "entrant");
  body["pairings"] = changed_rows(pairings_by_board(old), pairings_by_board(body), "board");
  body["order"] = array_of(after.standings, &club::Standing::entrant);
  return body;
}

}  // namespace tabuleiro::web
