#include "club/roster_file/exchange.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "club/roster_file/cells.hpp"
#include "club/roster_file/files.hpp"
#include "club/roster_file/newcomers.hpp"
#include "club/roster_file/save_file.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club::roster_file {
namespace {

std::string input_name(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : printable(path.string());
}

/// The refusals of reading, parsing and writing are worded to follow a file's name.
auto refuse_naming(const std::string& file, const Refusal& refusal) {
  return refuse(refusal.code, fmt::format("{} {}", file, refusal.message));
}

auto refuse_unfinished(const std::filesystem::path& path, const Refusal& refusal) {
  return refuse(refusal.code,
                fmt::format("{} was not wholly imported: {}; import it again to finish",
                            input_name(path), refusal.message));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Keeps the console from importing this content at start-up, which would bring back whoever is
/// removed from now on. The caller's own work is done by now, so a failure is not its failure.
void mark_as_known(BlockingLoop& loop, Roster& roster, std::string_view bytes) {
  std::ignore = loop.await<ImportReport>(
      [&](const auto& reply) { roster.import_players({}, hash_token(bytes), reply); });
}

ImportSummary summarise(const std::vector<SavedRow>& rows, const Adjustments& adjustments,
                        const ImportReport& report) {
  constexpr std::size_t most_names_shown = 5;
  ImportSummary summary;
  auto verdict = report.rows.begin();
  for (const SavedRow& row : rows) {
    if (!row.player) {
      summary.skipped.push_back({row.line, row.player.error().message});
    } else if (const Result<PlayerId>& added = *verdict++; added) {
      ++summary.imported;
      if (const auto found = adjustments.find(row.line); found != adjustments.end()) {
        summary.adjusted.push_back({row.line, found->second});
      }
      if (row.is_presumed && summary.presumed_names.size() < most_names_shown) {
        summary.presumed_names.push_back(shown_cell(row.player->name));
      }
    } else {
      const bool by_name = added.error().code == codes::bad_name;
      const std::string cell = shown_cell(by_name ? row.player->name : row.player->nickname);
      summary.skipped.push_back({row.line, fmt::format("{}: {}", cell, added.error().message)});
    }
  }
  return summary;
}

}  // namespace

Result<ImportSummary> import_file(BlockingLoop& loop, Roster& roster,
                                  const std::filesystem::path& path, IfKnown if_known,
                                  const std::string& encoding) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) {
    return refuse_naming(input_name(path), bytes.error());
  }
  const std::string digest = hash_token(*bytes);
  if (if_known == IfKnown::ignore) {
    const auto known =
        loop.await<bool>([&](const auto& reply) { roster.has_imported(digest, reply); });
    if (!known) {
      return refuse_unfinished(path, known.error());
    }
    if (*known) {
      return ImportSummary{};
    }
  }
  Result<std::vector<SavedRow>> rows = parse_save_file(*bytes, encoding);
  if (!rows) {
    return refuse_naming(input_name(path), rows.error());
  }
  Adjustments adjustments;
  if (std::ranges::any_of(*rows, &SavedRow::is_newcomer)) {
    const auto registered = loop.await<std::vector<Player>>(
        [&](const auto& reply) { roster.list_with_bot_accounts(reply); });
    if (!registered) {
      return refuse_unfinished(path, registered.error());
    }
    adjustments = settle_newcomers(*rows, *registered);
  }
  std::vector<ImportedPlayer> players;
  for (const SavedRow& row : *rows) {
    if (row.player) {
      players.push_back(*row.player);
    }
  }

  const Result<ImportReport> report = loop.await<ImportReport>(
      [&](const auto& reply) { roster.import_players(std::move(players), digest, reply); });
  if (!report) {
    return refuse_unfinished(path, report.error());
  }
  return summarise(*rows, adjustments, *report);
}

Result<> export_file(BlockingLoop& loop, Roster& roster, const std::filesystem::path& path) {
  const Result<std::string> bytes =
      loop.await<std::vector<Player>>([&](const auto& reply) { roster.list(reply); })
          .map(format_save_file);
  if (!bytes) {
    return refuse(bytes.error());
  }
  if (const Result<> written = write_file(path, *bytes); !written) {
    return refuse_naming(path == "-" ? "standard output" : path.string(), written.error());
  }
  mark_as_known(loop, roster, *bytes);
  return {};
}

std::string describe_warnings(const std::filesystem::path& path, const ImportSummary& summary) {
  const std::string file = input_name(path);
  std::string text;
  for (const SkippedRow& row : summary.skipped) {
    text += fmt::format("{}, line {}: skipped: {}\n", file, row.line, row.cause);
  }
  if (!summary.presumed_names.empty()) {
    text += fmt::format(
        "{} is not UTF-8 and was read as Windows-1252, with names such as {}. If they are "
        "misspelt, remove those players and import it with --encoding, such as --encoding cp850.\n",
        file, fmt::join(summary.presumed_names, ", "));
  }
  return text;
}

std::string describe_totals(const std::filesystem::path& path, const ImportSummary& summary) {
  const std::string file = input_name(path);
  std::string text;
  for (const AdjustedRow& row : summary.adjusted) {
    text += fmt::format("{}, line {}: {}\n", file, row.line, row.outcome);
  }
  return text + fmt::format("Imported {} from {}; skipped {}.\n",
                            counted(summary.imported, "player"), file,
                            counted(summary.skipped.size(), "row"));
}

}  // namespace tabuleiro::club::roster_file
