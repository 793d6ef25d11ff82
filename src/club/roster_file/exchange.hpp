#pragma once

#include <filesystem>

#include "club/accounts/roster.hpp"
#include "runtime/blocking_loop.hpp"

namespace tabuleiro::club::roster_file {

struct SkippedRow {
  int line = 0;
  std::string cause;
};

/// A player who was registered otherwise than the row was written.
struct AdjustedRow {
  int line = 0;
  std::string outcome;
};

struct ImportSummary {
  std::size_t imported = 0;
  /// In the order of the file.
  std::vector<SkippedRow> skipped;
  std::vector<AdjustedRow> adjusted;
  /// The first few imported names whose accents were only presumed to be in Windows-1252.
  std::vector<std::string> presumed_names;
};

/// What to do with a content that this store has imported or exported before.
enum class IfKnown { import_again, ignore };

/// Registers the players of a file, or of standard input for "-". See `parse_save_file` for
/// `encoding`. A refusal names the file.
Result<ImportSummary> import_file(BlockingLoop& loop, Roster& roster,
                                  const std::filesystem::path& path, IfKnown if_known,
                                  const std::string& encoding = {});

/// Writes the roster to a file, or to standard output for "-". A refusal names the file.
Result<> export_file(BlockingLoop& loop, Roster& roster, const std::filesystem::path& path);

/// A line for each skipped row, and one if an encoding was presumed.
std::string describe_warnings(const std::filesystem::path& path, const ImportSummary& summary);
/// A line for each adjusted row, and one of totals.
std::string describe_totals(const std::filesystem::path& path, const ImportSummary& summary);

}  // namespace tabuleiro::club::roster_file
