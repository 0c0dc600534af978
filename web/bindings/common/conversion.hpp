// C++ values as JavaScript's and back, and their TypeScript types. api/values.hpp says how a type
// joins in. A `Val` crosses as it is, for a caller's value that has yet to be checked.
#pragma once

#include "api/values.hpp"
#include "bindings/common/script_values.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <variant>

namespace knn::inline bindings {

template <class T, template <class...> class Template> inline constexpr bool is_a = false;
template <template <class...> class Template, class... Parts>
inline constexpr bool is_a<Template<Parts...>, Template> = true;

template <class T>
concept Converted = requires(const T& value) { plain(value); } && std::is_class_v<T>;
template <class T>
concept Received = requires(const Val& value) { received(Tag<T>{}, value); };
template <class T>
concept HasMembers = requires { members_of(Tag<T>{}); };
template <class T>
concept Handle = requires { name_of(Tag<T>{}); } && !HasMembers<T>;
template <class T>
concept Tuple = is_a<T, std::pair> || is_a<T, std::tuple>;
template <class T>
concept NumberView = std::is_arithmetic_v<typename T::element_type> && std::ranges::view<T>;

/// Calls `visit(name, pointer)` for each member that KNN_MEMBERS lists.
template <class T> void for_each_listed(auto visit) {
  std::apply([&](auto... each) { (visit(each.first, each.second), ...); }, members_of(Tag<T>{}));
}

/// A handle must be given as an rvalue, since the shell becomes its owner.
template <class Given> Val to_script(Given&& value) {
  using T = std::remove_cvref_t<Given>;
  if constexpr (std::same_as<T, Val> || std::same_as<T, bool> || std::same_as<T, std::string>) {
    return Val(value);
  } else if constexpr (std::same_as<T, char>) {
    return Val(std::string(value == 0 ? 0 : 1, value));
  } else if constexpr (std::is_arithmetic_v<T>) {
    return Val(static_cast<double>(value));
  } else if constexpr (std::is_enum_v<T>) {
    static constexpr auto names = names_of(Tag<T>{});
    const auto found = std::ranges::find(names, value, &std::pair<const char*, T>::second);
    return Val(names.at(found - names.begin()).first);
  } else if constexpr (std::same_as<T, ByteString>) {
    return copy_out(std::span(reinterpret_cast<const std::uint8_t*>(value.data()), value.size()));
  } else if constexpr (Handle<T>) {
    const auto address = reinterpret_cast<std::uintptr_t>(new T(std::forward<Given>(value)));
    return Val::module_property("handle")(Val(name_of(Tag<T>{})), address);
  } else if constexpr (HasMembers<T>) {
    Val object = Val::object();
    for_each_listed<T>([&](auto name, auto member) { object.set(name, to_script(value.*member)); });
    return object;
  } else if constexpr (Converted<T>) {
    return to_script(plain(value));
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return Val(std::string(value));
  } else if constexpr (is_a<T, std::optional>) {
    return value ? to_script(*std::forward<Given>(value)) : Val::undefined();
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit([](const auto& held) { return to_script(held); }, value);
  } else if constexpr (is_a<T, TypedArray>) {
    return copy_out<typename T::value_type>(value);
  } else if constexpr (NumberView<T>) {
    return Val(emscripten::typed_memory_view(value.size(), value.data()));
  } else if constexpr (std::same_as<T, Matrix>) {
    return rows_of(value.values(), value.rows());
  } else if constexpr (std::same_as<T, std::vector<double>> ||
                       std::same_as<T, std::vector<std::size_t>>) {
    return array_of(value);
  } else {
    Val array = Val::array();
    const auto add = [&](const auto&... item) { (array.call<void>("push", to_script(item)), ...); };
    if constexpr (Tuple<T>) {
      std::apply(add, value);
    } else {
      std::ranges::for_each(value, add);
    }
    return array;
  }
}

/// Unchecked: the shell is held to these types by tsc. A handle comes as a reference, and a type
/// that has a `received(Tag<T>, value)` is made by that.
template <class T> std::conditional_t<Handle<T>, T&, T> from_script(const Val& value) {
  if constexpr (Received<T>) {
    return received(Tag<T>{}, value);
  } else if constexpr (std::same_as<T, Val> || std::same_as<T, bool> ||
                       std::same_as<T, std::string>) {
    return value.as<T>();
  } else if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<T>(value.as<double>());
  } else if constexpr (std::is_enum_v<T>) {
    static constexpr auto names = names_of(Tag<T>{});
    const auto name = value.as<std::string>();
    const auto found = std::ranges::find(names, name, &std::pair<const char*, T>::first);
    return names.at(found - names.begin()).second;
  } else if constexpr (std::same_as<T, ByteString>) {
    return {value.as<std::string>()};
  } else if constexpr (Handle<T>) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): `to_script` gave out this address
    return *reinterpret_cast<T*>(value["address"].as<std::uintptr_t>());
  } else if constexpr (HasMembers<T>) {
    T made{};
    for_each_listed<T>([&]<class Member, class Owner>(auto name, Member Owner::* member) {
      made.*member = from_script<Member>(value[name]);
    });
    return made;
  } else if constexpr (is_a<T, std::optional>) {
    return value.isUndefined() ? T() : T(from_script<typename T::value_type>(value));
  } else if constexpr (is_a<T, std::pair>) {
    return {from_script<typename T::first_type>(value[0]),
            from_script<typename T::second_type>(value[1])};
  } else {
    T items;
    for (const Val& item : value) {
      items.insert(items.end(), from_script<typename T::value_type>(item));
    }
    return items;
  }
}

