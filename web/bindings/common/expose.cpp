#include "bindings/common/expose.hpp"

#include "text/message.hpp"

#include <emscripten/emscripten.h>

#include <map>
#include <new>

namespace knn::inline bindings {
namespace {

struct Call {
  const char* name;
  Result<Val> (*run)(const Val&);
  std::span<const TypeName> types;
};

std::vector<Call>& all_calls() {
  static std::vector<Call> calls;
  return calls;
}

/// The lines of each TypeScript interface, by its name.
std::map<std::string, std::string>& interfaces() {
  static std::map<std::string, std::string> lines;
  return lines;
}

Val answer(std::size_t index, const Val& arguments) {
  try {
    const Result<Val> result = all_calls()[index].run(arguments);
    if (const auto failure = std::exchange(caller_failure(), {})) {
      return *failure;
    }
    return result ? object_of({{"value", *result}})
                  : object_of({{"error", Val(result.error().message)}});
  } catch (const std::bad_alloc&) {
    caller_failure().reset();
    return object_of({{"error", Val(tr("There is not enough memory for this call."))}});
  }
}

Val call_names() { return to_script(all_calls() | std::views::transform(&Call::name)); }

std::string declarations() {
  for (const auto& [name, run, types] : all_calls()) {
    const std::string whole = name;
    const std::size_t dot = whole.find('.');
    const bool is_method = dot != std::string::npos;
    const std::string line = "  " + whole.substr(is_method ? dot + 1 : 0) + "(...values: [" +
                             join_types(", ", types.subspan(is_method ? 2 : 1)) +
                             "]): " + types[0]() + ";\n";
    interfaces()[is_method ? whole.substr(0, dot) : "Native"] += line;
  }
  std::string text;
  for (const auto& [name, lines] : interfaces()) {
    text.append("export interface ").append(name).append(" {\n").append(lines).append("}\n");
  }
  return text;
}

EMSCRIPTEN_BINDINGS(calls) {
  emscripten::function("answer", answer);
  emscripten::function("callNames", call_names);
  emscripten::function("declarations", declarations);
}

} // namespace

Budget supplied(Tag<Budget>) {
  constexpr double turn_ms = 6;
  return [end = emscripten_get_now() + turn_ms] { return emscripten_get_now() < end; };
}

void add_call(const char* name, Result<Val> (*call)(const Val&), std::span<const TypeName> types) {
  all_calls().push_back({name, call, types});
}

std::string declare_interface(const char* name,
                              std::initializer_list<std::pair<const char*, TypeName>> members) {
  std::string lines;
  for (const auto& [member, type] : members) {
    lines.append("  ").append(member).append(": ").append(type()).append(";\n");
  }
  interfaces()[name] = lines;
  return name;
}

std::string join_types(const char* joint, std::span<const TypeName> types) {
  std::string joined;
  for (const TypeName type : types) {
    if (const std::string name = type(); !name.empty()) {
      joined.append(joined.empty() ? "" : joint).append(name);
    }
  }
  return joined;
}

} // namespace knn::inline bindings
