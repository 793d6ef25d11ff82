#include "storage/sql/stored_terms.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>

namespace tabuleiro::storage {

std::string setup_text(const Setup& setup) {
  return serialize(boost::json::value_from(setup));
}

Setup setup_from_text(const std::string& text) {
  return boost::json::value_to<Setup>(boost::json::parse(text));
}

ClockRule clock_in(const Rows& row, int first_column) {
  using std::chrono::seconds;
  return {seconds(row.key(first_column)), seconds(row.key(first_column + 1)),
          seconds(row.key(first_column + 2))};
}

Occupant occupant_in(const Rows& row) {
  return {row.named<OccupantKind>(0),
          row.key(1),
          row.text(2),
          row.integer(3),
          row.text(4),
          row.flag(5)};
}

}  // namespace tabuleiro::storage
