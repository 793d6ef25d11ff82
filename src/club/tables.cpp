#include "club/tables.hpp"

#include <algorithm>
#include <utility>

#include "club/codes.hpp"
#include "club/table_insertion.hpp"

namespace tabuleiro {
namespace {

Command move_command(UserId user, const Move& move) {
  return [user, move](Table& table, Moment now) { return table.act(user, move, now); };
}

}  // namespace

Tables::Tables(Services& services)
    : services_(services),
      hall_{services, Timekeeper(services, std::bind_front(&Tables::wake, this)),
            std::bind_front(&Tables::announce, this)} {
  services.peers.on(Hint::table, [this](const std::string& id) {
    if (const auto found = hosts_.find(id); found != hosts_.end()) {
      found->second->hint();
    }
  });
}

void Tables::create(UserId creator, TableRequest request, const Reply<TableView>& reply) {
  const auto own = std::ranges::find(request.seats, creator, &Occupant::user);
  if (creator != nobody && own != request.seats.end()) {
    request.settings.host = static_cast<Seat>(own - request.seats.begin());
  }
  const auto insert = [&catalogue = services_.catalogue, request = std::move(request),
                       now = services_.loop.now()](Store& store) {
    return insert_table(store, catalogue, request, now);
  };
  open(creator, insert, reply);
}

void Tables::import_game(TableRecord record, const Reply<TableView>& reply) {
  const auto insert = [&catalogue = services_.catalogue, record = std::move(record)](Store& store) {
    return insert_record(store, catalogue, record);
  };
  open(nobody, insert, reply);
}

void Tables::open(UserId viewer, std::function<Result<TableRecord>(Store&)> insert,
                  const Reply<TableView>& reply) {
  services_.writer.run<TableRecord>(std::move(insert),
                                    [this, viewer, reply](const Result<TableRecord>& stored) {
                                      if (stored) {
                                        announce(*stored);
                                        look(stored->id, viewer, reply);
                                      } else {
                                        reply(refuse(stored.error()));
                                      }
                                    });
}

void Tables::announce(const TableRecord& record) {
  // An imported game is over, and may be long.
  if (record.imported) {
    return;
  }
  auto table = Table::replay(services_.catalogue, record);
  if (!table) {
    return;
  }
  hall_.timekeeper.learn_downtime(record.downtime);
  hall_.tell_listeners(TableEvent::Kind::created, *table);
  if (const auto host = host_of(record.id, std::move(*table))) {
    (*host)->wake();
  }
}

void Tables::look(const std::string& id, UserId user, Reply<TableView> reply) {
  submit(id, user, {}, std::move(reply));
}

void Tables::join(const std::string& id, const User& user, const std::string& invite_key,
                  Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) { return table.join(user, now, invite_key); };
  submit(id, user.id, command, std::move(reply));
}

void Tables::act(const std::string& id, UserId user, const Move& move, Reply<TableView> reply) {
  submit(id, user, move_command(user, move), std::move(reply));
}

void Tables::act_briefly(const std::string& id, UserId user, const Move& move, Reply<int> reply) {
  run(id, move_command(user, move), [user, reply = std::move(reply)](const auto& table) {
    reply(table ? Result<int>((*table)->revision_for(user)) : refuse(table.error()));
  });
}

void Tables::depart(const std::string& id, UserId user, Seat seat, Departure departure,
                    Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) {
    return table.depart(user, seat, departure, now);
  };
  submit(id, user, command, std::move(reply));
}

void Tables::propose(const std::string& id, UserId user, const Proposal& proposal,
                     Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) { return table.propose(user, proposal, now); };
  submit(id, user, command, std::move(reply));
}

void Tables::switch_chat(const std::string& id, UserId user, bool on, Reply<TableView> reply) {
  if (!hall_.chat_allowed) {
    reply(refuse(codes::chat_closed, "this club has no chat"));
    return;
  }
  const auto command = [=](Table& table, Moment now) { return table.switch_chat(user, on, now); };
  submit(id, user, command, std::move(reply));
}

void Tables::inspect(const std::string& id, UserId user, Inspection inspection) {
  run(
      id,
      [user](Table& table, Moment) {
        return table.check_viewer(user).map([] { return Change{}; });
      },
      std::move(inspection));
}

