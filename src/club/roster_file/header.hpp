#pragma once

#include <array>

#include "base/csv.hpp"
#include "base/result.hpp"
#include "club/players/player.hpp"

namespace tabuleiro::club::roster_file {

inline constexpr std::array separators{'\t', ';', '|', ','};
inline constexpr int most_title_rows = 100;
inline constexpr std::size_t most_rows = 500'000;

struct Column {
  std::string_view heading;
  /// Null for the columns that are not counters.
  std::int64_t Tally::*counter = nullptr;
  /// Empty for a total.
  std::string_view game;
};

/// In the order of the clean file.
inline constexpr std::array<Column, 11> columns{{
    {"Id"},
    {"Name"},
    {"Nickname"},
    {"TotalWins", &Tally::wins},
    {"WinsTTT", &Tally::wins, "velha"},
    {"WinsLig4", &Tally::wins, "lig4"},
    {"WinsReversi", &Tally::wins, "reversi"},
    {"TotalLoses", &Tally::losses},
    {"LosesTTT", &Tally::losses, "velha"},
    {"LosesLig4", &Tally::losses, "lig4"},
    {"LosesReversi", &Tally::losses, "reversi"},
}};

inline constexpr std::size_t id_column = 0;
inline constexpr std::size_t name_column = 1;
inline constexpr std::size_t nickname_column = 2;
inline constexpr std::size_t first_counter_column = 3;

struct Header {
  CsvRow row;
  /// For each of `columns`, its place in a row.
  std::array<std::size_t, columns.size()> places{};
  /// Stands just after the header.
  CsvReader body;
};

/// Finds the header of a save.csv among the first rows of `text`, and with it the separator.
/// Nothing if no header has a counter. Refuses one that lacks a column or repeats one.
Result<std::optional<Header>> find_header(std::string_view text);

/// Refuses a row that leaves a quote open, or has more cells than `header`.
Result<> check_fits(const CsvRow& header, const CsvRow& row);

}  // namespace tabuleiro::club::roster_file
