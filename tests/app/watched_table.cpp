#include "watched_table.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "club/tables/insertion.hpp"
#include "club/tables/table_store.hpp"
#include "frontends/web/site.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::app {
namespace {

constexpr std::array people{Witness::ana, Witness::bia, Witness::stranger, Witness::spectator};
constexpr const char* watched_id = "watchedTable";

std::string watched_path(std::string_view route = "") {
  return fmt::format("/api/v1/tables/{}{}", watched_id, route);
}

Witness holder_of(Seat seat) {
  return seat == 0 ? Witness::ana : Witness::bia;
}

template <class T>
T in_store(TestClub& server, const std::function<Result<T>(club::Store&)>& work) {
  return server.loop
      .await<T>([&](const auto& reply) { server.club.services.writer.run<T>(work, reply); })
      .value();
}

}  // namespace

WatchedTable::WatchedTable(const GameKind& kind, const Seed& seed)
    : catalogue_({&kind}), next_numbers_(kind.info().seats) {
  start_server();
  const club::Credential ana = server_->guest("Ana");
  const club::Credential bia = server_->guest("Bia");
  tokens_ = {{Witness::ana, ana.token},
             {Witness::bia, bia.token},
             {Witness::stranger, server_->guest("Caio").token}};

  TableRecord record{.id = watched_id,
                     .game = std::string(kind.info().id),
                     .rules_version = kind.info().rules_version,
                     .setup = complete_setup(kind.info()).value(),
                     .seed = seed,
                     .created = server_->loop.now(),
                     .settings = {.clock = {.initial = std::chrono::hours(1),
                                            .increment = std::chrono::seconds(5)},
                                  .host = 0}};
  record.seats.assign(kind.info().seats, Occupant::person(bia.user));
  record.seats.front() = Occupant::person(ana.user);
  in_store<TableRecord>(
      *server_, [&](club::Store& store) { return club::insert_record(store, catalogue_, record); });
  for (const Witness witness : people) {
    connect(witness);
  }
}

void WatchedTable::play(const Script& script) {
  for (const auto& [seat, action] : script) {
    const http::Response reply = act(holder_of(seat), seat, next_numbers_[seat]++, action);
    if (reply.status != 200) {
      throw std::runtime_error(fmt::format("{} was refused: {}", action, reply.body));
    }
  }
}

void WatchedTable::pry(const std::vector<std::string>& actions) {
  server_->pass(std::chrono::seconds(1));
  note_standing();
  for (const Witness witness : people) {
    pry_as(witness, actions);
  }
  consult_bots();
  start_server();
  for (const Witness witness : people) {
    connect(witness);
  }
}

void WatchedTable::start_server() {
  sockets_.clear();
  const std::optional<Time> time = server_ ? std::optional(server_->loop.time) : std::nullopt;
  server_.emplace(folder_.path(), catalogue_);
  server_->loop.time = time.value_or(server_->loop.time);
  site_ = web::make_site(server_->club, {});
}

void WatchedTable::connect(Witness witness) {
  const http::Response upgrade = send(
      witness, {.method = "GET", .target = watched_path("/live?chat=true"), .is_websocket = true});
  std::vector<std::string>& notes = notes_of(witness);
  const std::size_t before = notes.size();
  Socket& socket = sockets_.emplace_back(notes);
  socket.subscription = upgrade.feed(socket);
  server_->loop.run_until([&] { return notes.size() > before; });
}

void WatchedTable::pry_as(Witness witness, const std::vector<std::string>& actions) {
  constexpr int early_numbers = 8;
  for (const char* route : {"", "?after=9999&wait=0", "/steps/0", "/steps/9", "/record", "/chat"}) {
    send(witness, {"GET", watched_path(route)});
  }
  send(witness, {"GET", watched_path("/invite"), {{"host", "club.test"}}});
  send(witness, {"POST", watched_path("/join"), {}, "{}"});
  connect(witness);
  for (Seat seat = 0; seat < std::ssize(next_numbers_); ++seat) {
    if (witness == holder_of(seat)) {
      act(witness, seat, next_numbers_[seat], "nonsense");
      act(witness, seat, next_numbers_[seat] + 1, actions.front());
      continue;
    }
    // Repeating an accepted action succeeds, which must not confirm a guess at another's.
    for (int number = 0; number < early_numbers; ++number) {
      for (const std::string& action : actions) {
        act(witness, seat, number, action);
      }
      const std::string offer =
          fmt::format(R"({{"seat": {}, "kind": "takeback", "n": {}}})", seat, number);
      send(witness, {"POST", watched_path("/offer"), {}, offer});
    }
  }
}

Table WatchedTable::stored_table() {
  const auto record = in_store<TableRecord>(
      *server_, [](club::Store& store) { return store.tables().find(watched_id).value(); });
  return Table::replay(catalogue_, record).value();
}

void WatchedTable::note_standing() {
  const TableProgress progress = stored_table().progress();
  notes_of(Witness::spectator)
      .push_back(fmt::format("active at {}, due at {}",
                             progress.active_at.time_since_epoch().count(),
                             progress.due.value_or(Time{}).time_since_epoch().count()));
}

void WatchedTable::consult_bots() {
  const Table table = stored_table();
  for (const Seat seat : view_of(table, nobody).to_act.list()) {
    if (holder_of(seat) != Witness::bia) {
      continue;
    }
    // A bot's own generator is a one-way function of the seed, so it is fixed here.
    constexpr int level = 4;
    BotTurn turn{seat, level, Chance(1)};
    const BotDuty duty = bot_duty(table, seat, derive_seed);
    notes_of(Witness::bot)
        .push_back(fmt::format("from {}: {}", duty.number, fmt::join(duty.task(turn), ", ")));
  }
}

http::Response WatchedTable::send(Witness witness, http::Request request) {
  if (tokens_.contains(witness)) {
    request.headers["authorization"] = "Bearer " + tokens_.at(witness);
  }
  std::optional<http::Response> reply;
  site_.dispatch(std::move(request), [&](http::Response given) { reply = std::move(given); });
  server_->loop.run_until([&] {
    server_->club.long_polls.expire();
    return reply.has_value();
  });

  std::string note = fmt::format("{} {}", reply->status, reply->body);
  for (const auto& [name, value] : reply->headers) {
    note += fmt::format("\n{}: {}", name, value);
  }
  notes_of(witness).push_back(std::move(note));
  return *reply;
}

http::Response WatchedTable::act(Witness witness, Seat seat, int number,
                                 const std::string& action) {
  const std::string body =
      fmt::format(R"({{"seat": {}, "n": {}, "action": "{}"}})", seat, number, action);
  return send(witness, {"POST", watched_path("/actions"), {}, body});
}

}  // namespace tabuleiro::app
