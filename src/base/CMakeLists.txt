pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
find_library(CSV_LIBRARY csv REQUIRED)

tabuleiro_library(PUBLIC Boost::json fmt::fmt tl::expected
                  PRIVATE PkgConfig::utf8proc ${CSV_LIBRARY})
