#include "ui/views/view.hpp"

#include "ui/kit/layout.hpp"

#include <cassert>
#include <map>

namespace knn::inline ui {
namespace {

/// Made on first use, since registrations run before `main` in no set order.
std::map<std::string_view, ViewMaker>& makers() {
  static std::map<std::string_view, ViewMaker> all;
  return all;
}

} // namespace

void View::draw_in(Ui& ui, Rect rect) {
  const Stack column(rect);
  draw(ui);
}

ViewRegistration::ViewRegistration(const Part& part, ViewMaker make) { makers()[part.key] = make; }

std::unique_ptr<View> open_view(std::string_view key) {
  assert(makers().contains(key));
  return makers().at(key)();
}

} // namespace knn::inline ui
