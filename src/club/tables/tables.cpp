#include "club/tables/tables.hpp"

#include <algorithm>
#include <utility>

#include "club/tables/insertion.hpp"
#include "club/tables/table_store.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {

Tables::Tables(Services& services, std::size_t most_in_memory)
    : services_(services),
      most_in_memory_(most_in_memory),
      context_{services, Timekeeper(services, std::bind_front(&Tables::wake, this)),
               std::bind_front(&Tables::announce, this)} {
  services.peers.on(PeerEvent::table, [this](const std::string& id) {
    if (const auto found = live_.find(id); found != live_.end()) {
      found->second->hint();
    }
  });
}

void Tables::create(UserId creator, TableRequest request, const Reply<TableView>& reply) {
  const auto own = std::ranges::find(request.seats, creator, &Occupant::user);
  if (creator != nobody && own != request.seats.end()) {
    request.settings.host = static_cast<Seat>(own - request.seats.begin());
  }
  request.maker = creator;
  if (auto record = new_record(services_.catalogue, std::move(request), services_.loop.now(),
                               random_identity())) {
    open(std::move(*record), reply);
  } else {
    reply(refuse(record.error()));
  }
}

void Tables::import_game(UserId uploader, TableRecord record, const Reply<TableView>& reply) {
  record.id = random_identity().id;
  record.maker = uploader;
  open(std::move(record), reply);
}

void Tables::open(TableRecord fresh, const Reply<TableView>& reply) {
  const Result<> room = check_share_for(services_, fresh).and_then([this] { return make_room(); });
  if (!room) {
    reply(refuse(room.error()));
    return;
  }
  // Charged before it is stored, or tables that are asked for at once would all pass.
  charge_maker(services_, fresh);
  const auto record = std::make_shared<const TableRecord>(std::move(fresh));
  const auto insert = [&catalogue = services_.catalogue, record](Store& store) {
    TableRecord dated = *record;
    if (!dated.imported) {
      dated.downtime = store.tables().uptime().moment_at(dated.created).downtime;
    }
    return insert_record(store, catalogue, std::move(dated));
  };
  Locks locks = Locks().user(record->maker);
  for (const Occupant& seat : record->seats) {
    locks.user(seat.user);
  }
  services_.writer.run<TableRecord>(std::move(locks), insert,
                                    [this, record, reply](const Result<TableRecord>& stored) {
                                      if (!stored) {
                                        refund_maker(services_, *record);
                                        reply(refuse(stored.error()));
                                        return;
                                      }
                                      announce(*stored);
                                      // What is stored is not refused for want of memory.
                                      adopt(stored->id);
                                      look(stored->id, stored->maker, reply);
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
  context_.timekeeper.learn_downtime(record.downtime);
  context_.tell_listeners(TableEvent::Kind::created, *table);
  adopt(record.id, std::move(*table))->wake();
}

void Tables::submit(const std::string& id, LiveTable::Request request) {
  if (const auto live = live_table(id)) {
    (*live)->submit(std::move(request));
  } else {
    request.done(refuse(live.error()));
  }
}

Inspection Tables::showing(UserId user, Reply<TableView> reply) const {
  return [this, user, reply = std::move(reply)](const Result<const Table*>& table) {
    reply(table ? context_.show(**table, user) : refuse(table.error()));
  };
}

void Tables::look(const std::string& id, UserId user, Reply<TableView> reply) {
  submit(id, {.user = user, .done = showing(user, std::move(reply))});
}

void Tables::join(const std::string& id, const User& user, const std::string& invite_key,
                  Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) {
    // Comparing hashes keeps the time taken from telling how much of a guess was right.
    const bool invited = table.record().settings.invite_only &&
                         hash_token(invite_key) == hash_token(invite_key_of(table.record()));
    return table::join(table, user, now, invited);
  };
  submit(id, {user.id, Shares::Use::fresh, command, showing(user.id, std::move(reply))});
}

void Tables::act(const std::string& id, UserId user, const Move& move, Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) { return table::act(table, user, move, now); };
  submit(id, {user, Shares::Use::play, command, showing(user, std::move(reply))});
}

