// The shell's messages, which go through the same catalogue as the core's.
#include "bindings/common/expose.hpp"
#include "text/message.hpp"

namespace knn::inline bindings {
namespace {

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

EMSCRIPTEN_BINDINGS(messages) { expose<translate_for_shell>("translate"); }

} // namespace knn::inline bindings
