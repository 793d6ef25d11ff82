#pragma once

#include <functional>
#include <memory>
#include <string>

#include "frontends/othello/strength.hpp"

// Our Reversi engine, for programs that load one; see docs/programmers/notation.md.

namespace tabuleiro::othello {

/// Both are given whole lines, and may be called from a searching thread, though never at once.
struct Outlets {
  std::function<void(const std::string&)> answer;
  /// For faults that the protocol has no answer for.
  std::function<void(const std::string&)> complain;
};

/// The engine's side of one protocol. Destroying it ends any search.
class Conversation {
public:
  virtual ~Conversation() = default;

  /// Returns false once told to quit.
  virtual bool hear(std::string_view line) = 0;
};

/// Speaks NBoard if the first command is "nboard", and otherwise GTP.
std::unique_ptr<Conversation> open_conversation(const Strength& strength, Outlets outlets);

}  // namespace tabuleiro::othello
