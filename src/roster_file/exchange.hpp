#pragma once

#include <filesystem>

#include "club/blocking_loop.hpp"
#include "club/roster.hpp"

namespace tabuleiro::roster_file {

struct SkippedRow {
  int line = 0;
  std::string cause;
};

struct ImportSummary {
  std::size_t imported = 0;
  /// In the order of the file.
  std::vector<SkippedRow> skipped;
};

/// What to do with a content that this store has imported or exported before.
enum class IfKnown { import_again, ignore };

/// Registers the players of a file, or of standard input for "-", in one transaction.
/// A refusal names the file.
Result<ImportSummary> import_file(BlockingLoop& loop, Roster& roster,
                                  const std::filesystem::path& path, IfKnown if_known);

/// Writes the roster to a file, or to standard output for "-". A refusal names the file.
Result<> export_file(BlockingLoop& loop, Roster& roster, const std::filesystem::path& path);

/// A line for each skipped row.
std::string describe_skipped(const std::filesystem::path& path, const ImportSummary& summary);
/// One line.
std::string describe_totals(const std::filesystem::path& path, const ImportSummary& summary);

}  // namespace tabuleiro::roster_file
