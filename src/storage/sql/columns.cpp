#include "storage/sql/columns.hpp"

#include <fmt/format.h>

namespace tabuleiro::storage {

std::string fill_in_columns(std::string_view sql, const std::vector<Column>& columns,
                            std::string_view table) {
  const auto each = [&](std::string_view form) {
    std::string list;
    for (const Column& column : columns) {
      list += list.empty() ? "" : ", ";
      list += fmt::format(fmt::runtime(form), column.name, column.value, table);
    }
    return list;
  };
  return fmt::format(fmt::runtime(sql),
                     fmt::arg("columns", each(table.empty() ? "{0}" : "{2}.{0}")),
                     fmt::arg("values", each("{1}")), fmt::arg("assignments", each("{0} = {1}")),
                     fmt::arg("excluded", each("{0} = excluded.{0}")));
}

}  // namespace tabuleiro::storage
