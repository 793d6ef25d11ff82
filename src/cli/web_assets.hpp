#pragma once

#include "http/assets.hpp"

namespace tabuleiro {

/// The bundled browser client. The build generates the definition.
std::span<const http::Asset> web_assets();

}  // namespace tabuleiro
