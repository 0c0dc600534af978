// What a function returns when outside input can make it fail. Programmers' mistakes assert.
#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace knn::inline base {

/// A sentence for the user that names the argument, the value and the rule.
struct Error {
  std::string message;
};

template <class T = void> class [[nodiscard]] Result {
public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() & { return std::get<0>(state_); }
  const T& operator*() const& { return std::get<0>(state_); }
  T&& operator*() && { return std::get<0>(std::move(state_)); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(state_); }

private:
  std::variant<T, Error> state_;
};

/// `return {};` is success.
template <> class [[nodiscard]] Result<void> {
public:
  Result() = default;
  Result(Error error) : error_(std::move(error)), failed_(true) {}

  explicit operator bool() const { return !failed_; }
  const Error& error() const {
    assert(failed_);
    return error_;
  }

private:
  Error error_;
  bool failed_ = false;
};

using Status = Result<>;

} // namespace knn::inline base

/// Returns the error of a failed `Result` from the enclosing function.
#define KNN_CHECK(expression)                                                                      \
  if (const auto& checked = (expression); !checked)                                                \
  return checked.error()

/// Declares `name` as the value of a `Result`, or returns its error from the enclosing function.
#define KNN_TRY(name, expression)                                                                  \
  auto name##_result = (expression);                                                               \
  if (!name##_result)                                                                              \
    return name##_result.error();                                                                  \
  auto& name = *name##_result // NOLINT(bugprone-macro-parentheses): a declaration
