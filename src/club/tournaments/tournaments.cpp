#include "club/tournaments/tournaments.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "club/players/player_store.hpp"
#include "club/services/disk_costs.hpp"
#include "club/tournaments/eligibility.hpp"
#include "club/tournaments/entries.hpp"
#include "club/tournaments/progress.hpp"
#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::club {
namespace {

constexpr Pace tournament_pace{std::chrono::milliseconds(500), std::chrono::seconds(2)};

/// Past this, a command gives way to those who keep joining and leaving.
constexpr int most_pairing_attempts = 20;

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

Result<TournamentView> read_view(Store& store, const std::string& id, Time) {
  return find_tournament(store, id).map(view_of);
}

/// Charges the host of an open tournament for its pairings, and takes a deposit for the games that
/// its built-in bots can play at once. Returns the charge.
Result<std::int64_t> charge_start(Shares& shares, const Tournament& tournament) {
  const std::vector<EntrantNumber> field = tournament.active_entrants();
  const std::int64_t entrants = std::ssize(field);
  const std::int64_t bots = std::ranges::count_if(field, [&](EntrantNumber number) {
    return tournament.entrants[number].who.kind == OccupantKind::bot;
  });
  // The price of an entry covers its rounds of a Swiss.
  const bool is_swiss = tournament.terms.format == TournamentFormat::swiss;
  const std::int64_t pairings = is_swiss ? 0 : tournament.terms.cycles * entrants * entrants / 2;
  const std::int64_t bytes = pairings * disk_cost::pairing;
  const std::int64_t deposit = bots / 2 * disk_cost::unattended_game;

  const Requester host = shares.requester_of(tournament.host);
  // It is bulk if some of the bots have no person to meet.
  const Shares::Use use = 2 * bots > entrants + 1 ? Shares::Use::bulk : Shares::Use::fresh;
  return shares.check(host, use, bytes + deposit).map([&] {
    shares.charge(host, bytes);
    shares.deposit(tournament.id, host, deposit);
    return bytes;
  });
}

/// Charges each new table to its first person, or else to the host, and gives the deposit back once
/// the tournament is over. Never refuses, since a round cannot wait for one entrant.
void charge_progress(Shares& shares, const Tournament& tournament,
                     std::span<const TableRecord> new_tables) {
  for (const TableRecord& table : new_tables) {
    const auto person = std::ranges::find(table.seats, OccupantKind::person, &Occupant::kind);
    shares.charge(shares.requester_of(person == table.seats.end() ? table.maker : person->user),
                  disk_cost::of_table(table));
  }
  if (tournament.status == TournamentStatus::finished ||
      tournament.status == TournamentStatus::cancelled) {
    shares.release(tournament.id);
  }
}

}  // namespace

Tournaments::Tournaments(Services& services, Tables& tables, std::function<void()> on_list_change)
    : services_(services),
      tables_(tables),
      on_list_change_(std::move(on_list_change)),
      views_(services, read_view, tournament_pace) {
  tables.listen([this](const TableEvent& event) {
    if (event.conclusion && !event.record.settings.tournament.empty()) {
      mark_stale(event.record.settings.tournament);
    }
  });
  services.peers.on(PeerEvent::tournament,
                    [this](const std::string& id) { views_.mark_stale(id); });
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
      Locks().user(host),
      [tournament = std::move(*fresh)](Store& store) -> Result<View> {
        constexpr int most = tournament_limits::unfinished_for_a_host;
        if (store.tournaments().count_unfinished_hosted_by(tournament.host) >= most) {
          return refuse(codes::too_many_tournaments,
                        fmt::format("you host {} unfinished tournaments; end one first", most));
        }
        if (const std::string& wanted = tournament.terms.class_id;
            !wanted.empty() && !store.tournaments().has_class(wanted)) {
          return refuse(codes::not_found, "there is no such class");
        }
        store.tournaments().insert(tournament);
        return std::make_shared<const TournamentView>(
            view_of(store.tournaments().find(tournament.id).value()));
      },
      reply);
}

void Tournaments::look(const std::string& id, Reply<View> reply) {
  views_.fetch(id, std::move(reply));
}

