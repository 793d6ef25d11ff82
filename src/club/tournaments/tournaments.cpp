#include "club/tournaments/tournaments.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "club/services/disk_costs.hpp"
#include "club/tables/insertion.hpp"
#include "club/tournaments/charges.hpp"
#include "club/tournaments/entries.hpp"
#include "club/tournaments/progress.hpp"
#include "club/tournaments/rulings.hpp"
#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::club {
namespace {

constexpr Tournaments::Views::Pace tournament_pace{std::chrono::milliseconds(500),
                                                   std::chrono::seconds(2)};

struct TournamentChange {
  Tournaments::View view;
  std::vector<TableRecord> new_tables;
  Forfeits forfeits;
};

TournamentView view_of(Tournament tournament) {
  std::vector<Standing> standings =
      standings_of(tournament.terms.format, static_cast<int>(tournament.entrants.size()),
                   tournament.rounds, tournament.tie_break_rule);
  std::erase_if(standings, [&](const Standing& line) {
    return !tournament.entrants[line.entrant].is_active() &&
           std::ranges::none_of(line.results, &std::optional<Verdict>::has_value);
  });
  return {std::move(tournament), std::move(standings)};
}

Result<Tournament> find_tournament(Store& store, const std::string& id) {
  if (auto tournament = store.tournaments().find(id)) {
    return std::move(*tournament);
  }
  return refuse(codes::not_found, "there is no such tournament");
}

Result<TournamentView> read_view(Store& store, const std::string& id, Time) {
  return find_tournament(store, id).map(view_of);
}

TableRequest request_for_game(const Tournament& tournament, const Pairing& game) {
  TableRequest request{.game = tournament.terms.game, .options = tournament.terms.options};
  for (const EntrantNumber entrant : game.entrants) {
    request.seats.push_back(tournament.entrants[entrant].who);
  }
  request.maker = tournament.host;
  request.settings.clock = tournament.terms.clock;
  request.settings.listed = tournament.terms.listed;
  request.settings.tournament = tournament.id;
  request.settings.no_show = tournament.terms.no_show;
  return request;
}

/// Gives a table to each game of the last round that lacks one. The requests differ only in names
/// that were checked on joining, so a refusal comes before anything is written.
Result<std::vector<TableRecord>> open_tables(Store& store, const Catalogue& catalogue,
                                             Tournament& tournament, Time now) {
  std::vector<TableRecord> tables;
  if (tournament.rounds.empty()) {
    return tables;
  }
  for (Pairing& game : tournament.rounds.back()) {
    if (game.is_pending() && game.table.empty()) {
      auto table = insert_table(store, catalogue, request_for_game(tournament, game), now);
      if (!table) {
        return refuse(table.error());
      }
      game.table = table->id;
      tables.push_back(std::move(*table));
    }
  }
  return tables;
}

Result<TournamentChange> change_stored(Store& store, const Catalogue& catalogue,
                                       const std::string& id,
                                       const std::function<Result<>(Tournament&)>& edit, Time now) {
  const Result<Tournament> before = find_tournament(store, id);
  if (!before) {
    return refuse(before.error());
  }
  Tournament after = *before;
  auto tables = edit(after).and_then([&] {
    rule_on_deserted_games(store, after, now);
    advance_tournament(after, now);
    return open_tables(store, catalogue, after, now);
  });
  if (!tables) {
    return refuse(tables.error());
  }
  Forfeits forfeits = store_with_rulings(store, catalogue, *before, after, now);
  return TournamentChange{std::make_shared<const TournamentView>(view_of(std::move(after))),
                          std::move(*tables), std::move(forfeits)};
}

}  // namespace

Tournaments::Tournaments(Services& services, Tables& tables, std::function<void()> on_list_change)
    : services_(services),
      tables_(tables),
      on_list_change_(std::move(on_list_change)),
      views_(services, read_view, tournament_pace) {
  tables.listen([this](const TableEvent& event) {
    if (event.conclusion && !event.record.settings.tournament.empty()) {
      hint(event.record.settings.tournament);
    }
  });
  services.peers.on(Hint::tournament, [this](const std::string& id) { views_.hint(id); });
}

Tournaments::~Tournaments() = default;

void Tournaments::create(UserId host, TournamentTerms terms, const Reply<View>& reply) {
  auto fresh = new_tournament(services_.catalogue, std::move(terms), host, services_.loop.now());
  const Result<> paid = fresh ? take_share(host, disk_cost::tournament) : refuse(fresh.error());
  if (!paid) {
    reply(refuse(paid.error()));
    return;
  }
  services_.writer.run<View>(
      [tournament = std::move(*fresh)](Store& store) -> Result<View> {
        constexpr int most = tournament_limits::unfinished_for_a_host;
        if (store.tournaments().count_unfinished_hosted_by(tournament.host) >= most) {
          return refuse(codes::too_many_tournaments,
                        fmt::format("you host {} unfinished tournaments; end one first", most));
        }
        store.tournaments().insert(tournament);
        return std::make_shared<const TournamentView>(view_of(tournament));
      },
      reply);
}

