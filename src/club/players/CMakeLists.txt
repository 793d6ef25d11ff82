tabuleiro_library(PUBLIC club_services PRIVATE PkgConfig::utf8proc TESTED_WITH test_club)
