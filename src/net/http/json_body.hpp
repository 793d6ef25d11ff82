#pragma once

#include <boost/json/value.hpp>

#include "net/http/message.hpp"

namespace tabuleiro::http {

/// The fields of a request's JSON object; an empty body is an empty object. A field that is null
/// counts as absent. Every member throws `Refused`, naming the field, on input of the wrong shape.
class JsonBody {
public:
  static constexpr int deepest_nesting = 8;

  explicit JsonBody(const Request& request) : JsonBody(std::string_view{request.body}) {}
  explicit JsonBody(std::string_view text);

  bool has(std::string_view name) const { return find(name) != nullptr; }

  std::string text(std::string_view name) const;
  int integer(std::string_view name) const;
  bool flag(std::string_view name, bool when_absent = false) const;
  JsonBody object(std::string_view name) const;
  /// A field of any shape.
  const boost::json::value& require(std::string_view name) const;
  std::vector<std::string> texts(std::string_view name) const;
  TextMap text_map(std::string_view name) const;

  std::string text_or(std::string_view name, const std::string& fallback) const {
    return has(name) ? text(name) : fallback;
  }

private:
  JsonBody() = default;

  const boost::json::value* find(std::string_view name) const;

  boost::json::object fields_;
};

}  // namespace tabuleiro::http
