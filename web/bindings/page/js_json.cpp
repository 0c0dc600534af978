#include "bindings/page/js_json.hpp"

#include "base/limits.hpp"
#include "text/numbers.hpp"

namespace knn::inline bindings {
namespace {

class Reader {
public:
  Result<Json> read(const Val& value, int depth) {
    if (value.isNumber()) {
      return Json(value.as<double>());
    }
    if (value.isString()) {
      return Json(value.as<std::string>());
    }
    if (value.isNull() || value.isUndefined()) {
      return Json();
    }
    if (value.isTrue() || value.isFalse()) {
      return Json(value.isTrue());
    }
    if (depth > 16) {
      return Error{"The state is nested too deeply, or contains itself."};
    }
    if (const auto length = list_length(value)) {
      return read_list(value, *length, depth);
    }
    if (const auto type = value.typeOf().as<std::string>(); type != "object") {
      return Error{"The state must be plain JSON, but it holds a " + type + "."};
    }
    return read_object(value, depth);
  }

private:
  Result<Json> read_list(const Val& list, std::size_t length, int depth) {
    // A whole state holds each cell twice.
    if (values_ += length; length > max_rows || values_ > 2.5 * max_cells) {
      return Error{"The state is past the limit of " + count_text(max_rows) + " rows or " +
                   count_text(max_cells) + " cells."};
    }
    Json::array_t items;
    items.reserve(length);
    for (unsigned i = 0; i < length; ++i) {
      KNN_TRY(item, read(list[i], depth + 1));
      items.push_back(std::move(item));
    }
    return Json(std::move(items));
  }

  Result<Json> read_object(const Val& object, int depth) {
    Json json = Json::object();
    for (const Val& key : object_.call<Val>("keys", object)) {
      if (const Val value = object[key]; !value.isUndefined()) {
        ++values_;
        KNN_TRY(item, read(value, depth + 1));
        json[key.as<std::string>()] = std::move(item);
      }
    }
    return json;
  }

  Val object_ = Val::global("Object");
  double values_ = 0;
};

} // namespace

Result<Json> json_from_js(const Val& value) { return Reader().read(value, 0); }

} // namespace knn::inline bindings
