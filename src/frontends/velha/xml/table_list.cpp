#include "frontends/velha/xml/table_list.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/enum_names.hpp"
#include "frontends/velha/xml/schema.hpp"
#include "runtime/secrets.hpp"

// A report is the name of its node, a space and the JSON of its tables.

namespace tabuleiro::velha_xml {
namespace {

namespace json = boost::json;

constexpr int node_name_length = 12;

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

bool is_finished(const json::value& summary) {
  boost::system::error_code absent;
  const json::value* const status = summary.find_pointer("/status", absent);
  return status != nullptr && *status == name_of(TableStatus::over);
}

}  // namespace

TableList::TableList(net::EventLoop& loop, club::Peers& peers, const Server& server)
    : loop_(loop), peers_(peers), server_(server), node_name_(random_word(node_name_length)) {
  if (peers.has_bus()) {
    peers.on(club::PeerEvent::xml_tables, std::bind_front(&TableList::hear, this));
    loop.every(repeat_interval, [this] { repeat(); });
  }
}

json::array TableList::tables() const {
  json::array all = own_tables();
  for (const auto& [node, list] : peer_lists_) {
    all.insert(all.end(), list.tables.begin(), list.tables.end());
  }
  json::array listed;
  for (const bool finished : {false, true}) {
    const std::size_t most = listed.size() + Server::most_listed;
    for (const json::value& summary : all) {
      if (is_finished(summary) == finished && listed.size() < most) {
        listed.push_back(summary);
      }
    }
  }
  return listed;
}

json::array TableList::own_tables() const {
  json::array own;
  for (const TableView* table : server_.listed_tables()) {
    own.emplace_back(summary_json(*table));
  }
  return own;
}

void TableList::repeat() {
  peers_.tell(club::PeerEvent::xml_tables, node_name_ + " " + json::serialize(own_tables()));
  std::erase_if(peer_lists_, [now = loop_.now()](const auto& entry) {
    return std::chrono::abs(now - entry.second.heard_at) > forget_after;
  });
}

void TableList::hear(const std::string& report) {
  const std::size_t space = report.find(' ');
  boost::system::error_code malformed;
  json::value parsed = json::parse(report.substr(space + 1), malformed);
  if (parsed.is_array()) {
    peer_lists_[report.substr(0, space)] = {std::move(parsed.get_array()), loop_.now()};
  }
}

void add_routes(http::Router& router, const TableList& list, const Guard& guard) {
  using http::Request;
  using http::Respond;
  router.add("GET", "/velha.xsd", [](const Request&, const Respond& respond) {
    respond({.content_type = "application/xml; charset=utf-8", .body = std::string(schema_text())});
  });
  router.add("GET", "/api/v1/velha/xml-tables",
             guard([&list](const Request&, const Respond& respond) {
               respond(http::json_response(boost::json::object{{"tables", list.tables()}}));
             }));
}

}  // namespace tabuleiro::velha_xml
