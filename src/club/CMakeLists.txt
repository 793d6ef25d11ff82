tabuleiro_library(PUBLIC core telemetry Threads::Threads
                  PRIVATE PkgConfig::sodium PkgConfig::utf8proc spdlog::spdlog
                  TESTED_WITH test_club)