/// Gives a TypeScript type. Only the build calls these.
using TypeName = std::string (*)();

/// Notes `export interface name` with these members, and returns `name`.
std::string declare_interface(const char* name,
                              std::initializer_list<std::pair<const char*, TypeName>> members);
/// The types that are not empty, with `joint` between them.
std::string join_types(const char* joint, std::span<const TypeName> types);

template <class Given> std::string type_name() {
  using T = std::remove_cvref_t<Given>;
  if constexpr (std::is_void_v<T>) {
    return "void";
  } else if constexpr (std::same_as<T, Val> || Received<T>) {
    return "any";
  } else if constexpr (std::same_as<T, bool>) {
    return "boolean";
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::same_as<T, char> ? "string" : "number";
  } else if constexpr (std::is_enum_v<T>) {
    std::string names;
    for (const auto& [name, value] : names_of(Tag<T>{})) {
      names.append(" | \"").append(name).append("\"");
    }
    return names.substr(3);
  } else if constexpr (std::same_as<T, ByteString>) {
    return "Uint8Array<ArrayBuffer>";
  } else if constexpr (Handle<T>) {
    return name_of(Tag<T>{});
  } else if constexpr (HasMembers<T>) {
    const auto declare =
        []<class... Member, class... Owner>(std::pair<const char*, Member Owner::*>... each) {
          return declare_interface(name_of(Tag<T>{}), {{each.first, type_name<Member>}...});
        };
    return std::apply(declare, members_of(Tag<T>{}));
  } else if constexpr (Converted<T>) {
    return type_name<decltype(plain(std::declval<T>()))>();
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return "string";
  } else if constexpr (is_a<T, std::optional>) {
    return type_name<typename T::value_type>() + " | undefined";
  } else if constexpr (is_a<T, std::variant> || Tuple<T>) {
    return []<template <class...> class List, class... Parts>(Tag<List<Parts...>>) {
      const TypeName parts[] = {type_name<Parts>...};
      return Tuple<T> ? "[" + join_types(", ", parts) + "]" : join_types(" | ", parts);
    }(Tag<T>{});
  } else if constexpr (is_a<T, TypedArray> || NumberView<T>) {
    using Number = typename T::value_type;
    static_assert(!std::signed_integral<Number>);
    return (std::floating_point<Number> ? "Float" : "Uint") + std::to_string(8 * sizeof(Number)) +
           "Array<ArrayBuffer>";
  } else if constexpr (std::same_as<T, Matrix>) {
    return "number[][]";
  } else {
    return "Array<" + type_name<std::ranges::range_value_t<T>>() + ">";
  }
}

} // namespace knn::inline bindings
