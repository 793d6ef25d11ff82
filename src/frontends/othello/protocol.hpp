#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "frontends/othello/strength.hpp"
#include "games/reversi/bitboard.hpp"

// Our Reversi engine, for programs that load one; see docs/programmers/notation.md.

namespace tabuleiro::othello {

/// Both are given whole lines, and may be called from a searching thread, though never at once.
struct Outputs {
  std::function<void(const std::string&)> answer;
  /// For faults that the protocol has no answer for.
  std::function<void(const std::string&)> complain;
};

/// The engine's side of one protocol. Destroying it ends any search.
class Protocol {
public:
  virtual ~Protocol() = default;

  /// Returns false once told to quit.
  virtual bool handle(std::string_view line) = 0;
};

/// Speaks NBoard if the first command is "nboard", and otherwise GTP.
std::unique_ptr<Protocol> open_protocol(const Strength& strength, Outputs outputs);

/// Version 2 of the Go Text Protocol, as Othello programs use it.
std::unique_ptr<Protocol> speak_gtp(const Strength& strength, const Outputs& outputs);

/// Version 2 of the NBoard protocol, and the bare moves of version 1.
std::unique_ptr<Protocol> speak_nboard(const Strength& strength, const Outputs& outputs);

using Words = std::vector<std::string>;

/// In lower case, and without any comment.
Words words_of(std::string_view line);

/// Such as "F5", as both protocols' programs write it.
std::string capital_name(reversi::Square square);

}  // namespace tabuleiro::othello