void Tournaments::look_with_owners(const std::string& id, Reply<TournamentSheet> reply) {
  services_.reader.run<TournamentSheet>(
      [id](Store& store) {
        return read_view(store, id, {}).map([&](TournamentView&& view) {
          TournamentSheet sheet{std::move(view)};
          for (const auto& [who, status] : sheet.view.tournament.entrants) {
            if (who.bot_account) {
              sheet.owners[who.nickname] = store.players().find(who.nickname).value().owner;
            }
          }
          return sheet;
        });
      },
      std::move(reply));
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

void Tournaments::join(const std::string& id, const Applicant& applicant,
                       const Reply<View>& reply) {
  const Edit edit = [applicant](Tournament& tournament) {
    return admit(tournament, applicant.user, applicant.invite_key);
  };
  if (const Result<> paid = take_share(applicant.user.id, disk_cost::entrant)) {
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

void Tournaments::renew_invite(const std::string& id, UserId host, const Reply<View>& reply) {
  change_as_host(id, host, renew_invite_key, reply);
}

void Tournaments::start(const std::string& id, UserId host, const Reply<View>& reply) {
  look(id, [this, id, host, reply](const Result<View>& view) {
    const auto paid = view.and_then([&](const View& found) {
      const Tournament& tournament = found->tournament;
      const bool will_start =
          tournament.host == host && tournament.status == TournamentStatus::open;
      return will_start ? charge_start(services_.shares, tournament) : Result<std::int64_t>(0);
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

void Tournaments::mark_stale(const std::string& id) {
  views_.mark_stale(id);
  services_.peers.tell(PeerEvent::tournament, id);
}

void Tournaments::change(const std::string& id, const Edit& edit, const Reply<View>& reply,
                         const std::shared_ptr<const PairedRound>& paired, int attempts) {
  struct Attempt {
    TournamentChange change;
    /// Null if nothing was stored.
    View view;
  };
  services_.writer.run<Attempt>(
      Locks().tournament(id).alone(),
      [&catalogue = services_.catalogue, id, edit, paired,
       now = services_.loop.now()](Store& store) {
        return change_tournament(store, catalogue, id, edit, paired.get(), now)
            .map([](TournamentChange made) {
              View view = made.needs_pairing
                              ? nullptr
                              : std::make_shared<const TournamentView>(view_of(made.tournament));
              return Attempt{std::move(made), std::move(view)};
            });
      },
      [this, edit, reply, attempts](const Result<Attempt>& done) {
        if (!done) {
          reply(refuse(done.error()));
        } else if (done->change.needs_pairing) {
          pair_and_change(done->change.tournament, edit, reply, attempts);
        } else {
          announce(done->change);
          reply(done->view);
        }
      });
}

void Tournaments::pair_and_change(const Tournament& tournament, const Edit& edit,
                                  const Reply<View>& reply, int attempts) {
  using Paired = std::shared_ptr<const PairedRound>;
  if (attempts == most_pairing_attempts) {
    reply(refuse(codes::unavailable, "the entrants keep changing; try again"));
    return;
  }
  pairer_.run<Paired>(
      {.group = tournament.id},
      [tournament](const std::stop_token&) {
        PairedRound round{tournament, tournament};
        pair_next_round(round.after);
        return std::make_shared<const PairedRound>(std::move(round));
      },
      [this, edit, reply, attempts](const Result<Paired>& paired) {
        if (paired) {
          change((*paired)->before.id, edit, reply, *paired, attempts + 1);
        } else {
          reply(refuse(paired.error()));
        }
      });
}

void Tournaments::announce(const TournamentChange& stored) {
  charge_progress(services_.shares, stored.tournament, stored.new_tables);
  for (const TableRecord& table : stored.new_tables) {
    tables_.announce(table);
  }
  for (const auto& table : stored.forfeits) {
    tables_.announce_forfeit(*table);
  }
  mark_stale(stored.tournament.id);
  on_list_change_();
}

void Tournaments::change_as_host(const std::string& id, UserId user, Edit edit,
                                 const Reply<View>& reply) {
  const Edit checked = [user, edit = std::move(edit)](Tournament& tournament) {
    return check_host(tournament, user).and_then([&] { return edit(tournament); });
  };
  change(id, checked, reply);
}

void Tournaments::advance_those_due() {
  struct Due {
    std::vector<std::string> to_advance;
    std::vector<Tournament> to_start;
  };
  if (advancing_ > 0) {
    return;
  }
  advancing_ = 1;
  // Whatever fails is still due at the next sweep.
  services_.reader.run<Due>(
      [now = services_.loop.now()](Store& store) {
        Due due{.to_advance = store.tournaments().due(now)};
        for (const std::string& id : store.tournaments().due_to_start(now)) {
          due.to_start.push_back(store.tournaments().find(id).value());
        }
        return due;
      },
      [this](const Result<Due>& due) {
        advancing_ = due ? due->to_advance.size() + due->to_start.size() : 0;
        if (!due) {
          return;
        }
        const Edit nothing = [](Tournament&) { return Result<>{}; };
        const Reply<View> count_off = [this](const Result<View>&) { --advancing_; };
        for (const std::string& id : due->to_advance) {
          change(id, nothing, count_off);
        }
        for (const Tournament& tournament : due->to_start) {
          start_unattended(tournament, count_off);
        }
      });
}

void Tournaments::start_unattended(const Tournament& tournament, const Reply<View>& reply) {
  // It costs what the host's own start would. One that they cannot pay for is left to them.
  const Result<std::int64_t> paid = charge_start(services_.shares, tournament);
  const Edit edit = [is_paid = paid.has_value(), now = services_.loop.now()](Tournament& stored) {
    if (is_paid) {
      start_on_time(stored, now);
    } else if (stored.status == TournamentStatus::open) {
      stored.next_round_at.reset();
    }
    return Result<>{};
  };
  change(tournament.id, edit,
         [&shares = services_.shares, id = tournament.id, host = tournament.host,
          bytes = paid.value_or(0), reply](const Result<View>& view) {
           // A failure is tried again at the next sweep, and charged again.
           if (!view || (*view)->tournament.status == TournamentStatus::open) {
             shares.charge(shares.requester_of(host), -bytes);
             shares.release(id);
           }
           reply(view);
         });
}

}  // namespace tabuleiro::club
