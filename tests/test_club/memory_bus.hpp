#pragma once

#include <list>
#include <memory>

#include "runtime/bus.hpp"

namespace tabuleiro {

/// Stands in for NATS among clubs whose loops all run on one thread. It must outlive its buses.
class MemoryHub {
public:
  std::unique_ptr<Bus> connect();

  /// While this is set, every message is lost.
  bool drops_messages = false;

private:
  class Member;

  std::list<Bus::Receiver> receivers_;
};

}  // namespace tabuleiro
