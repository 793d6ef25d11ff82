#include "frontends/velha/xml/served_table.hpp"

#include <algorithm>
#include <utility>

#include "table/record.hpp"

namespace tabuleiro::velha_xml {
namespace {

/// A request made as `guest`, who may have to be created first.
TaskQueue::Request as_guest(SharedGuest& guest,
                            const std::function<void(UserId, const Reply<TableView>&)>& request) {
  return [&guest, request](const Reply<TableView>& reply) {
    guest.identify([request, reply](const Result<UserId>& user) {
      if (user) {
        request(*user, reply);
      } else {
        reply(refuse(user.error()));
      }
    });
  };
}

}  // namespace

ServedTable::ServedTable(Venue& venue, std::function<void()> on_ended)
    : venue_(venue),
      on_ended_(std::move(on_ended)),
      queue_(venue.loop, venue.options.retry_pause),
      silence_(venue.loop) {}

void ServedTable::open(std::unique_ptr<ClientLink> client) {
  opener_seat_ = venue_.chance.below(2);
  const Mark first = venue_.chance.below(2) == 0 ? Mark::X : Mark::O;
  const auto create = [&tables = venue_.tables, name = client->name(), seat = opener_seat_, first](
                          UserId user, const Reply<TableView>& reply) {
    tables.create(user, waiting_table({user, name}, seat, first), reply);
  };
  sit(opener_seat_, std::move(client));
  queue_.add([this, create] {
    queue_.ask(as_guest(venue_.opener, create), std::bind_front(&ServedTable::on_created, this));
  });
}

bool ServedTable::has_room() const {
  const bool waiting = !view_ || view_->status == TableStatus::waiting;
  return waiting && !ended_ && !admitted_ && !is_ending();
}

void ServedTable::admit(std::unique_ptr<ClientLink> client) {
  admitted_ = std::move(client);
  queue_.add([this] { join(); });
}

void ServedTable::cancel() {
  queue_.add([this] { depart(opener_seat_, Departure::cancellation); });
}

bool ServedTable::is_ending() const {
  return std::ranges::any_of(clients_, [](const auto& each) { return each && each->is_gone(); });
}

void ServedTable::sit(Seat seat, std::unique_ptr<ClientLink> client) {
  clients_[seat] = std::move(client);
  clients_[seat]->listen({
      .on_message = std::bind_front(&ServedTable::on_message, this, seat),
      .on_gone = [this, seat] { queue_.add([this, seat] { depart(seat, Departure::walkover); }); },
  });
}

void ServedTable::on_created(Result<TableView> table) {
  on_answer(std::move(table));
  if (ended_) {
    return;
  }
  clients_[opener_seat_]->note("opened the table /t/", view_->id);
  watch();
}

void ServedTable::watch() {
  subscription_ =
      venue_.tables.watch(view_->id, nobody, std::bind_front(&ServedTable::on_answer, this));
}

void ServedTable::join() {
  const auto request = [&tables = venue_.tables, id = view_->id, name = admitted_->name()](
                           UserId user, const Reply<TableView>& reply) {
    tables.join(id, {user, name}, reply);
  };
  queue_.ask(as_guest(venue_.joiner, request), std::bind_front(&ServedTable::on_joined, this));
}

void ServedTable::on_joined(Result<TableView> table) {
  if (!table && table.error().code == codes::table_full) {
    venue_.reseat(std::move(admitted_));
    return;
  }
  // The table must not be shown before the newcomer is seated.
  subscription_.reset();
  if (table && is_ending()) {
    // The opener left before the game began. It may well be this very client, come back at once,
    // which must not win a walk-over against its old connection.
    depart(opener_seat_, Departure::cancellation);
    return;
  }
  if (table) {
    const Seat seat = opponent_of(opener_seat_);
    sit(seat, std::move(admitted_));
    clients_[seat]->note("joined the table /t/", table->id);
    clients_[seat]->tell({.mark = mark_of(*table, seat), .status = Status::aguarde});
  }
  on_answer(std::move(table));
  if (!ended_) {
    // Both seats are ours, but an admin may stop the game.
    watch();
  }
}

void ServedTable::on_message(Seat seat, const Result<Message>& message) {
  ClientLink& client = *clients_[seat];
  if (!view_ || view_->status == TableStatus::waiting) {
    client.note("ignored: there is no opponent yet");
  } else if (queue_.waiting() >= most_waiting) {
    client.give_up("it sent too many messages without waiting for the answers");
  } else {
    queue_.add([this, seat, message] { judge(seat, message); });
  }
}

void ServedTable::judge(Seat seat, const Result<Message>& message) {
  const bool on_turn = view_->to_act.contains(seat);
  const Result<Move> move = on_turn ? move_from(message, *view_, seat)
                                    : refuse(codes::not_your_turn, "it is the opponent's turn");
  if (!move) {
    clients_[seat]->note("refused: ", move.error().message);
    clients_[seat]->tell(situation_of(*view_, seat).value());
    if (on_turn) {
      await_move();
    }
    return;
  }
  silence_.cancel();
  queue_.ask(
      [this, move = *move](const Reply<TableView>& reply) {
        venue_.tables.act(view_->id, view_->seats[move.seat].user, move, reply);
      },
      std::bind_front(&ServedTable::on_answer, this));
}

void ServedTable::depart(Seat seat, Departure departure) {
  queue_.ask(
      [this, seat, departure](const Reply<TableView>& reply) {
        venue_.tables.depart(view_->id, view_->seats[seat].user, seat, departure, reply);
      },
      std::bind_front(&ServedTable::on_answer, this));
}

void ServedTable::on_answer(Result<TableView> table) {
  if (table) {
    show(std::move(*table));
  } else if (table.error().code == codes::game_over) {
    // An opponent in a browser ended the game first.
    queue_.ask([this](const auto& reply) { venue_.tables.look(view_->id, nobody, reply); },
               std::bind_front(&ServedTable::on_answer, this));
  } else {
    // No result is durable, so the clients get none: a bare close means an aborted game.
    clients_[opener_seat_]->note("lost its table: ", table.error().message);
    end();
  }
}

void ServedTable::show(TableView table) {
  if (ended_ || (view_ && table.revision <= view_->revision)) {
    return;
  }
  view_ = std::move(table);
  const Seat last_mover = view_->log.empty() ? 1 : view_->log.back().seat;
  for (const Seat seat : {last_mover, opponent_of(last_mover)}) {
    // The 2012 robot moves once for every line it reads, so never repeat `jogue` unasked.
    if (const auto situation = situation_of(*view_, seat); situation && clients_[seat]) {
      clients_[seat]->update(*situation);
    }
  }
  if (view_->status == TableStatus::over) {
    end();
  } else if (view_->status == TableStatus::playing) {
    await_move();
  }
}

void ServedTable::await_move() {
  const Seat seat = view_->to_act.contains(0) ? 0 : 1;
  silence_.start(venue_.options.silence_limit, [this, seat] { on_silence(seat); });
}

void ServedTable::on_silence(Seat seat) {
  if (clients_[seat]) {
    clients_[seat]->give_up("it was silent for too long on its turn");
  } else {
    queue_.add([this, seat] { depart(seat, Departure::walkover); });
  }
}

void ServedTable::end() {
  if (std::exchange(ended_, true)) {
    return;
  }
  queue_.close();
  silence_.cancel();
  subscription_.reset();
  for (const auto& client : clients_) {
    if (client) {
      client->dismiss();
    }
  }
  on_ended_();
  if (admitted_) {
    venue_.reseat(std::move(admitted_));
  }
}

}  // namespace tabuleiro::velha_xml
