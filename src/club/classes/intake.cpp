#include "club/classes/intake.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "club/players/enrolment.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player_names.hpp"
#include "club/players/player_store.hpp"

namespace tabuleiro::club {
namespace {

using Plan = std::vector<PlannedRow>;

/// The same for a name as two programs export it, whatever its case, accents and punctuation.
std::string spelling_of(const std::string& name) {
  std::string key = search_key(name);
  std::erase_if(key, [](char letter) {
    return std::string_view(" '-.").find(letter) != std::string_view::npos;
  });
  return key;
}

void recognise_members(Plan& plan, const std::vector<Pupil>& members) {
  std::multimap<std::string, std::string> unmatched;
  for (const Pupil& member : members) {
    unmatched.emplace(spelling_of(member.name), member.nickname);
  }
  // Among namesakes, a row that gives a member's nickname has the first claim on that member.
  for (const bool needs_nickname : {true, false}) {
    for (PlannedRow& row : plan) {
      const auto [first, last] = unmatched.equal_range(spelling_of(row.listed.name));
      const auto member = std::find_if(first, last, [&](const auto& entry) {
        return !needs_nickname || search_key(entry.second) == search_key(row.listed.nickname);
      });
      if (row.fate == RowFate::create && member != last) {
        row.fate = RowFate::member;
        row.nickname = member->second;
        unmatched.erase(member);
      }
    }
  }
}

void refuse_past(Plan& plan, std::ptrdiff_t room) {
  for (PlannedRow& row : plan) {
    if (row.fate == RowFate::create && room-- <= 0) {
      row.fate = RowFate::refused;
      row.listed.problem = class_full_refusal();
    }
  }
}

void choose_nicknames(Store& store, Plan& plan) {
  std::set<std::string> chosen;
  const auto is_taken = [&](const std::string& nickname) {
    return chosen.contains(search_key(nickname)) ||
           !store.logins().nicknames_like(nickname).empty();
  };
  // Those of the list go first, so that a made one never takes what a later row asks for.
  for (PlannedRow& row : plan) {
    const std::string& asked = row.listed.nickname;
    if (row.fate != RowFate::create) {
      continue;
    }
    if (!check_nickname(asked)) {
      row.made_because = asked.empty() ? NicknameFault::missing : NicknameFault::unusable;
    } else if (is_taken(asked)) {
      row.made_because = NicknameFault::taken;
    } else {
      row.nickname = asked;
      chosen.insert(search_key(asked));
    }
  }
  for (PlannedRow& row : plan) {
    if (row.made_because) {
      row.nickname = make_nickname(row.listed.name, is_taken);
      chosen.insert(search_key(row.nickname));
    }
  }
}

}  // namespace

Refusal class_full_refusal() {
  return {codes::class_full, fmt::format("a class has at most {} members", most_class_members)};
}

Plan plan_intake(Store& store, const std::vector<Pupil>& members,
                 const std::vector<ListedPupil>& list) {
  Plan plan;
  plan.reserve(list.size());
  for (const ListedPupil& listed : list) {
    plan.push_back({listed, listed.problem ? RowFate::refused : RowFate::create});
  }
  recognise_members(plan, members);
  refuse_past(plan, most_class_members - std::ssize(members));
  choose_nicknames(store, plan);
  for (PlannedRow& row : plan) {
    if (row.fate == RowFate::create) {
      row.namesake =
          store.players().find_earliest_named(row.listed.name).value_or(Player{}).nickname;
    }
  }
  return plan;
}

int carry_out_intake(Store& store, ClassKey key, const Plan& plan, Time now) {
  int made = 0;
  for (const PlannedRow& row : plan) {
    if (row.fate == RowFate::create) {
      Player player{.id = store.players().reserve_next_id(),
                    .nickname = row.nickname,
                    .name = row.listed.name};
      insert_with_new_user(store, player, now);
      store.classes().add_member(key, player.user_id);
      ++made;
    }
  }
  return made;
}

}  // namespace tabuleiro::club
