#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <boost/json/fwd.hpp>

#include "base/enum_names.hpp"
#include "base/result.hpp"

namespace tabuleiro::inline game {

/// A part of a JSON document that nobody vouches for. Asking it for what it is not throws `Misfit`,
/// which names the part; read it inside `read_json`. The document must outlive it.
class JsonField {
public:
  struct Misfit : std::runtime_error {
    using std::runtime_error::runtime_error;
  };

  JsonField(const boost::json::value& value, std::string path)
      : value_(&value), path_(std::move(path)) {}

  JsonField operator[](std::string_view key) const;
  /// Nothing if the member is missing or null.
  std::optional<JsonField> find(std::string_view key) const;
  std::vector<std::string> keys() const;
  std::vector<JsonField> items() const;
  /// Of a list that must have `count`.
  std::vector<JsonField> items(std::size_t count) const;

  bool is_null() const;
  bool flag() const;
  int number(int least, int most) const;
  std::string text() const;

  template <class Enum>
  Enum named() const {
    const std::optional<Enum> value = enum_named<Enum>(text());
    expect(value.has_value(), "is not a name that the game knows");
    return *value;
  }

  /// Throws unless `holds`. `complaint` follows the part's path, as in "is off the board".
  void expect(bool holds, std::string_view complaint) const;
  /// Throws for the first part of `wanted` that this lacks or contradicts. It may have more
  /// members.
  void expect_like(const boost::json::value& wanted, std::string_view complaint) const;

private:
  const boost::json::value* value_;
  std::string path_;
};

/// What `read` returns, or a refusal for the field that did not fit.
template <class Read>
Result<std::invoke_result_t<Read>> read_json(Read read) {
  try {
    return read();
  } catch (const JsonField::Misfit& misfit) {
    return refuse(codes::bad_request, misfit.what());
  }
}

}  // namespace tabuleiro::inline game