void Tables::act_briefly(const std::string& id, UserId user, const Move& move, Reply<int> reply) {
  const auto command = [=](Table& table, Moment now) { return table::act(table, user, move, now); };
  auto done = [user, reply = std::move(reply)](const Result<const Table*>& table) {
    reply(table ? Result<int>((*table)->revision_for(user)) : refuse(table.error()));
  };
  submit(id, {user, Shares::Use::play, command, std::move(done)});
}

void Tables::depart(const std::string& id, UserId user, Seat seat, Departure departure,
                    Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) {
    return table::depart(table, user, seat, departure, now);
  };
  submit(id, {.user = user, .command = command, .done = showing(user, std::move(reply))});
}

void Tables::propose(const std::string& id, UserId user, const Proposal& proposal,
                     Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) {
    return table::propose(table, user, proposal, now, random_identity());
  };
  const bool may_open_table =
      proposal.kind == OfferKind::rematch && proposal.stance != Stance::decline;
  submit(id, {user, may_open_table ? Shares::Use::fresh : Shares::Use::play, command,
              showing(user, std::move(reply))});
}

void Tables::stop(const std::string& id, UserId user, Reply<TableView> reply) {
  const auto command = [=](Table& table, Moment now) { return table::stop(table, user, now); };
  submit(id, {.user = user, .command = command, .done = showing(user, std::move(reply))});
}

void Tables::cancel_unjoined(const std::string& id, Time waiting_since) {
  const auto command = [=](Table& table, Moment now) {
    return table::cancel_unjoined(table, waiting_since, now);
  };
  submit(id, {.command = command});
}

void Tables::switch_chat(const std::string& id, UserId user, bool on, Reply<TableView> reply) {
  if (!is_chat_allowed()) {
    reply(refuse(codes::chat_closed, "this club has no chat"));
    return;
  }
  const auto command = [=](Table& table, Moment now) {
    return table::switch_chat(table, user, on, now);
  };
  submit(id, {user, on ? std::optional(Shares::Use::fresh) : std::nullopt, command,
              showing(user, std::move(reply))});
}

void Tables::set_chat_open(bool is_open) {
  if (std::exchange(context_.chat_open, is_open) == is_open) {
    return;
  }
  // Collected first, because a watcher who is notified may open another table.
  std::vector<std::shared_ptr<LiveTable>> watched;
  for (const auto& [id, live] : live_) {
    if (live->watched_key()) {
      watched.push_back(live);
    }
  }
  for (const auto& live : watched) {
    live->publish_soon();
  }
}

void Tables::inspect(const std::string& id, UserId user, Inspection inspection) {
  const auto command = [user](Table& table, Moment) {
    return table.check_viewer(user).map([] { return Change{}; });
  };
  submit(id, {.user = user, .command = command, .done = std::move(inspection)});
}

void Tables::inspect(const std::string& id, Inspection inspection) {
  submit(id, {.done = std::move(inspection)});
}

Subscription Tables::watch(const std::string& id, UserId user,
                           std::function<void(const Result<TableView>&)> notify,
                           std::function<void(const PresenceView&)> notify_presence) {
  auto watcher =
      std::make_shared<Watcher>(Watcher{user, std::move(notify), std::move(notify_presence)});
  if (const auto live = live_table(id)) {
    (*live)->watch(watcher);
  } else {
    watcher->notify(refuse(live.error()));
  }
  return watcher;
}

void Tables::look_at_presence(const std::string& id, UserId user,
                              const Reply<PresenceView>& reply) {
  catch_up_on_presence(id, user, [=, this](const Result<>& known) {
    if (!known) {
      reply(refuse(known.error()));
      return;
    }
    inspect(id, user, [=, this](const Result<const Table*>& found) {
      reply(found.map([&](const Table* table) {
        return presence_seen_by(*table, context_.presence.at(*table), user);
      }));
    });
  });
}

