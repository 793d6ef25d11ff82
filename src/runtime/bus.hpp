#pragma once

#include <functional>
#include <string>

namespace tabuleiro::inline runtime {

/// Carries messages to the club's other nodes. It may lose any of them.
class Bus {
public:
  /// May be called on any thread, until the bus is destroyed.
  using Receiver = std::function<void(std::string message)>;

  virtual ~Bus() = default;

  /// Gives `receiver` what other nodes publish from now on. Called once, before any `publish`.
  virtual void start(Receiver receiver) = 0;
  /// Never blocks.
  virtual void publish(std::string message) = 0;
  virtual bool is_connected() const = 0;
};

}  // namespace tabuleiro::inline runtime
