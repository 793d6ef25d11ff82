#pragma once

#include "net/http/assets.hpp"

namespace tabuleiro::app {

/// The bundled browser client. The build generates the definition.
std::span<const http::Asset> web_assets();

}  // namespace tabuleiro::app
