#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "frontends/velha/player/situation.hpp"

// The protocol is described in docs/programmers/velha-xml.md.
namespace tabuleiro::velha_xml {

using velha::Cell;
using velha_player::Mark;
using velha_player::Situation;
using velha_player::Status;

inline constexpr int default_port = 9123;

/// The one document of the protocol, used in both directions.
struct Message {
  Situation situation;
  std::optional<Cell> move;

  bool operator==(const Message&) const = default;
};

/// The only form that the 2012 clients are known to read: one line, ended by LF.
std::string encode(const Message& message);

/// Parses one document and validates it against the schema, reading no file and no network.
/// A refusal's message may quote the document, so escape it before showing it.
Result<Message> decode(std::string_view document);

}  // namespace tabuleiro::velha_xml
