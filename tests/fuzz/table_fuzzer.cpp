#include "data/import/file_kind.hpp"
#include "data/whole_text.hpp"
#include "format/json_input.hpp"
#include "imported_table.hpp"

void knn::fuzz(std::string_view input) {
  static_cast<void>(file_kind(input, static_cast<double>(input.size())));
  // As from the shell's decoder, which replaces what is not UTF-8.
  const auto decoded = Json::parse(json_text(Json(input))).get<std::string>();
  const auto imported = read_whole_text(decoded);
  if (imported) {
    expect_sound(*imported);
  }
}