void Tournaments::look(const std::string& id, Reply<View> reply) {
  views_.fetch(id, std::move(reply));
}

std::shared_ptr<void> Tournaments::watch(const std::string& id, Views::Notify notify) {
  return views_.follow(id, std::move(notify));
}

void Tournaments::list(UserId user, const Reply<TournamentLists>& reply) {
  services_.reader.run<TournamentLists>(
      [user, list = FairList(services_.shares.addresses())](Store& store) {
        TournamentStore& stored = store.tournaments();
        return TournamentLists{stored.involving(user, FairList::length),
                               stored.listed_unfinished(list), stored.listed_finished(list)};
      },
      reply);
}

void Tournaments::join(const std::string& id, const User& user, const Reply<View>& reply) {
  const Edit edit = [user](Tournament& tournament) { return admit(tournament, user); };
  if (const Result<> paid = take_share(user.id, disk_cost::entrant)) {
    change(id, edit, reply);
  } else {
    reply(refuse(paid.error()));
  }
}

void Tournaments::leave(const std::string& id, UserId user, const Reply<View>& reply) {
  const Edit edit = [user](Tournament& tournament) { return withdraw(tournament, user); };
  change(id, edit, reply);
}

void Tournaments::add_bot(const std::string& id, UserId host, int level, const Reply<View>& reply) {
  const Edit edit = [level](Tournament& tournament) { return admit_bot(tournament, level); };
  if (const Result<> paid = take_share(host, disk_cost::entrant)) {
    change_as_host(id, host, edit, reply);
  } else {
    reply(refuse(paid.error()));
  }
}

void Tournaments::remove(const std::string& id, UserId host, EntrantNumber entrant,
                         const Reply<View>& reply) {
  const Edit edit = [entrant](Tournament& tournament) { return expel(tournament, entrant); };
  change_as_host(id, host, edit, reply);
}

void Tournaments::start(const std::string& id, UserId host, const Reply<View>& reply) {
  look(id, [this, id, host, reply](const Result<View>& view) {
    const Result<> paid = view.and_then([&](const View& found) {
      const Tournament& tournament = found->tournament;
      const bool will_start =
          tournament.host == host && tournament.status == TournamentStatus::open;
      return will_start ? charge_start(services_.shares, tournament) : Result<>{};
    });
    if (paid) {
      change_as_host(id, host, start_tournament, reply);
    } else {
      reply(refuse(paid.error()));
    }
  });
}

void Tournaments::end(const std::string& id, UserId host, const Reply<View>& reply) {
  const Edit edit = [](Tournament& tournament) {
    cut_short(tournament);
    return Result<>{};
  };
  change_as_host(id, host, edit, reply);
}

void Tournaments::sweep() {
  views_.sweep();
  advance_those_due();
}

Result<> Tournaments::take_share(UserId user, std::int64_t bytes) {
  return services_.shares.take(services_.shares.requester_of(user), Shares::Use::fresh, bytes);
}

void Tournaments::hint(const std::string& id) {
  views_.hint(id);
  services_.peers.tell(Hint::tournament, id);
}

void Tournaments::change(const std::string& id, Edit edit, const Reply<View>& reply) {
  services_.writer.run<TournamentChange>(
      [&catalogue = services_.catalogue, id, edit = std::move(edit), now = services_.loop.now()](
          Store& store) { return change_stored(store, catalogue, id, edit, now); },
      [this, id, reply](const Result<TournamentChange>& done) {
        if (!done) {
          reply(refuse(done.error()));
          return;
        }
        charge_progress(services_.shares, done->view->tournament, done->new_tables);
        for (const TableRecord& table : done->new_tables) {
          tables_.announce(table);
        }
        for (const auto& table : done->forfeits) {
          tables_.announce_forfeit(*table);
        }
        hint(id);
        on_list_change_();
        reply(done->view);
      });
}

void Tournaments::change_as_host(const std::string& id, UserId user, Edit edit,
                                 const Reply<View>& reply) {
  const Edit checked = [user, edit = std::move(edit)](Tournament& tournament) {
    return check_host(tournament, user).and_then([&] { return edit(tournament); });
  };
  change(id, checked, reply);
}

void Tournaments::advance_those_due() {
  using Ids = std::vector<std::string>;
  if (advancing_ > 0) {
    return;
  }
  advancing_ = 1;
  // Whatever fails is still due at the next sweep.
  services_.reader.run<Ids>(
      [now = services_.loop.now()](Store& store) { return store.tournaments().due(now); },
      [this](const Result<Ids>& due) {
        const Edit nothing = [](Tournament&) { return Result<>{}; };
        advancing_ = due ? due->size() : 0;
        for (const std::string& id : due.value_or(Ids{})) {
          change(id, nothing, [this](const Result<View>&) { --advancing_; });
        }
      });
}

}  // namespace tabuleiro::club
