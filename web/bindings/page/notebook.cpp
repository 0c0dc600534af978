// For a host that keeps the document itself.
#include "api/column_exchange.hpp"
#include "base/limits.hpp"
#include "bindings/page/js_json.hpp"
#include "bindings/page/page.hpp"

namespace knn::inline bindings {
namespace {

ColumnExchange& exchange() {
  static ColumnExchange only;
  return only;
}

Status open_columns(Desk& desk, const Val& head, const std::vector<PlainColumn>& columns) {
  KNN_TRY(json, json_from_js(head));
  return exchange().open(desk, std::move(json), columns);
}

ExchangedDocument take_columns(Session& session, LessonPlayer& player) {
  return exchange().take(current_document(session, player));
}

EMSCRIPTEN_BINDINGS(notebook) {
  expose<open_columns>("openColumns");
  expose<take_columns>("takeColumns");
  expose<setting_rules>("settingRules");
  expose<[] { return keys_of(all_parts()); }>("partKeys");
  expose<[] { return max_rows; }>("maxRows");
}

} // namespace
} // namespace knn::inline bindings
