pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET GLOBAL libqrencode)

tabuleiro_library(PUBLIC club http PRIVATE roster_file study Boost::url PkgConfig::qrencode
                  TESTED_WITH test_club)
