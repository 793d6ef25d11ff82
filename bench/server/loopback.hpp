#pragma once

#include <string>
#include <string_view>

// The load generator's sockets are plain system calls: it shares its cores with the server, so it
// has to cost far less a message than any server that it measures. Failures throw.

namespace tabuleiro::bench {

/// Owns a file descriptor.
class Descriptor {
public:
  /// Takes what `call` returned, and throws its error if that is negative.
  Descriptor(int number, const char* call);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  int number() const { return number_; }

private:
  int number_;
};

/// A blocking TCP connection to a port of 127.0.0.1. There is no way to dial anything else.
class LoopbackConnection {
public:
  /// It comes from the loopback address that is `source` past 127.0.0.1.
  explicit LoopbackConnection(int port, int source = 0);

  int descriptor() const { return socket_.number(); }

  void send(std::string_view bytes) const;
  /// Waits, for at most a minute, until it can add something to `input`.
  void receive();
  /// Removes from `input` everything up to and with `end`, receiving as needed, and returns it.
  std::string take_through(std::string_view end);
  std::string take(std::size_t length);

  std::string input;

private:
  Descriptor socket_;
};

/// Lets this process and those that it starts have `count` descriptors open.
void allow_descriptors(int count);

}  // namespace tabuleiro::bench
