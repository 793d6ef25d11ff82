#include "frontends/velha/xml/server.hpp"

#include <algorithm>
#include <utility>

#include "club/services/disk_costs.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::velha_xml {
namespace {

/// A player who leaves and reconnects at once can be accepted before its old connection is seen to
/// close. This is how long the single table has to notice, before the newcomer is turned away.
constexpr std::chrono::milliseconds latecomer_grace{20};
constexpr std::size_t most_latecomers = 256;
/// Each client may open a table, and plays one game of at most nine moves.
constexpr std::int64_t bytes_for_a_client = club::disk_cost::table + 400;

}  // namespace

Server::Server(net::EventLoop& loop, club::Club& club, const ServerOptions& options)
    : shares_(club.services.shares),
      office_(club.office),
      venue_{.loop = loop,
             .tables = club.tables,
             .options = options,
             .opener = SharedGuest(club, "opener at " + options.name),
             .joiner = SharedGuest(club, "joiner at " + options.name),
             .chance = Chance(random_seed()),
             .reseat = [this](std::unique_ptr<ClientLink> client) { seat(std::move(client)); }},
      latecomer_timer_(loop),
      charter_watch_(club.office.watch([this] {
        if (!office_.charter().takes_xml_clients()) {
          cancel_games();
        }
      })) {
  venue_.opener.cancel_unfinished_games();
  venue_.opener.recall_finished_games(most_listed, [this](const TableView& table) {
    const bool is_listed = std::ranges::count(finished_, table.id, &TableView::id) > 0;
    if (!is_listed && finished_.size() < most_listed) {
      finished_.push_back(table);
    }
  });
}

void Server::welcome(net::Connection connection) {
  const Result<> allowed = connections_.take(connection.peer(), venue_.loop.now()).and_then([&] {
    const Requester requester{net::counted_address(connection.peer().host, venue_.options.exempt)};
    return shares_.take(requester, club::Shares::Use::fresh, bytes_for_a_client);
  });
  const auto count_message = [this, peer = connection.peer()] {
    return messages_.take(peer, venue_.loop.now());
  };
  auto client = std::make_unique<ClientLink>(std::move(connection), ++clients_accepted_,
                                             venue_.options.log, count_message);
  if (allowed) {
    seat(std::move(client));
  } else {
    client->note("turned away: ", allowed.error().message);
  }
}

void Server::stop(std::function<void()> on_stopped) {
  on_stopped_ = std::move(on_stopped);
  cancel_games();
  if (tables_.empty()) {
    on_stopped_();
  }
}

std::vector<const TableView*> Server::listed_tables() const {
  std::vector<const TableView*> listed;
  for (auto each = tables_.rbegin(); each != tables_.rend() && listed.size() < most_listed;
       ++each) {
    const ServedTable& table = *each->second;
    if (table.view() && !table.has_ended()) {
      listed.push_back(&*table.view());
    }
  }
  for (const TableView& table : finished_) {
    listed.push_back(&table);
  }
  return listed;
}

void Server::cancel_games() {
  for (const auto& [number, table] : tables_) {
    table->cancel();
  }
}

void Server::seat(std::unique_ptr<ClientLink> client) {
  ServedTable* const newest = newest_table();
  if (on_stopped_) {
    client->note("turned away: the server is stopping");
  } else if (!office_.charter().takes_xml_clients()) {
    client->note("turned away: the club is for its members");
  } else if (newest != nullptr && newest->has_room()) {
    newest->admit(std::move(client));
  } else if (newest != nullptr && venue_.options.single_table) {
    detain(std::move(client));
  } else {
    open_table(std::move(client));
  }
}

void Server::open_table(std::unique_ptr<ClientLink> client) {
  const std::uint64_t number = ++tables_opened_;
  auto& table = tables_[number];
  table = std::make_unique<ServedTable>(venue_, [this, number] { on_table_ended(number); });
  table->open(std::move(client));
}

void Server::on_table_ended(std::uint64_t number) {
  const auto& view = tables_.at(number)->view();
  if (view && view->conclusion && view->conclusion->ending != Ending::cancelled) {
    finished_.push_front(*view);
    finished_.resize(std::min(finished_.size(), most_listed));
  }
  venue_.loop.post([this, number] {
    tables_.erase(number);
    if (on_stopped_ && tables_.empty()) {
      on_stopped_();
    }
  });
}

void Server::detain(std::unique_ptr<ClientLink> client) {
  if (latecomers_.empty()) {
    latecomer_timer_.start(latecomer_grace, [this] { settle_latecomers(); });
  }
  if (latecomers_.size() < most_latecomers) {
    latecomers_.push_back(std::move(client));
  }
}

void Server::settle_latecomers() {
  for (auto& client : std::exchange(latecomers_, {})) {
    const ServedTable* const table = newest_table();
    if (table == nullptr || table->has_room() || table->is_ending()) {
      seat(std::move(client));
    } else {
      client->note("turned away: the only table is busy");
    }
  }
}

ServedTable* Server::newest_table() const {
  ServedTable* const newest = tables_.empty() ? nullptr : tables_.rbegin()->second.get();
  return newest != nullptr && !newest->has_ended() ? newest : nullptr;
}

}  // namespace tabuleiro::velha_xml
