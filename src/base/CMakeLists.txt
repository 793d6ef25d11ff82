pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-i18n icu-uc)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

tabuleiro_library(PUBLIC Boost::json fmt::fmt tl::expected
                  PRIVATE Iconv::Iconv PkgConfig::icu PkgConfig::utf8proc ${CSV_LIBRARY})
