#include "text/language.hpp"

#include <utility>

namespace knn::inline text {
namespace {

std::uint32_t changes = 0;
int english_scopes = 0;

NumberMarks& readers_marks() {
  static NumberMarks marks;
  return marks;
}

} // namespace

void use_number_marks(NumberMarks marks) {
  readers_marks() = std::move(marks);
  ++changes;
}

const NumberMarks& number_marks() {
  static const NumberMarks english;
  return InEnglish::applies() ? english : readers_marks();
}

std::uint32_t language_changes() { return changes; }

InEnglish::InEnglish() { ++english_scopes; }
InEnglish::~InEnglish() { --english_scopes; }
bool InEnglish::applies() { return english_scopes > 0; }

} // namespace knn::inline text
