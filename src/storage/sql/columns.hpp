#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "club/lobby/listing.hpp"
#include "storage/sql/connection.hpp"

// A struct's columns are the members that its BOOST_DESCRIBE_STRUCT lists, under the same names,
// with those of a described member in its place. Only the exceptions are stated here.

namespace tabuleiro::storage {

struct Column {
  /// Empty for the member's own name.
  std::string_view name;
  /// The SQL that is stored for the bound member.
  std::string_view value = "?";
};

/// NULL for `nobody`, and for a user who was just removed.
inline constexpr std::string_view user_or_null = "(SELECT id FROM users WHERE id = ?)";
inline constexpr std::string_view text_or_null = "nullif(?, '')";

inline constexpr Column plain_column{};

template <auto Member>
inline constexpr Column column_of = plain_column;

// clang-format off
template <> inline constexpr Column column_of<&ClockRule::initial>{"clock_initial"};
template <> inline constexpr Column column_of<&ClockRule::increment>{"clock_increment"};
template <> inline constexpr Column column_of<&ClockRule::turn>{"clock_turn"};
template <> inline constexpr Column column_of<&Occupant::user>{"user_id", user_or_null};
template <> inline constexpr Column column_of<&TableSettings::host>{"host_seat"};
template <> inline constexpr Column column_of<&TableSettings::tournament>{.value = text_or_null};
template <> inline constexpr Column column_of<&TableRecord::id>{"public_id"};
template <> inline constexpr Column column_of<&TableRecord::created>{"created_at"};
template <> inline constexpr Column column_of<&TableRecord::maker>{"maker_id", user_or_null};
template <> inline constexpr Column column_of<&club::TableSummary::id>{"public_id"};
template <> inline constexpr Column column_of<&club::TableSummary::options>{"setup"};
template <> inline constexpr Column column_of<&club::Seek::id>{"public_id"};
template <> inline constexpr Column column_of<&club::Seek::table>{"table_id", text_or_null};
template <> inline constexpr Column column_of<&club::SeekTerms::options>{"setup"};
template <> inline constexpr Column column_of<&club::Tournament::id>{"public_id"};
template <> inline constexpr Column column_of<&club::Tournament::created>{"created_at"};
template <> inline constexpr Column column_of<&club::Tournament::host>{"host_id", user_or_null};
template <> inline constexpr Column column_of<&club::TournamentSummary::id>{"public_id"};
template <> inline constexpr Column column_of<&club::TournamentTerms::options>{"setup"};
template <> inline constexpr Column column_of<&club::TournamentTerms::class_id>{.value = text_or_null};
// clang-format on

template <Described Struct>
void add_columns(const Struct& sample, std::vector<Column>& columns) {
  boost::mp11::mp_for_each<MembersOf<Struct>>([&]<class Member>(Member) {
    if constexpr (Described<std::remove_cvref_t<decltype(sample.*Member::pointer)>>) {
      add_columns(sample.*Member::pointer, columns);
    } else {
      const Column column = column_of<Member::pointer>;
      columns.push_back({column.name.empty() ? Member::name : column.name, column.value});
    }
  });
}

std::string fill_in_columns(std::string_view sql, const std::vector<Column>& columns,
                            std::string_view table);

/// Fills in a statement's `{columns}`, `{values}`, `{assignments}` (each column = its value) and
/// `{excluded}` (the same for ON CONFLICT), in the order in which a `Struct` is bound and read.
/// A `table` qualifies the `{columns}` of a join. Keep the result in a static.
template <Described Struct>
std::string sql_for(std::string_view sql, std::string_view table = {}) {
  std::vector<Column> columns;
  add_columns(Struct{}, columns);
  return fill_in_columns(sql, columns, table);
}

}  // namespace tabuleiro::storage
