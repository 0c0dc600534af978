// The reader's language, and the shell's messages and numbers, which follow it as the core's do.
#include "bindings/common/expose.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/translations.hpp"

#include <forward_list>

namespace knn::inline bindings {

struct PackedTranslations : NumberMarks {
  ByteString keys, texts;
  std::string forms;
};
KNN_MEMBERS(PackedTranslations, decimal, group, keys, texts, forms)

namespace {

std::forward_list<InEnglish> english_calls;

void use_packed(const PackedTranslations& it) {
  use_translations({it, it.keys, it.texts, it.forms});
}

std::string translate_for_shell(const std::string& context, const std::string& english,
                                const std::string& plural, std::size_t count, const Val& slots) {
  const Message message{context, english, plural, count};
  const std::vector<std::string_view> names = value_slots(message);
  std::vector<std::string> texts(names.size()); // which the values borrow
  std::vector<SlotValue> values;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Val value = slots[std::string(names[i])];
    if (value.isNumber()) {
      values.emplace_back(static_cast<std::int64_t>(value.as<double>()));
    } else {
      texts[i] = value.as<std::string>();
      values.emplace_back(texts[i]);
    }
  }
  return translate(message, values);
}

} // namespace

EMSCRIPTEN_BINDINGS(messages) {
  expose<translate_for_shell>("translate");
  expose<use_packed>("useTranslations");
  expose<[] { english_calls.emplace_front(); }>("beginEnglish");
  expose<[] { english_calls.pop_front(); }>("endEnglish");
  expose<number_to_keep>("numberToKeep");
  expose<number_to_edit>("numberToEdit");
}

} // namespace knn::inline bindings
