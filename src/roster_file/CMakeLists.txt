find_library(CSV_LIBRARY csv REQUIRED)

tabuleiro_library(PUBLIC club PRIVATE ${CSV_LIBRARY} PkgConfig::utf8proc TESTED_WITH test_club)
