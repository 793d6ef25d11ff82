#include "club/classes/classes.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "club/accounts/login_cards.hpp"
#include "club/players/enrolment.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player_names.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

constexpr int class_id_length = 8;

using List = std::vector<ListedPupil>;

Result<List> read_bounded_list(std::string_view bytes) {
  if (trim(bytes).empty()) {
    return List{};
  }
  Result<List> list = roster_file::read_class_list(bytes);
  if (list && list->size() > Classes::most_rows_in_a_list) {
    return refuse(codes::too_large,
                  fmt::format("a list has at most {} rows", Classes::most_rows_in_a_list));
  }
  return list;
}

Result<std::string> class_name(std::string_view text) {
  auto name = display_line(text, longest_name, codes::bad_class_name, "a class's name");
  if (name && name->empty()) {
    return refuse(codes::bad_class_name, "a class's name may not be empty");
  }
  return name;
}

Result<ClassSummary> find_class(Store& store, const std::string& id) {
  if (auto found = store.classes().find(id)) {
    return std::move(*found);
  }
  return refuse(codes::not_found, "there is no such class");
}

std::optional<ClassSummary> class_named(Store& store, const std::string& name) {
  const std::string key = search_key(name);
  for (ClassSummary& each : store.classes().all()) {
    if (search_key(each.name) == key) {
      return std::move(each);
    }
  }
  return std::nullopt;
}

Refusal name_taken_refusal(const ClassSummary& holder) {
  return {codes::class_name_taken, fmt::format("there is a class named {} already", holder.name)};
}

Result<Pupil> find_member(Store& store, ClassKey key, const std::string& nickname) {
  for (Pupil& pupil : store.classes().members(key)) {
    if (pupil.nickname == nickname) {
      return std::move(pupil);
    }
  }
  return refuse(codes::not_found, "no member of the class has that nickname");
}

/// The work of an admin on the class `id`, which is refused if there is none.
template <class T, class Work>
std::function<Result<T>(Store&, Deed&)> on_class(const std::string& id, Work work) {
  return [id, work](Store& store, Deed& deed) -> Result<T> {
    const auto found = find_class(store, id);
    if (!found) {
      return refuse(found.error());
    }
    return work(store, *found, deed);
  };
}

Result<Intake> create_class(Store& store, const std::string& name, const List& list, Time now,
                            Deed& deed) {
  if (const auto holder = class_named(store, name)) {
    auto rows = plan_intake(store, store.classes().members(holder->key), list);
    if (std::ranges::count(rows, RowFate::create, &PlannedRow::fate) > 0) {
      return refuse(name_taken_refusal(*holder));
    }
    return Intake{*holder, std::move(rows)};
  }
  if (std::ssize(store.classes().all()) >= Classes::most_classes) {
    return refuse(codes::too_many_classes,
                  fmt::format("a club has at most {} classes", Classes::most_classes));
  }
  Intake intake{{.id = random_word(class_id_length), .name = name}, plan_intake(store, {}, list)};
  ClassSummary& made = intake.summary;
  made.key = store.classes().insert(made.id, name, now);
  made.members = carry_out_intake(store, made.key, intake.rows, now);
  deed = {"create_class", name, fmt::to_string(made.members)};
  return intake;
}

LoginCard card_for(Store& store, const Pupil& pupil) {
  return {pupil.nickname, pupil.name, issue_login_card(store, pupil.user)};
}

}  // namespace

void Classes::list(Reply<std::vector<ClassSummary>> reply) {
  services_.reader.run<std::vector<ClassSummary>>(
      [](Store& store) {
        std::vector<ClassSummary> classes = store.classes().all();
        std::ranges::sort(classes, {},
                          [](const ClassSummary& each) { return search_key(each.name); });
        return classes;
      },
      std::move(reply));
}

void Classes::look(const std::string& id, Reply<ClassProgress> reply) {
  services_.reader.run<ClassProgress>(
      [id, &catalogue = services_.catalogue, now = services_.loop.now()](Store& store) {
        return find_class(store, id).map(
            [&](const ClassSummary& found) { return progress_of(store, catalogue, found, now); });
      },
      std::move(reply));
}

void Classes::preview(const std::optional<std::string>& id, std::string_view list,
                      Reply<std::vector<PlannedRow>> reply) {
  services_.reader.run<std::vector<PlannedRow>>(
      [id, rows = read_bounded_list(list)](Store& store) -> Result<std::vector<PlannedRow>> {
        if (!rows) {
          return refuse(rows.error());
        }
        if (!id) {
          return plan_intake(store, {}, *rows);
        }
        return find_class(store, *id).map([&](const ClassSummary& found) {
          return plan_intake(store, store.classes().members(found.key), *rows);
        });
      },
      std::move(reply));
}

void Classes::create(const User& admin, std::string_view name, std::string_view list,
                     Reply<Intake> reply) {
  const auto work = [kept_name = class_name(name), rows = read_bounded_list(list),
                     now = services_.loop.now()](Store& store, Deed& deed) -> Result<Intake> {
    if (!kept_name || !rows) {
      return refuse(kept_name ? rows.error() : kept_name.error());
    }
    return create_class(store, *kept_name, *rows, now, deed);
  };
  office_.act<Intake>(admin, work, std::move(reply));
}

