#pragma once

#include "runtime/telemetry/instruments.hpp"

// Events that happen far from whoever reports them. Like the log, these belong to the process.
namespace tabuleiro::telemetry {

/// Actions, of people and of bots, that this process has made durable.
inline constinit Counter actions_stored;

/// Refusals sent over HTTP or a WebSocket, by code.
inline KeyedCounter& refusals_sent() {
  static KeyedCounter refusals;
  return refusals;
}

}  // namespace tabuleiro::telemetry
