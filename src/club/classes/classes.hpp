#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "club/classes/class_progress.hpp"
#include "club/classes/intake.hpp"
#include "club/office/office.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::codes {
inline constexpr Code bad_class_name{"bad_class_name", Fault::malformed};
inline constexpr Code class_name_taken{"class_name_taken", Fault::conflict};
inline constexpr Code too_many_classes{"too_many_classes", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// What a list did.
struct Intake {
  ClassSummary summary;
  std::vector<PlannedRow> rows;
};

/// Its code is known only at this moment.
struct LoginCard {
  std::string nickname;
  std::string name;
  std::string code;
};

/// The admins' classes and their pupils' login cards. What only reads is for admins too, and
/// leaves that to its caller. An unknown class or member is refused with `not_found`.
///
/// A `list` is the bytes of a file or of pasted text; see `read_class_list`.
class Classes {
public:
  static constexpr int most_classes = 500;
  static constexpr std::size_t largest_list = std::size_t{256} << 10;
  static constexpr std::size_t most_rows_in_a_list = 1000;

  Classes(Services& services, Office& office) : services_(services), office_(office) {}

  /// In order of name.
  void list(Reply<std::vector<ClassSummary>> reply);
  void look(const std::string& id, Reply<ClassProgress> reply);
  /// What `list` would do to that class, or to a new one.
  void preview(const std::optional<std::string>& id, std::string_view list,
               Reply<std::vector<PlannedRow>> reply);

  /// No two classes share a name, whatever its case. If the one that has it holds all of `list`,
  /// this is taken for a repeat and replies with that class.
  void create(const User& admin, std::string_view name, std::string_view list, Reply<Intake> reply);
  void add_list(const User& admin, const std::string& id, std::string_view list,
                Reply<Intake> reply);
  void rename(const User& admin, const std::string& id, std::string_view name,
              Reply<ClassSummary> reply);
  /// Its members keep their accounts and their cards, as does one who is removed.
  void erase(const User& admin, const std::string& id, Reply<ClassSummary> reply);

  /// For a player who has an account already.
  void add_member(const User& admin, const std::string& id, const std::string& nickname,
                  Reply<ClassSummary> reply);
  void remove_member(const User& admin, const std::string& id, const std::string& nickname,
                     Reply<ClassSummary> reply);

  /// A new card for each member who is no admin, or `only_missing` for those who have none. Older
  /// cards stop working, and sessions go on.
  void issue_cards(const User& admin, const std::string& id, bool only_missing,
                   Reply<std::vector<LoginCard>> reply);
  /// For a lost card: also ends the pupil's sessions. Refuses with `admin_has_no_card`.
  void replace_card(const User& admin, const std::string& id, const std::string& nickname,
                    const Reply<LoginCard>& reply);

private:
  Services& services_;
  Office& office_;
};

}  // namespace tabuleiro::club
