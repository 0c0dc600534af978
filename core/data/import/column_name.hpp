// What the words of a column's name say of it. They are hints, to be held against its cells.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// From the least like a target to the most.
enum class NameHint : std::uint8_t {
  /// "age", "gender", "town": it describes a case, and is seldom what is asked about it.
  background,
  none,
  /// "cost", "score": as often a feature as a target.
  amount,
  /// "default", "purchased", "result": a likely target, if it holds classes.
  event,
  /// "Do you like figs?"
  question,
  /// "price", "quality", "sales".
  usual_amount,
  /// "fruit_label", "is fraud": a target, if it holds classes.
  has_class_word,
  /// "target_price".
  has_target_word,
  /// "class", "species".
  class_word,
  /// "target", "label", "outcome".
  target_word,
};

class ColumnName {
public:
  explicit ColumnName(std::string_view name);

  NameHint hint() const;
  /// Whether this is the one word of the name, in any case.
  bool is(std::string_view word) const { return words_.size() == 1 && words_[0] == word; }
  bool names_classes() const;
  bool is_id() const;
  /// "index" and "number" also name measurements, such as "body mass index".
  bool may_be_id() const;
  /// A postcode or a telephone number, whose digits are no quantity.
  bool is_code() const;
  /// "month" or "hour", which count up and start again, and are no ids.
  bool is_time() const;
  /// "train", "is_test", "in training set".
  bool is_split() const;
  /// "pixel" for "pixel12". Empty unless the name ends in a number.
  const std::string& series() const { return series_; }

private:
  /// In lower case: "PassengerId" and "passenger_id" both give "passenger" and "id".
  std::vector<std::string> words_;
  std::string series_;
  bool asks_;
};

} // namespace knn::inline data
