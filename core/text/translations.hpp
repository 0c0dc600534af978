// One language's messages, as tools/languages.mjs compiles them from its gettext file.
#pragma once

#include "text/language.hpp"

#include <string>

namespace knn::inline text {

struct Translations : NumberMarks {
  /// Four bytes for each message, the lowest first: the FNV-1a hash of its context, the byte 4 and
  /// its English. All languages share them, so none repeats the English.
  std::string keys;
  /// For each key a text that ends in the byte 0, and is empty if it is not translated. The byte 1
  /// separates plural forms. A slot is the byte 16 plus its place in `value_slots`, and `{count}`
  /// comes after those.
  std::string texts;
  /// The digit of the plural form for each count below 200. Larger counts repeat the last hundred.
  std::string forms;
};

/// From now on messages and numbers follow these. Empty ones bring English back.
void use_translations(Translations translations);

} // namespace knn::inline text
