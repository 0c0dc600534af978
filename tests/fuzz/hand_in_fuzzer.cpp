#include "api/gradebook_view.hpp"
#include "fuzzing.hpp"
#include "homework.hpp"

void knn::fuzz(std::string_view input) {
  static const Gradebook empty = *Gradebook::open(teachers_copy());
  Book book{empty};
  if (!book.begin("file", {std::string(input)})) {
    return;
  }
  // A few bytes can ask for a big model, which a teacher would stop too.
  int turns = 0;
  if (*book.step([&] { return ++turns < 500; }) < 1) {
    return;
  }
  const BookRow row = book.row(0);
  for (const BookColumn& column : book.columns()) {
    const double mark = row.cells[column.step].mark.value_or(0);
    expect(mark == 0 || mark == column.marks, "A step has other marks than the teacher's.");
  }
  expect(book.csv().find("\n=") == std::string::npos || book.csv().find('"') != std::string::npos,
         "A row of the CSV starts with a formula.");
}
