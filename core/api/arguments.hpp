// Checked reading of what a program passes to the library or to the page's `predict`. `name` is
// what a message calls the value: "X". The messages are for programmers, and stay English.
#pragma once

#include "base/feature_matrix.hpp"
#include "base/result.hpp"
#include "knn/options.hpp"
#include "knn/training_set.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace knn::inline api {

class CallerValue;
using Argument = std::shared_ptr<const CallerValue>;

/// Numbers or, where `classes` is not null, positions in that list of the caller's labels.
struct Targets {
  std::vector<double> values;
  Argument classes;
};

/// Any value at all, in the caller's language. It judges nothing, and works on whole lists at once.
class CallerValue {
public:
  enum class Kind : std::uint8_t {
    undefined,
    boolean,
    number,
    string,
    function,
    array,
    typed_array,
    record,
    other
  };
  using Reader = std::function<Result<std::vector<double>>(const Argument&)>;

  virtual ~CallerValue() = default;
  virtual Kind kind() const = 0;
  /// Of a number, or 1 or 0 of a boolean.
  virtual double number() const = 0;
  /// Of a string, a number or a boolean.
  virtual std::string text() const = 0;
  /// As a message quotes it.
  virtual std::string shown() const = 0;

  /// Of a record, or of undefined, whose members are all undefined.
  virtual Argument member(const char* key) const = 0;
  virtual Argument keys() const = 0;

  /// Of either kind of array. Nothing for anything else.
  virtual std::optional<std::size_t> length() const = 0;
  virtual Argument item(std::size_t index) const = 0;
  virtual Argument items(std::span<const std::size_t> indices) const = 0;
  /// The items, with NaN for null and infinity for whatever else is not a number.
  virtual std::vector<double> numbers() const = 0;
  /// The same for a list of rows, row after row. A row of another length is all infinite.
  virtual std::vector<double> cells(std::size_t columns) const = 0;
  /// `numbers` or, given `columns`, `cells`, if all of them are whole numbers from 0 to 255.
  virtual std::optional<std::vector<std::uint8_t>>
  bytes(std::optional<std::size_t> columns) const = 0;
  /// The items as labels: those of `known`, if any, and then the others as they first appear.
  virtual Targets encoded(const Argument& known) const = 0;

  /// Calls a function, and reads what it returns. Once either fails, this gives nothing, and the
  /// caller gets that failure in place of the answer that is being worked out.
  virtual std::optional<std::vector<double>> call(Row values, const Reader& read) const = 0;

  bool is_given() const { return kind() != Kind::undefined; }
};

/// "`name` must be `rule`, not `shown`."
Error must_be(std::string_view name, std::string_view rule, std::string_view shown);

/// "1 row", "2 rows".
std::string amount(std::size_t count, std::string_view noun);

/// Finite, and within `max_magnitude`.
Result<double> read_real(const Argument& value, std::string_view name);

Result<std::size_t> read_whole(const Argument& value, std::string_view name, std::size_t low,
                               std::size_t high);

/// An object with no key but these, or undefined.
Status check_record(const Argument& value, std::string_view name,
                    const std::vector<std::string>& keys);

/// How long a list must be, and why: "one for each row of X". Without a reason, any length from 1.
struct Length {
  std::size_t count = 0;
  std::string_view reason{};
};

/// Where values `may_miss`, null and NaN become NaN.
Result<std::vector<double>> read_reals(const Argument& list, std::string_view name, Length length,
                                       bool may_miss = false);

/// An array of rows, or `{values, columns}`. Given `columns`, these are queries and may be none;
/// otherwise they are training rows, within the limits of a table. Many features that are all whole
/// numbers from 0 to 255 are kept as bytes.
Result<FeatureMatrix> read_rows(const Argument& rows, std::string_view name,
                                std::optional<std::size_t> columns = {}, bool may_miss = false);

/// Rows to ask a model of these training rows about. Unless `impute` is none, their gaps are
/// filled.
Result<FeatureMatrix> read_queries(const Argument& rows, std::string_view name,
                                   std::shared_ptr<const TrainingSet> training, Impute impute);

/// Labels that `known` lacks come after its own.
Result<Targets> read_labels(const Argument& list, std::string_view name, Length length,
                            const Argument& known = nullptr);

/// Sorts the classes, and changes the positions to match, in `earlier` too.
void sort_classes(Targets& targets, std::span<double> earlier = {});

} // namespace knn::inline api