Subscription Tables::watch(const std::string& id, UserId user,
                           std::function<void(const Result<TableView>&)> notify) {
  auto watcher = std::make_shared<Watcher>(Watcher{user, std::move(notify)});
  if (const auto host = host_of(id)) {
    (*host)->watch(watcher);
  } else {
    watcher->notify(refuse(host.error()));
  }
  return watcher;
}

void Tables::on_written_elsewhere(std::function<void()> task) {
  when_written_elsewhere_.push_back(std::move(task));
}

void Tables::sweep() {
  // A copy, because a watcher who is notified may open another table.
  std::vector<std::shared_ptr<TableHost>> hosts;
  hosts.reserve(hosts_.size());
  for (const auto& [id, host] : hosts_) {
    hosts.push_back(host);
  }
  for (const auto& host : hosts) {
    host->resume();
  }
  const Time unused_since = services_.loop.now() - idle_after;
  std::erase_if(hosts_, [&](const auto& entry) { return entry.second->is_idle(unused_since); });

  if (checking_store_) {
    return;
  }
  if (services_.peers.exist() || owes_look_) {
    look_for_news();
  } else if (!hosts_.empty()) {
    checking_store_ = true;
    services_.writer.run<bool>([](Store& store) { return store.written_elsewhere(); },
                               [this](const Result<bool>& written) {
                                 checking_store_ = false;
                                 if (written.value_or(true)) {
                                   look_for_news();
                                 }
                               });
  }
}

void Tables::look_for_news() {
  using Versions = std::vector<TableVersion>;
  std::vector<std::shared_ptr<TableHost>> watched;
  std::vector<TableKey> keys;
  for (const auto& [id, host] : hosts_) {
    if (const auto key = host->watched_key()) {
      watched.push_back(host);
      keys.push_back(*key);
    } else {
      host->doubt();
    }
  }
  checking_store_ = true;
  services_.reader.run<Versions>(
      [keys = std::move(keys)](Store& store) { return store.tables().versions(keys); },
      [this, watched = std::move(watched)](const Result<Versions>& stored) {
        checking_store_ = false;
        owes_look_ = !stored;
        for (std::size_t index = 0; stored && index < watched.size(); ++index) {
          if (watched[index]->is_behind(stored->at(index))) {
            watched[index]->hint();
          }
        }
      });
  for (const auto& task : when_written_elsewhere_) {
    task();
  }
}

void Tables::announce_forfeit(const Table& table) {
  const std::string& id = table.record().id;
  if (const auto found = hosts_.find(id); found != hosts_.end()) {
    found->second->hint();
  }
  services_.peers.tell(Hint::table, id);
  hall_.tell_listeners(table.conclusion() ? TableEvent::Kind::ended : TableEvent::Kind::changed,
                       table);
}

void Tables::reload_tables_of(UserId user) {
  // Collected first, because a watcher who is notified may open another table.
  std::vector<std::shared_ptr<TableHost>> reseated;
  for (const auto& [id, host] : hosts_) {
    if (host->may_seat(user)) {
      reseated.push_back(host);
    }
  }
  for (const auto& host : reseated) {
    host->invalidate();
    host->hint();
  }
}

void Tables::submit(const std::string& id, UserId user, Command command, Reply<TableView> reply) {
  run(id, std::move(command), [this, user, reply = std::move(reply)](const auto& table) {
    reply(table ? hall_.view_of(**table, user) : refuse(table.error()));
  });
}

void Tables::run(const std::string& id, Command command, Inspection done) {
  if (const auto host = host_of(id)) {
    (*host)->submit(std::move(command), std::move(done));
  } else {
    done(refuse(host.error()));
  }
}

void Tables::wake(const std::string& id) {
  if (const auto host = host_of(id)) {
    (*host)->wake();
  }
}

Result<std::shared_ptr<TableHost>> Tables::host_of(const std::string& id,
                                                   std::optional<Table> table) {
  if (const auto found = hosts_.find(id); found != hosts_.end()) {
    return found->second;
  }
  if (hosts_.size() >= most_in_memory) {
    return refuse(codes::unavailable, "too many tables are in use; try again");
  }
  return hosts_[id] = std::make_shared<TableHost>(hall_, id, std::move(table));
}

}  // namespace tabuleiro
