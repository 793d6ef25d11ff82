#pragma once

#include "club/table_view.hpp"
#include "core/catalogue.hpp"

// The shapes that docs/api.md describes.

namespace tabuleiro::web_api {

boost::json::object occupant_json(const Occupant& occupant);
boost::json::value to_json(const TableView& table);
boost::json::value to_json(const Catalogue& catalogue);

}  // namespace tabuleiro::web_api
