#include "club/challenges/rules.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "club/challenges/challenge_store.hpp"
#include "club/players/enrolment.hpp"
#include "club/tables/insertion.hpp"
#include "runtime/secrets.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {
namespace {

constexpr int challenge_id_length = 12;

Challenge as_of(Time now, Challenge challenge) {
  if (challenge.is_pending() && challenge.ends_at <= now) {
    challenge.status = ChallengeStatus::expired;
  }
  return challenge;
}

Time expiry_of(const ClockRule& clock, Time now) {
  const bool can_wait = !clock.is_set() || clock.turn >= challenge_limits::long_life;
  return can_wait ? now + challenge_limits::long_life : now + challenge_limits::short_life;
}

/// A guest could come back as another, so no block would hold them.
Result<Party> own_party(Store& store, UserId user) {
  if (auto party = store.challenges().party(user); party && !party->is_banned) {
    return std::move(*party);
  }
  return refuse(codes::players_only, "challenges are between registered players; sign up first");
}

Result<Party> named_party(Store& store, const std::string& nickname) {
  if (const auto player = find_player_as_typed(store, nickname)) {
    return store.challenges().party(player->user_id).value();
  }
  return refuse(codes::not_found, "no player has that nickname");
}

bool is_shut_out(Store& store, const Party& from, const Party& to) {
  const bool is_blocked = store.challenges().has_blocked(to.user.id, from.person);
  return is_blocked || !to.takes_challenges || to.is_banned;
}

/// Built-in bots take any seats beyond two. The challenger is its maker and its host.
Result<TableRequest> table_request_for(const Catalogue& catalogue, const Challenge& challenge) {
  const ChallengeTerms& terms = challenge.terms;
  return catalogue.find(terms.game).map([&](const GameKind* kind) {
    const bool starts = terms.starter == Starter::random ? Chance(random_seed()).below(2) == 0
                                                         : terms.starter == Starter::challenger;
    const Seat host = starts ? 0 : 1;
    TableRequest request{.game = terms.game,
                         .options = terms.options,
                         .rated = terms.rated,
                         .settings = {.clock = terms.clock,
                                      .listed = terms.listed,
                                      .spectators = terms.spectators,
                                      .chat = terms.chat,
                                      .host = host,
                                      .opening = terms.opening},
                         .maker = challenge.from.id};
    request.seats.resize(std::max(2, kind->info().seats), Occupant::bot(Table::stand_in_level));
    request.seats[host] = Occupant::person(challenge.from);
    request.seats[1 - host] = Occupant::person(challenge.to);
    return request;
  });
}

/// Refuses what a table would refuse, and fills in the options' defaults.
Result<Challenge> draft_challenge(const Catalogue& catalogue, const Party& from, const Party& to,
                                  ChallengeTerms terms, Time now) {
  if (from.user.id == to.user.id) {
    return refuse(codes::bad_request, "you cannot challenge yourself");
  }
  Challenge challenge{random_word(challenge_id_length), from.user, to.user, std::move(terms)};
  challenge.ends_at = expiry_of(challenge.terms.clock, now);
  return table_request_for(catalogue, challenge)
      .and_then([&](TableRequest trial) { return new_record(catalogue, std::move(trial), now); })
      .map([&](const TableRecord& trial) {
        challenge.terms.options = trial.setup;
        // No table rates a game between one person's accounts.
        challenge.terms.rated = challenge.terms.rated && from.person != to.person;
        return challenge;
      });
}

Result<> check_room_for_challenge(Store& store, const Party& from, const Party& to,
                                  std::ptrdiff_t outgoing, Time now) {
  if (outgoing >= challenge_limits::outgoing) {
    return refuse(codes::too_many_challenges,
                  fmt::format("{} of your challenges await an answer; cancel one first",
                              challenge_limits::outgoing));
  }
  if (std::ssize(challenges_of(store, to.user.id, now).incoming) >= challenge_limits::incoming) {
    return refuse(codes::too_many_challenges,
                  fmt::format("{} has {} challenges to answer already", to.user.nickname,
                              challenge_limits::incoming));
  }
  if (store.challenges().count_unaccepted(from.person, to.user.id,
                                          now - challenge_limits::memory) >=
      challenge_limits::unaccepted) {
    return refuse(codes::too_many_challenges,
                  fmt::format("{} has not accepted your last {} challenges; wait {} minutes",
                              to.user.nickname, challenge_limits::unaccepted,
                              challenge_limits::memory.count()));
  }
  return {};
}

void end_challenge(Store& store, Challenge& challenge, ChallengeStatus status, Time now) {
  challenge.status = status;
  challenge.ends_at = now;
  store.challenges().settle(challenge);
}

/// To be called once the user's settings have been stored.
SettingsChange decline_unwanted(Store& store, UserId user, Time now) {
  ChallengeStore& stored = store.challenges();
  SettingsChange change{stored.settings(user)};
  const Party to = stored.party(user).value();
  for (Challenge& challenge : challenges_of(store, user, now).incoming) {
    if (is_shut_out(store, stored.party(challenge.from.id).value(), to)) {
      end_challenge(store, challenge, ChallengeStatus::declined, now);
      change.declined.push_back(challenge.from.id);
    }
  }
  return change;
}

}  // namespace

