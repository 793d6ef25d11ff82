#pragma once

#include <string>

namespace tabuleiro::arena {

/// A seccomp program, as bubblewrap reads it. It refuses the calls by which a program could slip
/// its `Warden` or reach what namespaces do not hide. Empty on a processor that it does not know.
std::string system_call_filter();

}  // namespace tabuleiro::arena
