#include "bindings/common/arguments.hpp"

namespace knn::inline bindings {
namespace {

Argument wrapped(const Val& value) { return received({}, value); }

/// The contents of a `Float64Array`.
std::vector<double> copy_in(const Val& array) {
  std::vector<double> values(array["length"].as<std::size_t>());
  to_script(std::span<const double>(values)).template call<void>("set", array);
  return values;
}

/// The same for a `Uint8Array`, a piece at a time. Built for size, a vector would first clear its
/// bytes one by one, which takes longer than copying them twice.
std::vector<std::uint8_t> copy_bytes_in(const Val& array) {
  const auto size = array["length"].as<std::size_t>();
  std::vector<std::uint8_t> piece(std::min<std::size_t>(size, 1U << 16U));
  std::vector<std::uint8_t> bytes;
  bytes.reserve(size);
  while (bytes.size() < size) {
    const std::size_t count = std::min(piece.size(), size - bytes.size());
    to_script(std::span<const std::uint8_t>(piece))
        .call<void>("set", array.call<Val>("subarray", bytes.size(), bytes.size() + count));
    bytes.insert(bytes.end(), piece.data(), piece.data() + count);
  }
  return bytes;
}

struct ScriptValue final : CallerValue {
  explicit ScriptValue(Val given) : value(std::move(given)) {}

  Kind kind() const override {
    if (value.isUndefined() || value.isNull()) {
      return value.isNull() ? Kind::other : Kind::undefined;
    }
    if (value.isTrue() || value.isFalse()) {
      return Kind::boolean;
    }
    if (value.isNumber()) {
      return Kind::number;
    }
    if (value.isString()) {
      return Kind::string;
    }
    // Not `Val::isArray`, which refuses an array that was made in another frame.
    if (Val::global("Array").call<bool>("isArray", value)) {
      return Kind::array;
    }
    if (value.typeOf().as<std::string>() == "object") {
      return length() ? Kind::typed_array : Kind::record;
    }
    return value.typeOf().as<std::string>() == "function" ? Kind::function : Kind::other;
  }

  double number() const override { return value.isNumber() ? value.as<double>() : value.isTrue(); }
  std::string text() const override {
    return (value.isString() ? value : Val::global("String")(value)).as<std::string>();
  }
  std::string shown() const override { return helper("shown", value).as<std::string>(); }
  Argument member(const char* key) const override {
    return wrapped(value.isUndefined() ? value : value[key]);
  }
  Argument keys() const override { return wrapped(Val::global("Object").call<Val>("keys", value)); }
  std::optional<std::size_t> length() const override { return list_length(value); }
  Argument item(std::size_t index) const override { return wrapped(value[index]); }
  Argument items(std::span<const std::size_t> indices) const override {
    return wrapped(array_of(indices, value));
  }
  std::vector<double> numbers() const override { return copy_in(helper("numbers", value)); }
  std::vector<double> cells(std::size_t columns) const override {
    return copy_in(helper("flatten", value, columns));
  }
  std::optional<std::vector<std::uint8_t>>
  bytes(std::optional<std::size_t> columns) const override {
    const Val all = columns ? helper("flattenBytes", value, *columns) : helper("bytes", value);
    return all.isUndefined() ? std::nullopt : std::optional(copy_bytes_in(all));
  }

  Targets encoded(const Argument& known) const override {
    const Val classes = known ? plain(known).call<Val>("slice") : Val::array();
    return {copy_in(helper("encode", value, classes)), wrapped(classes)};
  }

  std::optional<std::vector<double>> call(Row values, const Reader& read) const override {
    if (caller_failure()) {
      return std::nullopt;
    }
    const Val outcome = helper("attempt", value, array_of(values));
    if (outcome.hasOwnProperty("thrown")) {
      caller_failure() = outcome;
    } else if (auto result = read(wrapped(outcome["value"]))) {
      return std::move(*result);
    } else {
      caller_failure() = object_of({{"error", Val(result.error().message)}});
    }
    return std::nullopt;
  }

  Val value;
};

} // namespace

Argument received(Tag<Argument>, const Val& value) { return std::make_shared<ScriptValue>(value); }

Val plain(const Argument& argument) {
  return argument ? static_cast<const ScriptValue&>(*argument).value : Val::undefined();
}

Val plain(const Targets& targets) { return array_of(targets.values, plain(targets.classes)); }

} // namespace knn::inline bindings
