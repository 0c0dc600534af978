// The one way to give the shell a call, inside an EMSCRIPTEN_BINDINGS block:
//
//   expose<open_link>("openLink");               a function, a member function or a lambda
//   expose<&Snapshot::title>("Snapshot.title");  a method of a handle, which is its first argument
//
// conversion.hpp converts the arguments and the result. A failed `Result`, or a lack of memory, is
// thrown as an Error by shell/wasm.ts once the call has returned: an exception that left
// WebAssembly would unbalance its stack. The build writes the calls' types to build/types.
//
// The shell does not pass an argument for whose type there is a `supplied(Tag<Type>)`.
#pragma once

#include "base/job.hpp"
#include "bindings/common/conversion.hpp"

#include <emscripten/bind.h>

#include <functional>

namespace knn::inline bindings {

/// A few milliseconds from now: one turn of long work.
Budget supplied(Tag<Budget>);

/// `types` is the result's, then the arguments'.
void add_call(const char* name, Result<Val> (*call)(const Val& arguments),
              std::span<const TypeName> types);

namespace calls {

template <class T>
concept Supplied = requires { supplied(Tag<T>{}); };

template <class T> decltype(auto) argument(const Val& arguments, int& next) {
  if constexpr (Supplied<T>) {
    return supplied(Tag<T>{});
  } else if constexpr (std::same_as<T, std::string_view>) {
    return from_script<std::string>(arguments[next++]);
  } else {
    return from_script<T>(arguments[next++]);
  }
}

template <class T> std::string argument_type() {
  if constexpr (Supplied<T>) {
    return "";
  } else {
    return std::same_as<T, ByteString> ? "Uint8Array" : type_name<T>(); // on any kind of buffer
  }
}

template <class T> T value_in(Tag<T>);
template <class T> T value_in(Tag<Result<T>>);

template <auto Function, class... Arguments> Result<Val> call([[maybe_unused]] const Val& given) {
  [[maybe_unused]] int next = 0;
  // Braces, so that the arguments are taken in order.
  std::tuple<decltype(argument<Arguments>(given, next))...> values{
      argument<Arguments>(given, next)...};
  const auto run = [&]() -> decltype(auto) { return std::apply(Function, std::move(values)); };
  using Returned = decltype(run());
  if constexpr (std::is_void_v<Returned>) {
    run();
    return Val::undefined();
  } else if constexpr (std::same_as<Returned, Status>) {
    KNN_CHECK(run());
    return Val::undefined();
  } else if constexpr (is_a<Returned, Result>) {
    KNN_TRY(value, run());
    return to_script(std::move(value));
  } else {
    return to_script(run());
  }
}

template <auto Function, class Returned, class... Arguments> void add(const char* name) {
  static constexpr TypeName types[] = {type_name<decltype(value_in(Tag<Returned>{}))>,
                                       argument_type<std::remove_cvref_t<Arguments>>...};
  add_call(name, call<Function, std::remove_cvref_t<Arguments>...>, types);
}

template <auto F, class R, class... A> void deduce(const char* name, R (*)(A...)) {
  add<F, R, A...>(name);
}
template <auto F, class R, class C, class... A> void deduce(const char* name, R (C::*)(A...)) {
  add<F, R, C, A...>(name);
}
template <auto F, class R, class C, class... A>
void deduce(const char* name, R (C::*)(A...) const) {
  add<F, R, C, A...>(name);
}

} // namespace calls

template <auto Function> void expose(const char* name) {
  if constexpr (std::is_class_v<decltype(Function)>) {
    calls::deduce<Function>(name, +Function);
  } else {
    calls::deduce<Function>(name, Function);
  }
}

/// Every handle needs this as its method `delete`.
template <Handle T> void destroy(T& handle) { delete &handle; }

} // namespace knn::inline bindings
