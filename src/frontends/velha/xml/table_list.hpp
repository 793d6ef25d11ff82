#pragma once

#include <map>

#include <boost/json/array.hpp>

#include "frontends/velha/xml/server.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::velha_xml {

/// The XML tables of the whole club, as JSON. Each node repeats its own list to the others, so a
/// lost copy does no harm and the tables of a node that died drop out.
class TableList {
public:
  static constexpr std::chrono::seconds repeat_interval{1};
  static constexpr std::chrono::seconds forget_after{4};

  /// Like `server`, it is destroyed only once the loop has stopped for good.
  TableList(net::EventLoop& loop, club::Peers& peers, const Server& server);

  /// Unfinished tables and then finished ones, this node's first among each.
  boost::json::array tables() const;

private:
  struct PeerList {
    boost::json::array tables;
    Time heard_at;
  };

  boost::json::array own_tables() const;
  void repeat();
  void hear(const std::string& report);

  net::EventLoop& loop_;
  club::Peers& peers_;
  const Server& server_;
  std::string node_name_;
  std::map<std::string, PeerList> peer_lists_;
};

/// Keeps a handler from those whom the club does not let in.
using Guard = std::function<http::Handler(const http::Handler&)>;

/// Adds the schema and the list of XML tables. `list` must last while the loop runs.
void add_routes(http::Router& router, const TableList& list, const Guard& guard);

}  // namespace tabuleiro::velha_xml
