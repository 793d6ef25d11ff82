#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "base/time.hpp"
#include "base/user.hpp"

namespace tabuleiro::club {

using ClassKey = std::int64_t;

struct ClassSummary {
  ClassKey key = 0;
  std::string id;
  std::string name;
  int members = 0;
};
BOOST_DESCRIBE_STRUCT(ClassSummary, (), (key, id, name, members))

/// A member of a class, who is always a person with a nickname.
struct Pupil {
  UserId user = nobody;
  std::string nickname;
  std::string name;
  bool admin = false;
  bool banned = false;
  bool has_card = false;
};
BOOST_DESCRIBE_STRUCT(Pupil, (), (user, nickname, name, admin, banned, has_card))

/// The part of a `Store` that holds classes. Whatever writes requires the whole club.
class ClassStore {
public:
  virtual ~ClassStore() = default;

  virtual ClassKey insert(const std::string& id, const std::string& name, Time now) = 0;
  virtual void rename(ClassKey key, const std::string& name) = 0;
  /// Its members keep their accounts.
  virtual void erase(ClassKey key) = 0;
  virtual std::optional<ClassSummary> find(const std::string& id) = 0;
  virtual std::vector<ClassSummary> all() = 0;

  /// Harmless for one who is a member already.
  virtual void add_member(ClassKey key, UserId user) = 0;
  virtual void remove_member(ClassKey key, UserId user) = 0;
  /// In order of name.
  virtual std::vector<Pupil> members(ClassKey key) = 0;
};

}  // namespace tabuleiro::club
