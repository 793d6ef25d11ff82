#include "club/accounts/logins.hpp"

#include "base/text.hpp"
#include "club/accounts/bot_accounts.hpp"
#include "club/accounts/login_cards.hpp"
#include "club/office/office.hpp"
#include "club/players/enrolment.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player.hpp"
#include "club/players/player_store.hpp"
#include "club/ratings/result_store.hpp"
#include "club/ratings/results.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

/// A reply that hands a value to `next` and a refusal to `reply`.
template <class T, class Last, class Next>
Reply<T> on_success(const Reply<Last>& reply, Next next) {
  return [reply, next](const Result<T>& result) {
    if (result) {
      static_cast<void>(result.map(next));
    } else {
      reply(refuse(result.error()));
    }
  };
}

PasswordSource source_of(Store& store, const Visitor& visitor, UserId player) {
  if (const std::string device = hash_token(visitor.device.secret);
      store.logins().knows_device(player, device)) {
    return {visitor.address, device, player};
  }
  // A program keeps no cookies, but its session tells as much.
  const std::string session = hash_token(visitor.token);
  if (store.users().find_by_token(session).value_or(User{}).id == player) {
    return {visitor.address, session, player};
  }
  return {visitor.address};
}

/// For a job that will end this session.
User locked_holder_of(Store& store, const std::string& token_hash) {
  User holder = store.users().find_by_token(token_hash).value_or(User{});
  store.require(Locks().user(holder.id));
  return holder;
}

void remember_device(Store& store, const User& user, const std::string& device, Time now) {
  if (!user.nickname.empty()) {
    store.logins().note_device(user.id, hash_token(device), now, Logins::most_known_devices);
  }
}

Result<User> enrol(Store& store, const User& visitor, const SignUpForm& form, Time now) {
  if (!visitor.nickname.empty()) {
    return refuse(codes::already_registered, "you already have a nickname; log out first");
  }
  if (const Result<> admitted = store.office().charter().admit_outsider(); !admitted) {
    return refuse(admitted.error());
  }
  auto player = draft_distinct_player(
      store, form.nickname,
      trim(form.name).empty() ? name_from_nickname(form.nickname) : form.name);
  if (!player) {
    return refuse(player.error());
  }
  player->id = store.players().reserve_next_id();
  player->user_id = visitor.id == nobody ? store.users().insert(form.nickname, now) : visitor.id;
  player->statistics = statistics_from_games(store, player->user_id);
  store.players().insert(*player, now);
  return player->user();
}

Result<User> invited_user(Store& store, const std::string& invite, Time now) {
  if (const auto user = store.logins().find_invited(hash_token(invite), now)) {
    return check_not_banned(store, user->id).map([&] { return *user; });
  }
  return refuse(codes::bad_invite, "this invite is unknown, used or expired; ask for another");
}

struct Session {
  Credential credential;
  /// Whose session this one ended, if anyone's.
  UserId replaced = nobody;
  /// Empty unless that was a guest.
  Handover handover;
};

Session replace_session(Store& store, const Catalogue& catalogue, const std::string& old_token,
                        const User& before, const User& after, Time now) {
  Session session{{after, random_token()}, before.id};
  if (before.id != nobody && before.nickname.empty()) {
    session.handover = pass_to_player(store, catalogue, before, after, now);
  }
  store.logins().erase_token(hash_token(old_token));
  store.users().add_token(after.id, hash_token(session.credential.token), now);
  session.credential.user.admin = check_is_admin(store, after.id).has_value();
  return session;
}

}  // namespace

void Logins::sign_up(const Visitor& visitor, const SignUpForm& form,
                     const Reply<Credential>& reply) {
  const auto admit = [form, device = visitor.device, now = services_.loop.now()](
                         Store& store, const User& current) {
    return check_device_not_banned(store, device).and_then([&] {
      return enrol(store, current, form, now);
    });
  };
  open_with_password(visitor, {visitor.address}, form.password, admit, reply);
}

void Logins::log_in(const Visitor& visitor, const std::string& nickname,
                    const std::string& password, const Reply<Credential>& reply) {
  const auto open = [this, visitor, reply](const Proof& proof) {
    const auto admit = [proof](Store& store, const User&) { return proof.still_valid(store); };
    open_session(visitor, admit, reply);
  };
  prove(visitor, nickname, password, on_success<Proof>(reply, open));
}

void Logins::log_in_with_card(const Visitor& visitor, const std::string& code,
                              const Reply<Credential>& reply) {
  // On the reader first, so that wrong guesses never hold up the writer.
  const auto look_up = [visitor, code](Store& store) -> Result<User> {
    Result<User> holder = find_card_holder(store, code);
    if (visitor.past_rate && !(holder && source_of(store, visitor, holder->id).is_known())) {
      return refuse(*visitor.past_rate);
    }
    return holder;
  };
  const auto open = [this, visitor, code, reply](const User&) {
    const auto admit = [code](Store& store, const User&) {
      return find_card_holder(store, code).map([&](const User& holder) {
        store.logins().keep_newest_tokens(holder.id, most_card_sessions - 1);
        return holder;
      });
    };
    open_session(visitor, admit, reply);
  };
  services_.reader.run<User>(look_up, on_success<User>(reply, open));
}

