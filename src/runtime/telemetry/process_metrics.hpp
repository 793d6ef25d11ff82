#pragma once

#include "runtime/telemetry/exposition.hpp"

namespace tabuleiro::telemetry {

/// Adds CPU time, memory and descriptors, under the names that Prometheus's own clients use.
/// Leaves out what the system will not tell, as when no descriptor is free to ask with.
void expose_process(Exposition& page);

}  // namespace tabuleiro::telemetry
