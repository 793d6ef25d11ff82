#pragma once

#include "club/accounts/logins.hpp"
#include "test_club/test_store.hpp"
#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {

/// People act on the north node. The player "maria" exists, and `guest` is her before logging in.
class HandoverTest : public TwoNodesTest {
protected:
  static constexpr const char* password = "a long password";

  /// Calls a member of some part of a node, and waits for its reply.
  template <class T, class Part, class Member, class... Arguments>
  Result<T> ask(Part& part, Member member, const Arguments&... arguments) {
    return north.loop.await<T>(
        [&](const Reply<T>& reply) { std::invoke(member, part, arguments..., reply); });
  }

  User sign_up(const std::string& token, const std::string& nickname) {
    const SignUpForm form{nickname, password, "Nome Completo"};
    return ask<Credential>(logins, &Logins::sign_up, Visitor{token}, form).value().user;
  }
  void log_in() {
    ask<Credential>(logins, &Logins::log_in, Visitor{guest.token}, "maria", password).value();
  }
  void remove(const User& player) {
    ASSERT_TRUE(ask<void>(north.club.roster, &Roster::remove, player.nickname));
  }
  Tally tally_of(const User& player) {
    return ask<Player>(north.club.roster, &Roster::find, player.nickname).value().statistics.total;
  }

  template <class Command, class... Arguments>
  Tournament direct(Command command, const Arguments&... arguments) {
    return ask<Tournaments::View>(north.club.tournaments, command, arguments...)
        .value()
        ->tournament;
  }
  std::string host_tournament(const User& host, const std::vector<User>& entrants) {
    const TournamentTerms terms{.game = "race", .format = TournamentFormat::round_robin};
    std::string id = direct(&Tournaments::create, host.id, terms).id;
    for (const User& entrant : entrants) {
      direct(&Tournaments::join, id, entrant);
    }
    return id;
  }
  Tournament stored(const std::string& id) { return direct(&Tournaments::look, id); }

  std::string table_for(const User& first, const User& second) {
    const std::vector seats{Occupant::person(first), Occupant::person(second)};
    return north.create(first.id, {.game = "race", .seats = seats}).id;
  }
  void resign(const std::string& table, const User& user, Seat seat) {
    ask<TableView>(north.club.tables, &Tables::depart, table, user.id, seat, Departure::resignation)
        .value();
  }
  static Result<TableView> want_rematch(TestClub& node, const std::string& table, const User& user,
                                        Seat seat) {
    return node.loop.await<TableView>([&](const auto& reply) {
      node.club.tables.propose(table, user.id, {seat, OfferKind::rematch}, reply);
    });
  }
  void say(const std::string& table, const User& user) {
    north.loop
        .await<ChatLine>([&](const auto& reply) { north.club.chat.say(table, user, "oi", reply); })
        .value();
  }
  User first_author_at(const std::string& table, const User& reader) {
    return ask<Chat::News>(north.club.chat, &Chat::read, table, reader.id, 0)
        .value()
        .lines.at(0)
        .author;
  }
  Seek seek(const User& user, const std::string& game = "race") {
    return ask<Seek>(north.club.seeks, &Seeks::open, user, SeekTerms{game}).value();
  }
  Listing lobby() {
    return *ask<Lobby::PublicList::Answer>(north.club.lobby, &Lobby::look).value();
  }

  Logins logins{north.club.services, north.club.roster, north.club.handovers};
  const User maria = sign_up("", "maria");
  const Credential guest = north.guest("Maria Silva");
};

}  // namespace tabuleiro::club