ChallengeLists challenges_of(Store& store, UserId user, Time now) {
  ChallengeLists lists;
  for (Challenge& stored : store.challenges().of_user(user, now - challenge_limits::memory)) {
    Challenge challenge = as_of(now, std::move(stored));
    const bool is_theirs = challenge.from.id == user;
    if (challenge.is_pending()) {
      (is_theirs ? lists.outgoing : lists.incoming).push_back(std::move(challenge));
    } else if (is_theirs && challenge.status != ChallengeStatus::cancelled) {
      lists.ended.push_back(std::move(challenge));
    }
  }
  std::ranges::stable_sort(lists.ended, {}, &Challenge::ends_at);
  if (std::ssize(lists.ended) > challenge_limits::ended_shown) {
    lists.ended.erase(lists.ended.begin(), lists.ended.end() - challenge_limits::ended_shown);
  }
  return lists;
}

Result<ChallengeChange> send_challenge(Store& store, const Catalogue& catalogue, UserId from,
                                       const std::string& to, ChallengeTerms terms, Time now) {
  const auto sender = own_party(store, from);
  const auto receiver = sender ? named_party(store, to) : sender;
  if (!receiver) {
    return refuse(receiver.error());
  }
  store.require(Locks().user(from).user(receiver->user.id));
  const auto challenge = draft_challenge(catalogue, *sender, *receiver, std::move(terms), now);
  if (!challenge) {
    return refuse(challenge.error());
  }
  // Before the limits, whose refusals would otherwise tell a block from a closed door.
  if (is_shut_out(store, *sender, *receiver)) {
    return refuse(codes::no_challenges,
                  fmt::format("{} is not taking challenges", receiver->user.nickname));
  }
  std::vector<Challenge> outgoing = challenges_of(store, from, now).outgoing;
  const auto earlier = std::ranges::find(outgoing, receiver->user, &Challenge::to);
  const bool replaces = earlier != outgoing.end();
  if (replaces && earlier->terms == challenge->terms) {
    return ChallengeChange{*earlier};
  }
  const auto room = check_room_for_challenge(store, *sender, *receiver,
                                             std::ssize(outgoing) - (replaces ? 1 : 0), now);
  if (!room) {
    return refuse(room.error());
  }
  if (replaces) {
    end_challenge(store, *earlier, ChallengeStatus::cancelled, now);
  }
  store.challenges().erase_ended_by(from, now - challenge_limits::memory);
  store.challenges().insert(*challenge);
  return ChallengeChange{.challenge = *challenge, .is_news = true};
}

Result<ChallengeChange> answer_challenge(Store& store, const Catalogue& catalogue,
                                         const std::string& id, UserId user, ChallengeStatus answer,
                                         Time now) {
  const auto found = store.challenges().find(id);
  if (!found || (answer == ChallengeStatus::cancelled ? found->from : found->to).id != user) {
    return refuse(codes::not_found, "there is no such challenge for you to answer");
  }
  store.require(Locks().user(found->from.id).user(found->to.id));
  ChallengeChange change{as_of(now, *found)};
  Challenge& challenge = change.challenge;
  if (challenge.status == answer) {
    return change;
  }
  if (!challenge.is_pending()) {
    return refuse(codes::challenge_over,
                  fmt::format("that challenge is over: {}", name_of(challenge.status)));
  }
  if (answer == ChallengeStatus::accepted) {
    auto table = table_request_for(catalogue, challenge).and_then([&](TableRequest request) {
      return insert_table(store, catalogue, std::move(request), now);
    });
    if (!table) {
      return refuse(table.error());
    }
    challenge.table = table->id;
    change.table = std::move(*table);
  }
  end_challenge(store, challenge, answer, now);
  change.is_news = true;
  return change;
}

Result<ChallengeSettings> challenge_settings_of(Store& store, UserId user) {
  return own_party(store, user).map([&](const Party&) {
    return store.challenges().settings(user);
  });
}

Result<SettingsChange> open_to_challenges(Store& store, UserId user, bool open, Time now) {
  return own_party(store, user).map([&](const Party&) {
    store.challenges().set_open(user, open);
    return decline_unwanted(store, user, now);
  });
}

Result<SettingsChange> block_challenger(Store& store, UserId user, const std::string& nickname,
                                        bool blocked, Time now) {
  const auto blocker = own_party(store, user);
  const auto other = blocker ? named_party(store, nickname) : blocker;
  if (!other) {
    return refuse(other.error());
  }
  if (other->person == blocker->person) {
    return refuse(codes::bad_request, "you cannot block yourself or your own bots");
  }
  ChallengeStore& stored = store.challenges();
  if (blocked && !stored.has_blocked(user, other->person) &&
      std::ssize(stored.settings(user).blocked) >= challenge_limits::blocks) {
    return refuse(codes::too_many_blocks,
                  fmt::format("you have blocked {} players; unblock one, or take no challenges",
                              challenge_limits::blocks));
  }
  stored.set_blocked(user, other->person, blocked);
  return decline_unwanted(store, user, now);
}

}  // namespace tabuleiro::club
