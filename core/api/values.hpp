// How a type says what it is in JavaScript. web/bindings/common/expose.hpp converts it and writes
// its TypeScript type from this, so neither is written by hand. Use these in a named namespace:
//
//   KNN_MEMBERS(Listed, id, saved_at)          an object, {id, savedAt}
//   KNN_NAMES(DocumentKind, scene, hand_in)    a text, "scene" or "hand-in"
//   KNN_HANDLE(Snapshot)                       stays in C++, until the shell calls `delete()`
//   auto plain(Vec at) { return std::pair(at.x, at.y); }       a result that leaves as another type
#pragma once

#include "text/message.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace knn::inline api {

/// A Uint8Array, copied either way.
struct ByteString : std::string {};

/// A result that is copied to a typed array. A `std::span` of numbers is a view instead, which is
/// good until the next call.
template <class T> struct TypedArray : std::vector<T> {};

inline std::string plain(const Phrase& phrase) { return tr(phrase); }

/// Lets a function be overloaded for a type without a value of it.
template <class T> struct Tag {};

/// A snake_case name in camelCase, or with hyphens.
template <std::size_t Size> struct Respelled {
  consteval Respelled(const char (&name)[Size], bool hyphens) {
    for (std::size_t from = 0, to = 0; from < Size; ++from, ++to) {
      const bool joint = name[from] == '_';
      text[to] = !joint ? name[from] : hyphens ? '-' : static_cast<char>(name[++from] - 'a' + 'A');
    }
  }
  char text[Size]{};
};
template <Respelled Name> inline constexpr const char* respelled = Name.text;

} // namespace knn::inline api

// KNN_EACH(f, a, b) is `f(a), f(b)`, for up to 16. A macro cannot call itself, so each KNN_SCAN
// reads the text again, and that expands one more item.
#define KNN_EACH(f, ...) KNN_SCAN4(KNN_SCAN4(KNN_SCAN4(KNN_SCAN4(KNN_NEXT(f, __VA_ARGS__)))))
#define KNN_SCAN4(...) KNN_SCAN(KNN_SCAN(KNN_SCAN(__VA_ARGS__)))
#define KNN_SCAN(...) __VA_ARGS__
#define KNN_NEXT(f, item, ...) f(item) __VA_OPT__(, KNN_LATER KNN_BRACKETS(f, __VA_ARGS__))
#define KNN_LATER() KNN_NEXT
#define KNN_BRACKETS ()

#define KNN_MEMBER(name) std::pair(respelled<Respelled(#name, false)>, &Described::name)
#define KNN_NAME(name) std::pair(respelled<Respelled(#name, true)>, Described::name)

#define KNN_HANDLE(Type)                                                                           \
  constexpr const char* name_of(Tag<Type>) { return #Type; }

#define KNN_MEMBERS(Type, ...)                                                                     \
  KNN_HANDLE(Type)                                                                                 \
  constexpr auto members_of(Tag<Type>) {                                                           \
    using Described = Type;                                                                        \
    return std::make_tuple(KNN_EACH(KNN_MEMBER, __VA_ARGS__));                                     \
  }

#define KNN_NAMES(Type, ...)                                                                       \
  constexpr auto names_of(Tag<Type>) {                                                             \
    using Described = Type;                                                                        \
    return std::array{KNN_EACH(KNN_NAME, __VA_ARGS__)};                                            \
  }
