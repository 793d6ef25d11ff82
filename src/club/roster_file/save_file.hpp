#pragma once

#include "club/accounts/roster.hpp"

// The format of save.csv, as docs/clubs/roster-files.md gives it.

namespace tabuleiro::club::roster_file {

inline constexpr std::size_t most_rows = 500'000;

struct SavedRow {
  /// Counted from 1.
  int line = 0;
  /// Or why the row cannot be one. Names are left for the roster to judge.
  Result<ImportedPlayer> player;
  /// Whether its name has accents that were only presumed to be in Windows-1252.
  bool is_presumed = false;
};

/// The rows of a file in any of the forms that spreadsheets give it. Refuses a file that has no
/// usable header or more than `most_rows` rows. With no `encoding`, which is a name that iconv
/// knows, it also refuses one that Windows-1252 would garble.
Result<std::vector<SavedRow>> parse_save_file(std::string_view bytes,
                                              const std::string& encoding = {});

/// The clean form. The roster's names hold only letters, digits and spaces, so no cell needs quotes
/// or can start a formula.
std::string format_save_file(const std::vector<Player>& players);

}  // namespace tabuleiro::club::roster_file
