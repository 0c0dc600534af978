// The gradebook, and lessons in a course platform. None of it needs the canvas, so the command
// calls it too.
#include "api/course_platform.hpp"
#include "api/gradebook_view.hpp"
#include "bindings/page/page.hpp"

namespace knn::inline bindings {
namespace {

ResumeData resume_data(const LessonPlayer& player, const Val& fits) {
  return write_resume_data(*player.lesson(), player.progress(),
                           [&](const std::string& text) { return fits(text).as<bool>(); });
}

// clang-format off
EMSCRIPTEN_BINDINGS(homework) {
  expose<snapshot_of_lesson>("snapshotOfLesson");
  expose<snapshot_of_lesson_file>("snapshotOfLessonFile");
  expose<for_students>("Snapshot.forStudents");

  expose<open_book>("openBook");
  expose<check_hand_in_count>("checkHandInCount");
  expose<&Book::begin>("Book.begin");
  expose<&Book::step>("Book.step");
  expose<[](Book& it) { return it.marks.entries().size(); }>("Book.size");
  expose<[](Book& it) { return translated(it.marks.lesson()).title; }>("Book.title");
  expose<&Book::columns>("Book.columns");
  expose<&Book::row>("Book.row");
  expose<&Book::set_mark>("Book.setMark");
  expose<[](Book& it, std::size_t row, std::size_t step) { return it.marks.answer_key(row, step); }>("Book.answerKey");
  expose<&Book::csv>("Book.csv");
  expose<show_hand_in>("Book.show");
  expose<destroy<Book>>("Book.delete");

  expose<join_platform>("joinPlatform");
  expose<standing_of>("standing");
  expose<resume_data>("resumeData");
}
// clang-format on

} // namespace
} // namespace knn::inline bindings
