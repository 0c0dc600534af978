#include "documents/resume_data.hpp"
#include "fuzzing.hpp"
#include "homework.hpp"

void knn::fuzz(std::string_view input) {
  const Lesson& lesson = *teachers_copy().lesson;
  const Student student{"Ada", "s1"};
  const auto progress = read_resume_data(input, lesson, student);
  if (!progress) {
    return;
  }
  constexpr std::size_t room = 400;
  const ResumeData data = write_resume_data(
      lesson, *progress, [](const std::string& text) { return text.size() <= room; });
  expect(data.text.size() <= room, data.text);
  const auto again = read_resume_data(data.text, lesson, student);
  expect(static_cast<bool>(again), again ? "" : again.error().message);
  for (const std::size_t step : data.left_out) {
    expect(again->steps[step].elsewhere, "An answer was left out without a word.");
  }
}
