#include "net/http/json_body.hpp"

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "base/text.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::http {
namespace {

[[noreturn]] void refuse_field(std::string_view name, std::string_view expected) {
  throw Refused(codes::bad_request, fmt::format("\"{}\" must be {}", name, expected));
}

std::string text_of(const boost::json::value& value, std::string_view name,
                    std::string_view expected) {
  if (!value.is_string()) {
    refuse_field(name, expected);
  }
  return {value.get_string().begin(), value.get_string().end()};
}

}  // namespace

JsonBody::JsonBody(std::string_view text) {
  if (trim(text).empty()) {
    return;
  }
  boost::json::parse_options options;
  options.max_depth = deepest_nesting;
  boost::system::error_code error;
  boost::json::value body = boost::json::parse(text, error, {}, options);
  if (error) {
    throw Refused(codes::bad_request, "the body is not valid JSON: " + error.message());
  }
  if (!body.is_object()) {
    throw Refused(codes::bad_request, "the body must be a JSON object");
  }
  fields_ = std::move(body.get_object());
}

std::string JsonBody::text(std::string_view name) const {
  return text_of(require(name), name, "a string");
}

int JsonBody::integer(std::string_view name) const {
  boost::system::error_code error;
  const int number = require(name).to_number<int>(error);
  if (error) {
    refuse_field(name, "a whole number that fits in 32 bits");
  }
  return number;
}

bool JsonBody::flag(std::string_view name, bool when_absent) const {
  const boost::json::value* value = find(name);
  if (value != nullptr && !value->is_bool()) {
    refuse_field(name, "true or false");
  }
  return value != nullptr ? value->get_bool() : when_absent;
}

JsonBody JsonBody::object(std::string_view name) const {
  const boost::json::object* members = require(name).if_object();
  if (members == nullptr) {
    refuse_field(name, "an object");
  }
  JsonBody inner;
  inner.fields_ = *members;
  return inner;
}

std::vector<std::string> JsonBody::texts(std::string_view name) const {
  constexpr std::string_view expected = "a list of strings";
  const boost::json::array* items = require(name).if_array();
  if (items == nullptr) {
    refuse_field(name, expected);
  }
  std::vector<std::string> list;
  for (const auto& item : *items) {
    list.push_back(text_of(item, name, expected));
  }
  return list;
}

TextMap JsonBody::text_map(std::string_view name) const {
  constexpr std::string_view expected = "an object whose values are strings";
  const boost::json::object* members = require(name).if_object();
  if (members == nullptr) {
    refuse_field(name, expected);
  }
  TextMap map;
  for (const auto& member : *members) {
    map.emplace(member.key(), text_of(member.value(), name, expected));
  }
  return map;
}

const boost::json::value* JsonBody::find(std::string_view name) const {
  const boost::json::value* value = fields_.if_contains(name);
  return value != nullptr && value->is_null() ? nullptr : value;
}

const boost::json::value& JsonBody::require(std::string_view name) const {
  const boost::json::value* value = find(name);
  if (value == nullptr) {
    throw Refused(codes::bad_request, fmt::format("the body lacks \"{}\"", name));
  }
  return *value;
}

}  // namespace tabuleiro::http
