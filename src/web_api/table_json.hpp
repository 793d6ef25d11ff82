#pragma once

#include "club/table_view.hpp"
#include "core/catalogue.hpp"
#include "web_api/json_writer.hpp"

// The shapes that docs/programmers/api.md describes.

namespace tabuleiro::web_api {

boost::json::object occupant_json(const Occupant& occupant);
void write_table(JsonWriter& out, const TableView& table);
std::string json_text(const TableView& table);
boost::json::value to_json(const Catalogue& catalogue);

}  // namespace tabuleiro::web_api
