pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET GLOBAL qrcodegencpp)

tabuleiro_library(PUBLIC club http PRIVATE roster_file study Boost::url PkgConfig::qrcodegen
                  TESTED_WITH test_club)
