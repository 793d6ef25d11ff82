#include "game/json_field.hpp"

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "base/text.hpp"

namespace tabuleiro::inline game {

JsonField JsonField::operator[](std::string_view key) const {
  expect(value_->is_object(), "must be an object");
  const boost::json::value* member = value_->get_object().if_contains(key);
  std::string path = path_ + '.';
  path += key;
  if (member == nullptr) {
    throw Misfit(printable(path) + " is missing");
  }
  return {*member, std::move(path)};
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
  expect(value_->is_object(), "must be an object");
  const boost::json::value* member = value_->get_object().if_contains(key);
  return member == nullptr || member->is_null() ? std::nullopt : std::optional((*this)[key]);
}

std::vector<std::string> JsonField::keys() const {
  expect(value_->is_object(), "must be an object");
  std::vector<std::string> names;
  for (const auto& member : value_->get_object()) {
    names.emplace_back(member.key());
  }
  return names;
}

std::vector<JsonField> JsonField::items() const {
  expect(value_->is_array(), "must be a list");
  std::vector<JsonField> fields;
  fields.reserve(value_->get_array().size());
  for (const boost::json::value& item : value_->get_array()) {
    fields.emplace_back(item, path_ + '[' + std::to_string(fields.size()) + ']');
  }
  return fields;
}

std::vector<JsonField> JsonField::items(std::size_t count) const {
  std::vector<JsonField> fields = items();
  if (fields.size() != count) {
    expect(false, fmt::format("must have {} items", count));
  }
  return fields;
}

bool JsonField::is_null() const {
  return value_->is_null();
}

bool JsonField::flag() const {
  expect(value_->is_bool(), "must be true or false");
  return value_->get_bool();
}

int JsonField::number(int least, int most) const {
  if (!value_->is_int64() || value_->get_int64() < least || value_->get_int64() > most) {
    expect(false, fmt::format("must be a whole number from {} to {}", least, most));
  }
  return static_cast<int>(value_->get_int64());
}

std::string JsonField::text() const {
  expect(value_->is_string(), "must be a string");
  return std::string(value_->get_string());
}

void JsonField::expect(bool holds, std::string_view complaint) const {
  if (!holds) {
    throw Misfit(fmt::format("{} {}", printable(path_), complaint));
  }
}

void JsonField::expect_like(const boost::json::value& wanted, std::string_view complaint) const {
  if (*value_ == wanted) {
    return;
  }
  if (wanted.is_object()) {
    expect(value_->is_object(), complaint);
    for (const auto& member : wanted.get_object()) {
      (*this)[member.key()].expect_like(member.value(), complaint);
    }
  } else if (wanted.is_array()) {
    const std::vector<JsonField> fields = items();
    expect(fields.size() == wanted.get_array().size(), complaint);
    for (std::size_t index = 0; index < fields.size(); ++index) {
      fields[index].expect_like(wanted.get_array()[index], complaint);
    }
  } else {
    // JSON does not tell 1 from 1.0, though Boost does.
    expect(wanted.is_number() && value_->is_number() &&
               wanted.to_number<double>() == value_->to_number<double>(),
           complaint);
  }
}

}  // namespace tabuleiro::inline game
