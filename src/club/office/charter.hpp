#pragma once

#include <optional>
#include <string>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "base/result.hpp"

namespace tabuleiro::codes {
inline constexpr Code members_only{"members_only", Fault::forbidden};
inline constexpr Code assistance_off{"assistance_off", Fault::forbidden};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

enum class Admission {
  open,
  /// Only players and their bots. There are no guests, and nobody signs up unasked.
  members,
};
BOOST_DESCRIBE_ENUM(Admission, open, members)

/// What the admins have decided for the whole club.
struct Charter {
  /// May be empty.
  std::string name;
  Admission access = Admission::open;
  bool chat = true;
  /// Hints, reviews and the analysis board.
  bool assistance = true;
  /// Whether a members' club still takes Velha XML clients, who never say who they are.
  bool xml_port = false;

  bool takes_xml_clients() const { return access == Admission::open || xml_port; }

  Result<> admit_outsider() const {
    if (access == Admission::open) {
      return {};
    }
    return refuse(codes::members_only,
                  "this club is for its members; log in, or ask an admin for an invite");
  }

  Result<> allow_assistance() const {
    if (assistance) {
      return {};
    }
    return refuse(codes::assistance_off, "an admin has turned hints and analysis off");
  }

  bool operator==(const Charter&) const = default;
};
BOOST_DESCRIBE_STRUCT(Charter, (), (name, access, chat, assistance, xml_port))

/// What to change of a `Charter`.
struct Amendment {
  std::optional<std::string> name;
  std::optional<Admission> access;
  std::optional<bool> chat;
  std::optional<bool> assistance;
  std::optional<bool> xml_port;
};

}  // namespace tabuleiro::club
