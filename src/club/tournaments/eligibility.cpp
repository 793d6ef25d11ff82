#include "club/tournaments/eligibility.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

/// In hexadecimal digits.
constexpr std::size_t invite_key_length = 20;

bool was_ever_paired(const Tournament& tournament, EntrantNumber entrant) {
  return std::ranges::any_of(tournament.rounds, [entrant](const Round& round) {
    return std::ranges::any_of(round,
                               [entrant](const Pairing& game) { return game.includes(entrant); });
  });
}

}  // namespace

std::optional<EntryRequirement> unmet_requirement(const Tournament& tournament, const User& user) {
  const TournamentTerms& terms = tournament.terms;
  const std::optional<EntrantNumber> number = tournament.number_of(user.id);
  if (number && tournament.entrants[*number].is_active()) {
    return std::nullopt;
  }
  if (!terms.class_id.empty() && std::ranges::count(tournament.class_members, user.id) == 0) {
    return EntryRequirement::membership;
  }
  if (terms.rated && user.nickname.empty()) {
    return EntryRequirement::account;
  }
  // An entry that left unpaired is not in the standings, so the host could not have removed it. If
  // it needed no key, it would be a spare way in for someone who was removed.
  const bool is_known_to_host = number && was_ever_paired(tournament, *number);
  const bool is_host = user.id != nobody && user.id == tournament.host;
  if (terms.invite_only && !is_host && !is_known_to_host) {
    return EntryRequirement::invite;
  }
  return std::nullopt;
}

Result<> check_eligible(const Tournament& tournament, const User& user,
                        std::string_view invite_key) {
  const std::optional<EntryRequirement> unmet = unmet_requirement(tournament, user);
  if (unmet == EntryRequirement::membership) {
    return refuse(codes::not_in_class, "only the members of its class may join this tournament");
  }
  if (unmet == EntryRequirement::account) {
    return refuse(codes::players_only, "a guest cannot join a rated tournament; log in or sign up");
  }
  // Hashes, so that the time taken to compare tells nothing of the key.
  if (unmet && hash_token(invite_key) != hash_token(invite_key_of(tournament))) {
    return refuse(codes::bad_invite,
                  "this tournament is by invitation; ask its host for the newest link");
  }
  return {};
}

std::string invite_key_of(const Tournament& tournament) {
  if (!tournament.terms.invite_only) {
    return "";
  }
  // Derived and not drawn, since a change that is made twice must come out the same.
  return hash_token(fmt::format("{} {}", tournament.invite_secret, tournament.invite_renewals))
      .substr(0, invite_key_length);
}

Result<> renew_invite_key(Tournament& tournament) {
  if (!tournament.terms.invite_only) {
    return refuse(codes::not_allowed, "the tournament is not invite_only, so its link has no key");
  }
  ++tournament.invite_renewals;
  return {};
}

}  // namespace tabuleiro::club
