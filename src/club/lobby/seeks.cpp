#include "club/lobby/seeks.hpp"

#include "club/lobby/lobby_store.hpp"
#include "club/services/disk_costs.hpp"
#include "club/tables/insertion.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

constexpr int seek_id_length = 12;
/// How long an expired seek can still be renewed, or tell its owner of its table.
constexpr std::chrono::minutes seek_memory{5};

struct PlacedSeek {
  Seek seek;
  /// Set if a table was made just now.
  std::optional<TableRecord> table;
  std::string rival_seek;
};

Result<Seek> read_seek(Store& store, const std::string& id, Time) {
  if (auto seek = store.lobby().find_seek(id)) {
    return std::move(*seek);
  }
  return refuse(codes::not_found, "there is no such seek; it was cancelled or replaced");
}

Result<Seek> own_seek(Store& store, const std::string& id, UserId user) {
  auto seek = read_seek(store, id, {});
  if (seek && seek->seeker.user != user) {
    return refuse(codes::not_found, "that seek is not yours");
  }
  if (seek) {
    store.require(Locks().seeks(seek->terms.game));
  }
  return seek;
}

/// Built-in bots take any seats beyond two.
Result<TableRequest> request_for_pair(const Catalogue& catalogue, const SeekTerms& terms,
                                      const Occupant& one, const Occupant& other) {
  return catalogue.find(terms.game).map([&](const GameKind* kind) {
    TableRequest request{
        .game = terms.game, .seats = {one, other}, .options = terms.options, .rated = terms.rated};
    if (Chance(random_seed()).below(2) == 1) {
      std::swap(request.seats[0], request.seats[1]);
    }
    request.seats.resize(kind->info().seats, Occupant::bot(Table::stand_in_level));
    request.settings.clock = terms.clock;
    request.settings.listed = true;
    request.settings.opening = terms.opening;
    // With a limit for each turn, the first turn has one already.
    if (terms.clock.turn == std::chrono::seconds(0)) {
      request.settings.no_show = Seeks::no_show;
    }
    return request;
  });
}

/// Refuses what a table would refuse, and fills in the options' defaults.
Result<Seek> new_seek(const Catalogue& catalogue, const User& user, SeekTerms terms, Time now) {
  const auto trial = request_for_pair(catalogue, terms, Occupant::person(user), {})
                         .and_then([&](TableRequest request) {
                           return new_record(catalogue, std::move(request), now);
                         });
  if (!trial) {
    return refuse(trial.error());
  }
  terms.options = trial->setup;
  const Occupant& seeker = trial->seats[trial->seats[0].user == user.id ? 0 : 1];
  return Seek{random_word(seek_id_length), seeker, std::move(terms)};
}

Result<PlacedSeek> place_seek(Store& store, const Catalogue& catalogue, Seek seek, Time now) {
  if (!seek.table.empty()) {
    return PlacedSeek{std::move(seek)};
  }
  const Time expiry = now + Seeks::lifetime;
  PlacedSeek placed{std::move(seek)};
  if (std::optional<Seek> rival = store.lobby().find_rival(placed.seek, now)) {
    auto table = request_for_pair(catalogue, rival->terms, rival->seeker, placed.seek.seeker)
                     .and_then([&](TableRequest request) {
                       request.maker = placed.seek.seeker.user;
                       return insert_table(store, catalogue, std::move(request), now);
                     });
    if (!table) {
      return refuse(table.error());
    }
    rival->table = table->id;
    store.lobby().put_seek(*rival, expiry);
    placed.seek.table = table->id;
    placed.table = std::move(*table);
    placed.rival_seek = rival->id;
  }
  store.lobby().put_seek(placed.seek, expiry);
  store.lobby().erase_seeks_expired_by(placed.seek.terms.game, now - seek_memory);
  return placed;
}

bool is_paired(const Seek& seek) {
  return !seek.table.empty();
}

}  // namespace

Seeks::Seeks(Services& services, Tables& tables, Lobby& lobby)
    : services_(services),
      tables_(tables),
      lobby_(lobby),
      seeks_(services, read_seek, {std::chrono::seconds(0), longest_wait}) {
  services.peers.on(PeerEvent::seek, [this](const std::string& id) { seeks_.mark_stale(id); });
}

Seeks::~Seeks() = default;

void Seeks::open(const User& user, SeekTerms terms, const Reply<Seek>& reply) {
  Shares& shares = services_.shares;
  const auto seek =
      shares.check(shares.requester_of(user.id), Shares::Use::fresh, disk_cost::table)
          .and_then([&] {
            return new_seek(services_.catalogue, user, std::move(terms), services_.loop.now());
          });
  if (seek) {
    place(
        Locks().user(user.id).seeks(seek->terms.game),
        [wanted = *seek](Store&) { return Result<Seek>{wanted}; }, reply);
  } else {
    reply(seek);
  }
}

void Seeks::wait(const std::string& id, UserId user, const Reply<Seek>& reply) {
  const auto on_renewed = [this, reply](const Result<Seek>& seek) {
    if (!seek || is_paired(*seek)) {
      reply(seek);
      return;
    }
    seeks_.wait(seek->id, is_paired, services_.loop.now() + longest_wait,
                [reply](const Result<std::shared_ptr<const Seek>>& latest) {
                  reply(latest.map([](const auto& answer) { return *answer; }));
                });
  };
  place(
      Locks(), [id, user](Store& store) { return own_seek(store, id, user); }, on_renewed);
}

void Seeks::cancel(const std::string& id, UserId user, const Reply<Seek>& reply) {
  services_.writer.run<Seek>(
      Locks().alone(),
      [id, user](Store& store) {
        auto seek = own_seek(store, id, user);
        if (seek && !is_paired(*seek)) {
          store.lobby().erase_seek(id);
        }
        return seek;
      },
      [this, id, reply](const Result<Seek>& seek) {
        if (seek) {
          mark_stale(id);
        }
        lobby_.mark_stale();
        reply(seek);
      });
}

void Seeks::sweep() {
  seeks_.sweep();
}

void Seeks::mark_stale(const std::string& id) {
  seeks_.mark_stale(id);
  services_.peers.tell(PeerEvent::seek, id);
}

void Seeks::place(Locks locks, std::function<Result<Seek>(Store&)> obtain,
                  const Reply<Seek>& reply) {
  services_.writer.run<PlacedSeek>(
      locks.alone(),
      [obtain = std::move(obtain), &catalogue = services_.catalogue,
       now = services_.loop.now()](Store& store) {
        return obtain(store).and_then(
            [&](Seek seek) { return place_seek(store, catalogue, std::move(seek), now); });
      },
      [this, reply](const Result<PlacedSeek>& placed) {
        if (placed && placed->table) {
          charge_maker(services_, *placed->table);
          tables_.announce(*placed->table);
          mark_stale(placed->rival_seek);
        }
        lobby_.mark_stale();
        reply(placed.map([](const PlacedSeek& done) { return done.seek; }));
      });
}

}  // namespace tabuleiro::club