void Classes::add_list(const User& admin, const std::string& id, std::string_view list,
                       Reply<Intake> reply) {
  const auto work = [rows = read_bounded_list(list), now = services_.loop.now()](
                        Store& store, const ClassSummary& found, Deed& deed) -> Result<Intake> {
    if (!rows) {
      return refuse(rows.error());
    }
    Intake intake{found, plan_intake(store, store.classes().members(found.key), *rows)};
    if (const int made = carry_out_intake(store, found.key, intake.rows, now); made > 0) {
      intake.summary.members += made;
      deed = {"add_members", found.name, fmt::to_string(made)};
    }
    return intake;
  };
  office_.act<Intake>(admin, on_class<Intake>(id, work), std::move(reply));
}

void Classes::rename(const User& admin, const std::string& id, std::string_view name,
                     Reply<ClassSummary> reply) {
  const auto work = [kept_name = class_name(name)](Store& store, ClassSummary found,
                                                   Deed& deed) -> Result<ClassSummary> {
    if (!kept_name) {
      return refuse(kept_name.error());
    }
    if (const auto holder = class_named(store, *kept_name); holder && holder->key != found.key) {
      return refuse(name_taken_refusal(*holder));
    }
    if (found.name != *kept_name) {
      store.classes().rename(found.key, *kept_name);
      deed = {"change_class", std::exchange(found.name, *kept_name), *kept_name};
    }
    return found;
  };
  office_.act<ClassSummary>(admin, on_class<ClassSummary>(id, work), std::move(reply));
}

void Classes::erase(const User& admin, const std::string& id, Reply<ClassSummary> reply) {
  const auto work = [](Store& store, const ClassSummary& found, Deed& deed) {
    store.classes().erase(found.key);
    deed = {"delete_class", found.name};
    return found;
  };
  office_.act<ClassSummary>(admin, on_class<ClassSummary>(id, work), std::move(reply));
}

void Classes::add_member(const User& admin, const std::string& id, const std::string& nickname,
                         Reply<ClassSummary> reply) {
  const auto work = [nickname](Store& store, ClassSummary found,
                               Deed& deed) -> Result<ClassSummary> {
    const auto player = find_player_as_typed(store, nickname);
    if (!player || player->is_bot_account()) {
      return refuse(codes::not_found, "no person has that nickname");
    }
    if (find_member(store, found.key, player->nickname)) {
      return found;
    }
    if (found.members >= most_class_members) {
      return refuse(class_full_refusal());
    }
    store.classes().add_member(found.key, player->user_id);
    ++found.members;
    deed = {"add_member", found.name, player->nickname};
    return found;
  };
  office_.act<ClassSummary>(admin, on_class<ClassSummary>(id, work), std::move(reply));
}

void Classes::remove_member(const User& admin, const std::string& id, const std::string& nickname,
                            Reply<ClassSummary> reply) {
  const auto work = [nickname](Store& store, ClassSummary found, Deed& deed) {
    return find_member(store, found.key, nickname).map([&](const Pupil& pupil) {
      store.classes().remove_member(found.key, pupil.user);
      --found.members;
      deed = {"remove_member", found.name, nickname};
      return found;
    });
  };
  office_.act<ClassSummary>(admin, on_class<ClassSummary>(id, work), std::move(reply));
}

void Classes::issue_cards(const User& admin, const std::string& id, bool only_missing,
                          Reply<std::vector<LoginCard>> reply) {
  using Cards = std::vector<LoginCard>;
  const auto work = [only_missing](Store& store, const ClassSummary& found, Deed& deed) {
    Cards cards;
    for (const Pupil& pupil : store.classes().members(found.key)) {
      if (!pupil.admin && !(only_missing && pupil.has_card)) {
        cards.push_back(card_for(store, pupil));
      }
    }
    if (!cards.empty()) {
      deed = {"print_cards", found.name, fmt::to_string(cards.size())};
    }
    return cards;
  };
  office_.act<Cards>(admin, on_class<Cards>(id, work), std::move(reply));
}

void Classes::replace_card(const User& admin, const std::string& id, const std::string& nickname,
                           const Reply<LoginCard>& reply) {
  using Replaced = std::pair<UserId, LoginCard>;
  const auto work = [nickname](Store& store, const ClassSummary& found,
                               Deed& deed) -> Result<Replaced> {
    const auto pupil = find_member(store, found.key, nickname);
    if (!pupil || pupil->admin) {
      return refuse(pupil ? admin_card_refusal() : pupil.error());
    }
    store.logins().erase_tokens_of(pupil->user);
    deed = {"replace_card", found.name, nickname};
    return Replaced{pupil->user, card_for(store, *pupil)};
  };
  office_.act<Replaced>(admin, on_class<Replaced>(id, work),
                        [&tokens = services_.tokens, reply](const Result<Replaced>& done) {
                          reply(done.map([&](const Replaced& replaced) {
                            tokens.recheck(replaced.first);
                            return replaced.second;
                          }));
                        });
}

}  // namespace tabuleiro::club
