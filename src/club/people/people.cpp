#include "club/people/people.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "club/accounts/roster.hpp"
#include "club/players/enrolment.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player_names.hpp"
#include "club/players/player_store.hpp"

namespace tabuleiro::club {
namespace {

Result<Person> person_behind(Store& store, const PersonKey& key) {
  if (const auto* nickname = std::get_if<std::string>(&key)) {
    return find_player(store, *nickname).map([&](const Player& player) {
      return store.people().find(player.user_id).value();
    });
  }
  if (auto person = store.people().find(std::get<UserId>(key))) {
    return std::move(*person);
  }
  return refuse(codes::not_found, "no guest has that id");
}

/// An admin who means to remove a guest must not remove the account that they have just made.
Result<Person> person_to_change(Store& store, const PersonKey& key) {
  auto person = person_behind(store, key);
  if (person && std::holds_alternative<UserId>(key) && !person->is_guest()) {
    return refuse(codes::not_found,
                  fmt::format("that id is not a guest's but the player {}'s", person->nickname));
  }
  if (person && store.people().is_shared(person->id)) {
    return refuse(codes::not_allowed,
                  "that guest stands for every XML client; a members' club can keep them out");
  }
  return person;
}

std::string subject_for(const Person& person) {
  return handle_of(person.id, person.nickname);
}

Page<Person> people_matching(Store& store, const PeopleQuery& query) {
  const std::string key = search_key(query.search);
  Page<Person> page = store.people().players(key, query.kind, query.slice);
  const bool only_banned = query.kind == PeopleKind::banned;
  if (query.kind != PeopleKind::all && query.kind != PeopleKind::guests && !only_banned) {
    return page;
  }
  const auto has_key = [&](const std::string& name) {
    return key.empty() || search_key(name).find(key) != std::string::npos;
  };
  for (Person& guest : store.people().guests(only_banned, People::most_guests_listed)) {
    if (!has_key(guest.name) && !has_key(guest.alias) && key != subject_for(guest)) {
      continue;
    }
    if (page.total >= query.slice.offset && std::ssize(page.items) < query.slice.limit) {
      page.items.push_back(std::move(guest));
    }
    ++page.total;
  }
  return page;
}

Result<> check_new_nickname(Store& store, const Person& player, const std::string& nickname) {
  if (nickname == player.nickname) {
    return {};
  }
  return check_nickname(nickname).and_then([&]() -> Result<> {
    for (const std::string& alike : store.logins().nicknames_like(nickname)) {
      if (alike != player.nickname) {
        return refuse(codes::nickname_taken, fmt::format("the nickname {} is taken", alike));
      }
    }
    // There may be more of them than were listed.
    if (store.players().find(nickname)) {
      return refuse(codes::nickname_taken, fmt::format("the nickname {} is taken", nickname));
    }
    return {};
  });
}

Result<Person> with_names(Store& store, Person person, const NewNames& names) {
  if (person.is_guest() && (names.nickname || !names.name)) {
    return refuse(codes::bad_request, R"(a guest takes a "name" and no "nickname")");
  }
  if (!names.nickname && !names.name) {
    return refuse(codes::bad_request, R"(give a "nickname", a "name" or both)");
  }
  if (names.nickname) {
    if (const auto checked = check_new_nickname(store, person, *names.nickname); !checked) {
      return refuse(checked.error());
    }
    person.nickname = *names.nickname;
  }
  if (names.name) {
    const auto name = person.is_guest() ? display_name(*names.name) : player_name(*names.name);
    if (!name) {
      return refuse(name.error());
    }
    person.name = *name;
  }
  return person;
}

Result<InvitedPerson> invite_player(Store& store, const std::string& nickname, Time now) {
  return make_invite(store, nickname, now).map([&](std::string token) {
    return InvitedPerson{person_behind(store, nickname).value(), std::move(token)};
  });
}

}  // namespace

void People::search(const PeopleQuery& query, Reply<Page<Person>> reply) {
  if (const auto checked = check_search(query.search); !checked) {
    reply(refuse(checked.error()));
    return;
  }
  services_.reader.run<Page<Person>>(
      [query](Store& store) { return people_matching(store, query); }, std::move(reply));
}

void People::find(const PersonKey& key, Reply<Person> reply) {
  services_.reader.run<Person>([key](Store& store) { return person_behind(store, key); },
                               std::move(reply));
}

void People::add(const User& admin, const std::string& nickname, const std::string& name,
                 Reply<InvitedPerson> reply) {
  const auto work = [nickname, name, now = services_.loop.now()](Store& store, Deed& deed) {
    const auto is_taken = [&](const std::string& each) {
      return !store.logins().nicknames_like(each).empty();
    };
    const std::string chosen = nickname.empty() ? make_nickname(name, is_taken) : nickname;
    return draft_distinct_player(store, chosen, name).and_then([&](Player player) {
      player.id = store.players().reserve_next_id();
      insert_with_new_user(store, player, now);
      deed = {"add_player", chosen};
      return invite_player(store, chosen, now);
    });
  };
  office_.act<InvitedPerson>(admin, work, std::move(reply));
}

void People::invite(const User& admin, const std::string& nickname, Reply<InvitedPerson> reply) {
  const auto work = [nickname, now = services_.loop.now()](Store& store, Deed& deed) {
    deed = {"password_link", nickname};
    return invite_player(store, nickname, now);
  };
  office_.act<InvitedPerson>(admin, work, std::move(reply));
}

void People::rename(const User& admin, const PersonKey& key, const NewNames& names,
                    const Reply<Person>& reply) {
  const auto work = [names, &catalogue = services_.catalogue, now = services_.loop.now()](
                        Store& store, const Person& before, Deed& deed) {
    return with_names(store, before, names).map([&](const Person& after) {
      deed = {"rename", subject_for(after)};
      if (after.nickname != before.nickname) {
        deed.detail = fmt::format("{} → {}", before.nickname, after.nickname);
      }
      store.people().set_names(after.id, after.nickname, after.name);
      const User renamed{after.id, after.is_guest() ? after.name : after.nickname, after.nickname,
                         !after.owner.empty()};
      return rename_user(store, catalogue, renamed, {before.nickname, before.name}, now);
    });
  };
  change(admin, key, work, [this, reply](const Result<Person>& renamed) {
    if (renamed) {
      chat_.announce_renaming(renamed->id);
    }
    reply(renamed);
  });
}

void People::ban(const User& admin, const PersonKey& key, const Reply<Person>& reply) {
  const auto work = [&catalogue = services_.catalogue, now = services_.loop.now()](
                        Store& store, const Person& person, Deed& deed) -> Result<Handover> {
    if (person.banned) {
      return Handover{};
    }
    return release_from_office(store, person.id).map([&] {
      deed = {"ban", subject_for(person)};
      store.logins().set_banned(person.id, now);
      if (!person.is_guest() && person.owner.empty()) {
        store.logins().erase_tokens_of(person.id);
      }
      return suspend_user(store, catalogue, person.id, now);
    });
  };
  change(admin, key, work, reply);
}

void People::unban(const User& admin, const PersonKey& key, const Reply<Person>& reply) {
  const auto work = [](Store& store, const Person& person, Deed& deed) -> Result<Handover> {
    if (!person.owner.empty() && person_behind(store, person.owner).value().banned) {
      return refuse(codes::not_allowed,
                    fmt::format("its owner, {}, is banned; unban them instead", person.owner));
    }
    if (person.banned) {
      deed = {"unban", subject_for(person)};
      store.logins().set_banned(person.id, std::nullopt);
    }
    return Handover{};
  };
  change(admin, key, work, reply);
}

void People::remove(const User& admin, const PersonKey& key, const Reply<Person>& reply) {
  const auto work = [&catalogue = services_.catalogue, now = services_.loop.now()](
                        Store& store, const Person& person, Deed& deed) {
    return release_from_office(store, person.id).map([&] {
      deed = {"remove", subject_for(person)};
      return erase_user(store, catalogue, person.id, now);
    });
  };
  change(admin, key, work, reply);
}

void People::change(const User& admin, const PersonKey& key, PersonChange work,
                    const Reply<Person>& reply) {
  using Changed = std::pair<Person, Handover>;
  office_.act<Changed>(
      admin,
      [key, work = std::move(work)](Store& store, Deed& deed) {
        return person_to_change(store, key).and_then([&](const Person& person) {
          return work(store, person, deed).map([&](Handover handover) {
            return Changed{store.people().find(person.id).value_or(person), std::move(handover)};
          });
        });
      },
      [this, reply](const Result<Changed>& changed) {
        reply(changed.map([this](const Changed& done) {
          // First, so that a long poll which the news wakes is refused.
          for (const UserId user : done.second.users) {
            services_.tokens.recheck(user);
          }
          handovers_.announce(done.second);
          return done.first;
        }));
      });
}

}  // namespace tabuleiro::club
