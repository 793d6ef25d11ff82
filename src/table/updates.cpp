#include "table/updates.hpp"

#include <algorithm>

#include "base/json_changes.hpp"
#include "table/json.hpp"

namespace tabuleiro::inline table {
namespace {

namespace json = boost::json;

bool names_cell(std::string_view action, std::int64_t cell, std::int64_t columns) {
  return action.size() == 2 && action[0] == 'a' + cell % columns &&
         action[1] == '1' + cell / columns;
}

/// Leaves out the names of a grid's targets where they repeat something else. They would be the
/// larger part of a move in Reversi.
std::optional<std::string> abbreviate_targets(const json::value& position, std::string_view key,
                                              std::string_view value) {
  if ((key != "legal" && key != "targets") || !position.is_object()) {
    return std::nullopt;
  }
  const json::value* const columns = position.get_object().if_contains("columns");
  const json::value* const found = position.get_object().if_contains("targets");
  if (columns == nullptr || found == nullptr || found->as_object().empty()) {
    return std::nullopt;
  }
  const json::object& targets = found->get_object();
  JsonWriter list;
  if (key == "legal") {
    list.list(targets, [&](const auto& target) { list.text(target.key()); });
    return std::move(list).finish() == value ? std::optional(R"("targets")") : std::nullopt;
  }
  for (const auto& target : targets) {
    if (!names_cell(target.key(), target.value().as_int64(), columns->as_int64())) {
      return std::nullopt;
    }
  }
  list.list(targets, [&](const auto& target) { list.value(target.value()); });
  return std::move(list).finish();
}

std::string whole_message(std::string_view table) {
  return std::string(R"({"type":"table","table":)").append(table) += '}';
}

}  // namespace

std::string table_message(const TableView& table) {
  return whole_message(json_text(table));
}

std::string TableUpdates::next(const TableView& table) {
  constexpr std::size_t usual_length = 400;
  constexpr std::size_t cache_line = 64;
  constexpr std::size_t most_prefetched = 16 * cache_line;
  // Among thousands of tables the copy has left the CPU's cache. It comes back meanwhile.
  for (std::size_t at = 0; at < std::min(told_.size(), most_prefetched); at += cache_line) {
    __builtin_prefetch(&told_[at]);
  }
  const std::string text = json_text(table);
  std::string message;
  if (told_.empty()) {
    message = whole_message(text);
  } else {
    message.reserve(usual_length);
    message = R"({"type":"table_changes","table":)";
    append_json_changes(message, told_, text, [&table](auto key, auto value) {
      return abbreviate_targets(table.position, key, value);
    });
    message += '}';
  }
  // Assigning a longer text would double the memory.
  if (text.size() > told_.capacity()) {
    told_ = std::string();
    told_.reserve(text.size() + text.size() / 16);
  }
  told_ = text;
  return message;
}

}  // namespace tabuleiro::inline table
