#include "format/json_input.hpp"
#include "format/lesson_json.hpp"
#include "fuzzing.hpp"

void knn::fuzz(std::string_view input) {
  const auto json = parse_json(input, "The lesson");
  if (const auto lesson = json ? read_lesson(*json) : json.error()) {
    expect_usable(lesson_document(*lesson));
  }
}
