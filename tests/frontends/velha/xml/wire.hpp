#pragma once

#include <string>
#include <vector>

// The protocol written out apart from the code under test. A board is nine of `X`, `O` and `.`.
namespace tabuleiro::velha_xml {

inline const std::string empty_board = ".........";
inline const std::string declaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="no"?>)";

/// One message in canonical form, with its LF.
std::string wire_line(char mark, const std::string& status, const std::string& move = "",
                      const std::string& board = empty_board);

/// Another way to write a move to cell 4 on an empty board, by the mark that `@` stands for.
struct Spelling {
  std::string name;
  std::string text;

  std::string as(char mark) const;
};

std::vector<Spelling> valid_spellings();
/// Each is one whole message.
std::vector<Spelling> invalid_spellings();

/// A blocking connection to a loopback port. Waiting in vain throws.
class WireClient {
public:
  explicit WireClient(int port);
  WireClient(const WireClient&) = delete;
  WireClient& operator=(const WireClient&) = delete;
  ~WireClient() { close(); }

  void send(const std::string& bytes) const;
  void half_close() const;
  void close();

  /// The next line with its LF; empty at the end of the stream.
  std::string line();
  /// Throws unless the next line is this one, byte for byte. The first line sets `mark`.
  void expect(const std::string& status, const std::string& board = empty_board);
  void expect_close();
  /// Waits for input at either client, and returns one that has some.
  static WireClient& first_to_hear(WireClient& one, WireClient& other);

  std::string move(int cell) const { return wire_line(mark, "jogue", std::to_string(cell)); }

  char mark = 0;

private:
  int socket_;
};

}  // namespace tabuleiro::velha_xml
