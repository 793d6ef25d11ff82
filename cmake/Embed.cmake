# Writes every file in FOLDER into the C++ source OUTPUT. Run with `cmake -P`.

file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
set(assets "")
foreach(name IN LISTS names)
  file(SHA1 ${FOLDER}/${name} digest)
  file(SIZE ${FOLDER}/${name} size)
  file(READ ${FOLDER}/${name} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND assets "      {\"${name}\", \"${digest}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"app/web_assets.hpp\"

std::span<const tabuleiro::http::Asset> tabuleiro::app::web_assets() {
  static constexpr http::Asset assets[] = {
${assets}  };
  return assets;
}
")
