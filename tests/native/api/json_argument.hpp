// JSON in the place of a JavaScript caller's values. Null stands for undefined.
#pragma once

#include "api/arguments.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace knn {

inline Argument given(nlohmann::json json);

struct JsonValue : CallerValue {
  explicit JsonValue(nlohmann::json value) { json = std::move(value); }

  Kind kind() const override {
    if (json.is_structured()) {
      return json.is_array() ? Kind::array : Kind::record;
    }
    if (json.is_null() || json.is_boolean()) {
      return json.is_null() ? Kind::undefined : Kind::boolean;
    }
    return json.is_number() ? Kind::number : Kind::string;
  }
  double number() const override {
    return json.is_boolean() ? json.get<bool>() : json.get<double>();
  }
  std::string text() const override { return json.is_string() ? json.get<std::string>() : shown(); }
  std::string shown() const override { return json.dump(); }
  Argument member(const char* key) const override {
    return given(json.contains(key) ? json[key] : nlohmann::json());
  }
  Argument keys() const override {
    auto names = nlohmann::json::array();
    for (const auto& entry : json.items()) {
      names.push_back(entry.key());
    }
    return given(names);
  }
  std::optional<std::size_t> length() const override {
    return json.is_array() ? std::optional(json.size()) : std::nullopt;
  }
  Argument item(std::size_t index) const override {
    return given(index < json.size() ? json[index] : nlohmann::json());
  }
  Argument items(std::span<const std::size_t> indices) const override {
    auto picked = nlohmann::json::array();
    for (const std::size_t index : indices) {
      picked.push_back(json[index]);
    }
    return given(picked);
  }
  std::vector<double> numbers() const override {
    std::vector<double> values;
    for (const auto& cell : json) {
      values.push_back(cell.is_number() ? cell.get<double>() : (cell.is_null() ? NAN : INFINITY));
    }
    return values;
  }
  std::vector<double> cells(std::size_t columns) const override {
    std::vector<double> values;
    for (const auto& row : json) {
      const auto part = given(row)->length() == columns ? given(row)->numbers()
                                                        : std::vector<double>(columns, INFINITY);
      values.insert(values.end(), part.begin(), part.end());
    }
    return values;
  }
  std::optional<std::vector<std::uint8_t>>
  bytes(std::optional<std::size_t> columns) const override {
    std::vector<std::uint8_t> all;
    for (const double cell : columns ? cells(*columns) : numbers()) {
      if (!(cell >= 0 && cell <= 255) ||
          all.emplace_back(static_cast<std::uint8_t>(cell)) != cell) {
        return std::nullopt;
      }
    }
    return all;
  }
  Targets encoded(const Argument& known) const override {
    auto classes = known ? nlohmann::json::parse(known->shown()) : nlohmann::json::array();
    std::vector<double> positions;
    for (const auto& label : json) {
      const auto position = std::find(classes.begin(), classes.end(), label) - classes.begin();
      classes[position] = label;
      positions.push_back(static_cast<double>(position));
    }
    return {positions, given(classes)};
  }
  std::optional<std::vector<double>> call(Row, const Reader&) const override {
    return std::nullopt;
  }

  nlohmann::json json;
};

inline Argument given(nlohmann::json json) { return std::make_shared<JsonValue>(std::move(json)); }

} // namespace knn
