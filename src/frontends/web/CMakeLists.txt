pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET GLOBAL qrcodegencpp)

tabuleiro_library(PUBLIC club net_http PRIVATE club_study Boost::url PkgConfig::qrcodegen
                  TESTED_WITH test_club)
