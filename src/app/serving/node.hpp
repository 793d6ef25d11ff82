#pragma once

#include "app/serving/options.hpp"

namespace tabuleiro::app {

/// Serves the club until a signal stops it. Refuses if a port, the store or an option is unusable.
Result<> run_node(const ServeOptions& options);

}  // namespace tabuleiro::app
