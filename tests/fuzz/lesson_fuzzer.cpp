#include "format/json_input.hpp"
#include "format/packing.hpp"
#include "fuzzing.hpp"

void knn::fuzz(std::string_view input) {
  const auto json = parse_json_file(input);
  if (const auto lesson = json ? load_document({{"lesson", *json}}) : json.error()) {
    expect_usable(*lesson);
  }
}
