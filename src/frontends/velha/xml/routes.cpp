#include "frontends/velha/xml/routes.hpp"

#include "frontends/velha/xml/schema_text.hpp"

namespace tabuleiro::velha_xml {

void add_routes(http::Router& router, const TableList& list) {
  using http::Request;
  using http::Respond;
  router.add("GET", "/velha.xsd", [](const Request&, const Respond& respond) {
    respond({.content_type = "application/xml; charset=utf-8", .body = std::string(schema_text())});
  });
  router.add("GET", "/api/v1/velha/xml-tables", [&list](const Request&, const Respond& respond) {
    respond(http::json_response(boost::json::object{{"tables", list.tables()}}));
  });
}

}  // namespace tabuleiro::velha_xml
