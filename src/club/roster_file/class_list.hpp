#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// The list of pupils that a teacher already has, as docs/clubs/roster-files.md describes it.
// Nothing that comes out of here, a message included, holds an e-mail address.

namespace tabuleiro::codes {
inline constexpr Code no_name{"no_name", Fault::malformed};
inline constexpr Code not_a_pupil{"not_a_pupil", Fault::malformed};
inline constexpr Code unclear_row{"unclear_row", Fault::malformed};
inline constexpr Code repeated_pupil{"repeated_pupil", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club::roster_file {

struct ListedPupil {
  /// Counted from 1.
  int line = 0;
  /// As `player_name` gives it. With a `problem`, it is whatever stood there.
  std::string name;
  /// As written, so perhaps unusable. Empty if there is none.
  std::string nickname;
  /// Why this row makes nobody: `bad_name`, or one of the codes above.
  std::optional<Refusal> problem;
  /// Whether `name` was written as "Silva, Ana", and has been turned round.
  bool was_surname_first = false;
};

/// The rows of a list that was pasted, or saved in UTF-8, UTF-16 or Windows-1252, without its
/// header. Refuses a workbook, garbled names, a header with no one column of names, and no rows.
Result<std::vector<ListedPupil>> read_class_list(std::string_view bytes);

struct ClassList {
  std::vector<ListedPupil> pupils;
  bool has_header = false;
};

/// Likewise for decoded `text` with plain spaces. A refusal is worded to follow a file's name.
Result<ClassList> parse_class_list(std::string_view text);

}  // namespace tabuleiro::club::roster_file
