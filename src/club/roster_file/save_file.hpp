#pragma once

#include "club/accounts/roster.hpp"

// The format of save.csv, as docs/clubs/roster-files.md gives it.

namespace tabuleiro::club::roster_file {

struct SavedRow {
  /// Counted from 1.
  int line = 0;
  /// Or why the row cannot be one. Names are left for the roster to judge.
  Result<ImportedPlayer> player;
  /// Whether its name has accents that were only presumed to be in Windows-1252.
  bool is_presumed = false;
  /// Whether it is of a class list, or lacks a nickname or all counters. It may be given a
  /// nickname.
  bool is_newcomer = false;
  /// See `ListedPupil`.
  bool was_surname_first = false;
};

/// The rows of a save.csv or a class list, in any of the forms that spreadsheets give them. Refuses
/// a file that is neither, or has more than `most_rows` rows. With no `encoding`, which is a name
/// that iconv knows, it also refuses one that Windows-1252 would garble.
Result<std::vector<SavedRow>> parse_save_file(std::string_view bytes,
                                              const std::string& encoding = {});

/// The clean form. By the rules of names and nicknames, no cell needs quotes or can start a
/// formula.
std::string format_save_file(const std::vector<Player>& players);

}  // namespace tabuleiro::club::roster_file
