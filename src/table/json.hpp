#pragma once

#include "base/json_writer.hpp"
#include "game/catalogue.hpp"
#include "table/view.hpp"

// The shapes that web/openapi describes.

namespace tabuleiro::inline table {

/// Null for no clock.
boost::json::value clock_json(const ClockRule& clock);
boost::json::object occupant_json(const Occupant& occupant);
std::string json_text(const TableView& table);
boost::json::value to_json(const Catalogue& catalogue);

}  // namespace tabuleiro::inline table
