# Writes every file under FOLDER into the C++ source OUTPUT, with NAME.gz and NAME.br as the
# compressed forms of NAME. Run with `cmake -P`.

# Sets `result` to the initialiser of a string_view, which is empty if there is no such file.
function(view_of path result)
  set(${result} "{}" PARENT_SCOPE)
  if(EXISTS ${path})
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
  endif()
endfunction()

file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
list(FILTER names EXCLUDE REGEX "\\.(gz|br)$")
set(assets "")
foreach(name IN LISTS names)
  file(SHA1 ${FOLDER}/${name} digest)
  view_of(${FOLDER}/${name} bytes)
  view_of(${FOLDER}/${name}.gz gzip)
  view_of(${FOLDER}/${name}.br brotli)
  string(APPEND assets "      {\"${name}\", \"${digest}\", ${bytes}, ${gzip}, ${brotli}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"app/web_assets.hpp\"

std::span<const tabuleiro::http::Asset> tabuleiro::app::web_assets() {
  static constexpr http::Asset assets[] = {
${assets}  };
  return assets;
}
")
