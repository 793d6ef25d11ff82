#include "runtime/telemetry/counts.hpp"

namespace tabuleiro::telemetry {

KeyedCounter& refusals_sent() {
  static KeyedCounter refusals;
  return refusals;
}

}  // namespace tabuleiro::telemetry
