// The reader's language, which messages and numbers follow unless they are meant for a program.
#pragma once

#include <cstdint>
#include <string>

namespace knn::inline text {

/// How a language writes 1,234.5.
struct NumberMarks {
  std::string decimal = ".";
  std::string group = ",";
};

/// Whether messages come from a catalogue just now.
bool is_translating();

/// Call with each `use_catalogue`.
void use_number_marks(NumberMarks marks);
const NumberMarks& number_marks();

/// Grows with each change of language: part of the key of any result that may hold text.
std::uint32_t language_changes();

/// While one lives, messages and numbers are English: for whatever is stored, marked, exported or
/// told to a program. It must not live across a job's pause.
class InEnglish {
public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();

  static bool applies();
};

} // namespace knn::inline text
