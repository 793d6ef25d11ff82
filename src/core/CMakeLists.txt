pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

tabuleiro_library(PUBLIC Boost::json fmt::fmt tl::expected
                  PRIVATE PkgConfig::sodium PkgConfig::utf8proc)
