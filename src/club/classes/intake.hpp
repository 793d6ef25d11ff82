#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

#include "club/classes/class_store.hpp"
#include "club/roster_file/class_list.hpp"
#include "club/services/store.hpp"

// What a list does to a class. The preview and the import make the same plan.

namespace tabuleiro::codes {
inline constexpr Code class_full{"class_full", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

using roster_file::ListedPupil;

inline constexpr int most_class_members = 200;

Refusal class_full_refusal();

enum class RowFate {
  /// Becomes a new player, whoever else in the club has that name.
  create,
  /// The class has a member of that name.
  member,
  refused,
};
BOOST_DESCRIBE_ENUM(RowFate, create, member, refused)

/// Why a nickname was made from the name.
enum class NicknameFault { missing, unusable, taken };
BOOST_DESCRIBE_ENUM(NicknameFault, missing, unusable, taken)

struct PlannedRow {
  ListedPupil listed;
  RowFate fate = RowFate::create;
  /// The new player's or the member's; otherwise empty.
  std::string nickname;
  std::optional<NicknameFault> made_because;
  /// The nickname of a player who has the new one's name, and so may be the same person.
  std::string namesake;
};

/// A row for each of `list`, in order. A refused one has its `listed.problem`. Each of `members`
/// stands for one row at most, so that two pupils may share a name.
std::vector<PlannedRow> plan_intake(Store& store, const std::vector<Pupil>& members,
                                    const std::vector<ListedPupil>& list);

/// Makes the new players of a plan from this transaction, and returns how many they are.
int carry_out_intake(Store& store, ClassKey key, const std::vector<PlannedRow>& plan, Time now);

}  // namespace tabuleiro::club