void Tables::claim(const std::string& id, UserId user, Seat absent, const Reply<TableView>& reply) {
  const auto command = [=, this](Table& table, Moment now) {
    return claim_absence(table, context_.presence.at(table), user, absent, now);
  };
  catch_up_on_presence(id, user, [=, this](const Result<>& known) {
    if (known) {
      submit(id, {.user = user, .command = command, .done = showing(user, reply)});
    } else {
      reply(refuse(known.error()));
    }
  });
}

void Tables::catch_up_on_presence(const std::string& id, UserId user, const Reply<>& reply) {
  inspect(id, user, [this, reply](const Result<const Table*>& found) {
    if (found) {
      context_.presence.catch_up((*found)->record().key, reply);
    } else {
      reply(refuse(found.error()));
    }
  });
}

void Tables::on_written_elsewhere(std::function<void()> task) {
  when_written_elsewhere_.push_back(std::move(task));
}

Time Tables::quiet_since() const {
  const Time now = services_.loop.now();
  return std::chrono::abs(now - quiet_at_) <= 2 * sweep_interval ? written_elsewhere_at_ : now;
}

void Tables::sweep() {
  services_.shares.sweep();
  context_.presence.sweep();
  has_made_room_ = false;
  // A copy, because a watcher who is notified may open another table.
  std::vector<std::shared_ptr<LiveTable>> all;
  all.reserve(live_.size());
  for (const auto& [id, live] : live_) {
    all.push_back(live);
  }
  for (const auto& live : all) {
    live->sweep();
  }
  drop_idle(services_.loop.now() - idle_after);

  if (checking_store_) {
    return;
  }
  if (services_.peers.exist() || owes_look_) {
    look_for_news();
  } else if (!live_.empty()) {
    checking_store_ = true;
    services_.writer.run<bool>(
        Locks(), [](Store& store) { return store.written_elsewhere(); },
        [this](const Result<bool>& written) {
          checking_store_ = false;
          if (written.value_or(true)) {
            look_for_news();
          } else {
            quiet_at_ = services_.loop.now();
          }
        });
  }
}

void Tables::look_for_news() {
  using Versions = std::vector<TableVersion>;
  written_elsewhere_at_ = services_.loop.now();
  std::vector<std::shared_ptr<LiveTable>> watched;
  std::vector<TableKey> keys;
  for (const auto& [id, live] : live_) {
    if (const auto key = live->watched_key()) {
      watched.push_back(live);
      keys.push_back(*key);
    } else {
      live->mark_stale();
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
  if (const auto found = live_.find(id); found != live_.end()) {
    found->second->hint();
  }
  services_.peers.tell(PeerEvent::table, id);
  context_.tell_listeners(table.conclusion() ? TableEvent::Kind::ended : TableEvent::Kind::changed,
                          table);
}

void Tables::reload_tables_of(UserId user) {
  // Collected first, because a watcher who is notified may open another table.
  std::vector<std::shared_ptr<LiveTable>> reseated;
  for (const auto& [id, live] : live_) {
    if (live->may_involve(user)) {
      reseated.push_back(live);
    }
  }
  for (const auto& live : reseated) {
    live->hint_reseating();
  }
}

void Tables::wake(const std::string& id) {
  if (const auto live = live_table(id)) {
    (*live)->wake();
  }
}

void Tables::drop_idle(Time unused_since) {
  std::erase_if(live_, [&](const auto& entry) { return entry.second->is_idle(unused_since); });
}

Result<> Tables::make_room() {
  if (live_.size() >= most_in_memory_ && !std::exchange(has_made_room_, true)) {
    drop_idle(Time::max());
  }
  if (live_.size() >= most_in_memory_) {
    return refuse(codes::unavailable, "too many tables are in use; try again");
  }
  return {};
}

Result<std::shared_ptr<LiveTable>> Tables::live_table(const std::string& id) {
  if (const auto found = live_.find(id); found != live_.end()) {
    return found->second;
  }
  return make_room().map([&] { return adopt(id); });
}

std::shared_ptr<LiveTable> Tables::adopt(const std::string& id, std::optional<Table> table) {
  std::shared_ptr<LiveTable>& live = live_[id];
  if (!live) {
    live = std::make_shared<LiveTable>(context_, id, std::move(table));
  }
  return live;
}

}  // namespace tabuleiro::club
