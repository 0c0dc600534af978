# Writes SOURCE, which defines knn::all_assets() with the bytes of FILES.
set(rows "")
foreach(file ${FILES})
  string(REGEX MATCH "[^/]+/[^/]+$" path ${file})
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND rows "    {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${SOURCE} "#include \"data/assets.hpp\"

std::span<const knn::Asset> knn::data::all_assets() {
  static const std::vector<Asset> assets = {
${rows}  };
  return assets;
}
")
