#include "club/challenges/challenges.hpp"

#include "club/services/disk_costs.hpp"
#include "club/tables/insertion.hpp"

namespace tabuleiro::club {
namespace {

/// The routine readings find an expiry, and a side that was renamed, banned or erased.
constexpr Pace challenge_list_pace{std::chrono::seconds(0), std::chrono::seconds(10)};

}  // namespace

Challenges::Challenges(Services& services, Tables& tables)
    : services_(services), tables_(tables), lists_(services, challenges_of, challenge_list_pace) {
  services.peers.on_numbered(PeerEvent::challenges,
                             [this](UserId user) { lists_.mark_stale(user); });
}

Challenges::~Challenges() = default;

void Challenges::send(UserId from, const std::string& to, const ChallengeTerms& terms,
                      const Reply<Challenge>& reply) {
  // The table will be the challenger's, so nobody can use up the share of a bot that accepts all.
  Shares& shares = services_.shares;
  const auto room = shares.check(shares.requester_of(from), Shares::Use::fresh,
                                 disk_cost::challenge + disk_cost::table);
  if (!room) {
    reply(refuse(room.error()));
    return;
  }
  services_.writer.run<ChallengeChange>(
      Locks().user(from).alone(),
      [from, to, terms, &catalogue = services_.catalogue, now = services_.loop.now()](
          Store& store) { return send_challenge(store, catalogue, from, to, terms, now); },
      announcing(from, reply));
}

void Challenges::answer(const std::string& id, UserId user, ChallengeStatus answer,
                        const Reply<Challenge>& reply) {
  services_.writer.run<ChallengeChange>(
      Locks().user(user).alone(),
      [id, user, answer, &catalogue = services_.catalogue, now = services_.loop.now()](
          Store& store) { return answer_challenge(store, catalogue, id, user, answer, now); },
      announcing(user, reply));
}

void Challenges::list(UserId user, Reply<Lists::Answer> reply) {
  lists_.fetch(user, std::move(reply));
}

std::shared_ptr<void> Challenges::watch(UserId user, Lists::Notify notify) {
  return lists_.follow(user, std::move(notify));
}

void Challenges::settings(UserId user, Reply<ChallengeSettings> reply) {
  services_.reader.run<ChallengeSettings>(
      [user](Store& store) { return challenge_settings_of(store, user); }, std::move(reply));
}

void Challenges::set_open(UserId user, bool open, const Reply<ChallengeSettings>& reply) {
  services_.writer.run<SettingsChange>(
      Locks().user(user),
      [user, open, now = services_.loop.now()](Store& store) {
        return open_to_challenges(store, user, open, now);
      },
      announcing(user, reply));
}

void Challenges::set_blocked(UserId user, const std::string& nickname, bool blocked,
                             const Reply<ChallengeSettings>& reply) {
  services_.writer.run<SettingsChange>(
      Locks().user(user),
      [user, nickname, blocked, now = services_.loop.now()](Store& store) {
        return block_challenger(store, user, nickname, blocked, now);
      },
      announcing(user, reply));
}

void Challenges::sweep() {
  // There is a list for each player who is online, and none has a wait to end.
  if (const Time now = services_.loop.now();
      std::chrono::abs(now - swept_at_) >= Tables::sweep_interval) {
    swept_at_ = now;
    lists_.sweep(tables_.quiet_since());
  }
}

Reply<ChallengeChange> Challenges::announcing(UserId user, const Reply<Challenge>& reply) {
  return [this, user, reply](const Result<ChallengeChange>& change) {
    if (!change) {
      // The caller may have acted on a list that is out of date.
      lists_.mark_stale(user);
      reply(refuse(change.error()));
      return;
    }
    const Challenge& challenge = change->challenge;
    if (change->table) {
      charge_maker(services_, *change->table);
      tables_.announce(*change->table);
    }
    if (change->is_news && challenge.is_pending()) {
      services_.shares.charge(services_.shares.requester_of(user), disk_cost::challenge);
    }
    if (change->is_news) {
      mark_stale(challenge.from.id);
      mark_stale(challenge.to.id);
    }
    reply(challenge);
  };
}

Reply<SettingsChange> Challenges::announcing(UserId user, const Reply<ChallengeSettings>& reply) {
  return [this, user, reply](const Result<SettingsChange>& change) {
    if (change) {
      mark_stale(user);
      for (const UserId challenger : change->declined) {
        mark_stale(challenger);
      }
    }
    reply(change.map([](const SettingsChange& done) { return done.settings; }));
  };
}

void Challenges::mark_stale(UserId user) {
  lists_.mark_stale(user);
  services_.peers.tell(PeerEvent::challenges, user);
}

}  // namespace tabuleiro::club
