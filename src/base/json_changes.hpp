#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tabuleiro::inline base {

/// Is given the key and the new value of each field that changed, at any depth, and may return
/// JSON to send in that value's place.
using Shorthand =
    std::function<std::optional<std::string>(std::string_view key, std::string_view value)>;

/// Appends what turns the object `before` into the object `after`, in the form that
/// docs/programmers/api.md gives. Both must come from a `JsonWriter`, with their keys in one order.
///
/// It compares text, which a watcher can keep in a fraction of a tree's memory. Fields that seldom
/// change should come last, since an equal remainder is passed over at once.
void append_json_changes(std::string& out, std::string_view before, std::string_view after,
                         const Shorthand& shorthand = {});

}  // namespace tabuleiro::inline base
