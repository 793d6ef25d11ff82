#include "velha_xml/routes.hpp"

#include "velha_xml/schema_text.hpp"

namespace tabuleiro::velha_xml {
namespace {

namespace json = boost::json;

json::object summary_json(const TableView& table) {
  json::array seats;
  for (Seat seat = 0; seat < std::ssize(table.seats); ++seat) {
    const Occupant& occupant = table.seats[seat];
    seats.emplace_back(json::object{{"kind", name_of(occupant.kind)},
                                    {"name", occupant.name},
                                    {"mark", name_of(mark_of(table, seat))}});
  }
  json::object summary{{"id", table.id},
                       {"status", name_of(table.status)},
                       {"seats", seats},
                       {"view", table.position},
                       {"outcome", nullptr}};
  if (table.conclusion) {
    const std::vector<Seat> winners = table.conclusion->outcome.winners.list();
    summary["outcome"] = json::object{{"winners", json::array(winners.begin(), winners.end())}};
  }
  return summary;
}

http::Response listing_response(const Server& server) {
  json::array tables;
  for (const TableView* table : server.listed_tables()) {
    tables.emplace_back(summary_json(*table));
  }
  return http::json_response(json::object{{"tables", tables}});
}

}  // namespace

void add_routes(http::Router& router, const Server& server) {
  using http::Request;
  using http::Respond;
  router.add("GET", "/velha.xsd", [](const Request&, const Respond& respond) {
    respond({.content_type = "application/xml; charset=utf-8", .body = std::string(schema_text())});
  });
  router.add("GET", "/api/v1/velha/xml-tables", [&server](const Request&, const Respond& respond) {
    respond(listing_response(server));
  });
}

}  // namespace tabuleiro::velha_xml
