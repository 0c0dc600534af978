#include "ui/views/view.hpp"

#include <cassert>
#include <map>

namespace knn::inline ui {
namespace {

/// Made on first use, since registrations run before `main` in no set order.
std::map<std::string_view, ViewMaker>& makers() {
  static std::map<std::string_view, ViewMaker> all;
  return all;
}

std::map<std::string_view, ViewMaker>& stage_makers() {
  static std::map<std::string_view, ViewMaker> all;
  return all;
}

} // namespace

StageRegistration::StageRegistration(const StageView& view, ViewMaker make) {
  stage_makers()[view.key] = make;
}

std::unique_ptr<View> open_view(const StageView& view) {
  assert(stage_makers().contains(view.key));
  return stage_makers().at(view.key)();
}

ViewRegistration::ViewRegistration(const Part& part, ViewMaker make) { makers()[part.key] = make; }

std::unique_ptr<View> open_view(std::string_view key) {
  assert(makers().contains(key));
  return makers().at(key)();
}

} // namespace knn::inline ui