void Logins::log_out(const Visitor& visitor, const Reply<>& reply) {
  using Leaving = std::pair<UserId, Handover>;
  services_.writer.run<Leaving>(
      Locks().alone(),
      [&catalogue = services_.catalogue, hash = hash_token(visitor.token),
       device = visitor.device.secret, now = services_.loop.now()](Store& store) {
        const User current = locked_holder_of(store, hash);
        return check_is_person(current).map([&] {
          store.logins().erase_token(hash);
          remember_device(store, current, device, now);
          const bool is_guest = current.id != nobody && current.nickname.empty();
          return Leaving{current.id,
                         is_guest ? retire_guest(store, catalogue, current.id, now) : Handover{}};
        });
      },
      [this, reply](const Result<Leaving>& leaving) {
        reply(leaving.map([this](const Leaving& left) {
          handovers_.announce(left.second);
          services_.tokens.recheck(left.first);
        }));
      });
}

void Logins::change_password(const Visitor& visitor, const std::string& nickname,
                             const std::string& password, const std::string& new_password,
                             const Reply<Credential>& reply) {
  const auto change = [this, visitor, new_password, reply](const Proof& proof) {
    const auto admit = [proof](Store& store, const User&) { return proof.still_valid(store); };
    open_with_password(visitor, proof.source, new_password, admit, reply);
  };
  prove(visitor, nickname, password, on_success<Proof>(reply, change));
}

void Logins::delete_player(const Visitor& visitor, const std::string& nickname,
                           const std::string& password, const Reply<>& reply) {
  const auto remove = [this, reply](const Proof& proof) {
    const auto find = [proof](Store& store) {
      auto player = find_player(store, proof.user.nickname);
      if (player && player->user_id != proof.user.id) {
        return Result<Player>(refuse(codes::not_found, "your nickname has changed; try again"));
      }
      return player.and_then([&](const Player& leaving) {
        return release_from_office(store, leaving.user_id).map([&] { return leaving; });
      });
    };
    roster_.remove_found(find, reply);
  };
  prove(visitor, nickname, password, on_success<Proof>(reply, remove));
}

void Logins::find_invited(const std::string& invite, Reply<User> reply) {
  const Time now = services_.loop.now();
  services_.reader.run<User>(
      [invite, now](Store& store) { return invited_user(store, invite, now); }, std::move(reply));
}

void Logins::claim(const Visitor& visitor, const std::string& invite, const std::string& password,
                   const Reply<Credential>& reply) {
  const auto admit = [invite, now = services_.loop.now()](Store& store, const User&) {
    return invited_user(store, invite, now);
  };
  open_with_password(visitor, {visitor.address}, password, admit, reply);
}

Result<User> Logins::Proof::still_valid(Store& store) const {
  if (store.logins().password_hash(user.id) != password_hash) {
    return refuse(wrong_password_refusal());
  }
  return check_not_banned(store, user.id).map([this] { return user; });
}

void Logins::prove(const Visitor& visitor, const std::string& nickname, const std::string& password,
                   const Reply<Proof>& reply) {
  const auto look_up = [visitor, nickname](Store& store) {
    const auto player = find_player_as_typed(store, nickname);
    if (!player) {
      return Proof{.source = {visitor.address}};
    }
    return Proof{player->user(), store.logins().password_hash(player->user_id),
                 source_of(store, visitor, player->user_id)};
  };
  const auto check = [this, past_rate = visitor.past_rate, password, reply](const Proof& proof) {
    if (past_rate && !proof.source.is_known()) {
      reply(refuse(*past_rate));
      return;
    }
    passwords_.check(password, proof.password_hash, proof.source,
                     on_success<void>(reply, [proof, reply] { reply(proof); }));
  };
  services_.reader.run<Proof>(look_up, on_success<Proof>(reply, check));
}

void Logins::open_session(const Visitor& visitor, Admission admit, const Reply<Credential>& reply) {
  const auto open = [token = visitor.token, device = visitor.device.secret,
                     admit = std::move(admit), &catalogue = services_.catalogue,
                     now = services_.loop.now()](Store& store) {
    const User current = locked_holder_of(store, hash_token(token));
    return check_is_person(current)
        .and_then([&] { return admit(store, current); })
        .map([&](const User& admitted) {
          remember_device(store, admitted, device, now);
          return replace_session(store, catalogue, token, current, admitted, now);
        });
  };
  const auto answer = [this, reply](const Session& session) {
    handovers_.announce(session.handover);
    services_.tokens.recheck(session.replaced);
    // A new password ends the player's other sessions too.
    services_.tokens.recheck(session.credential.user.id);
    reply(session.credential);
  };
  services_.writer.run<Session>(Locks().alone(), open, on_success<Session>(reply, answer));
}

void Logins::open_with_password(const Visitor& visitor, const PasswordSource& source,
                                const std::string& password, const Admission& admit,
                                const Reply<Credential>& reply) {
  const auto open = [this, visitor, admit, reply](const std::string& hash) {
    const auto admit_with_hash = [admit, hash](Store& store, const User& current) {
      auto admitted = admit(store, current);
      if (admitted) {
        store.logins().set_password_hash(admitted->id, hash);
      }
      return admitted;
    };
    open_session(visitor, admit_with_hash, reply);
  };
  passwords_.hash(password, source, on_success<std::string>(reply, open));
}

}  // namespace tabuleiro::club
