#include "analysis/explanation.hpp"
#include "analysis/feature_label.hpp"
#include "analysis/provenance.hpp"
#include "documents/browser.hpp"
#include "scene/first_screen.hpp"

namespace knn {
namespace {

TEST_CASE("an address or an embed that asks for nothing opens with the probe, and no link does") {
  Storage storage;
  CHECK(BrowserTab(storage).session.scene() == first_screen());
  CHECK(BrowserTab(storage, {.host = "https://a.example"}).session.scene() == first_screen());
  for (const char* keys : {"version=1", "dataset=blobs", "k=5", "features=x,y&axes=x,y"}) {
    CHECK(BrowserTab(storage, {.keys = keys}).session.scene() == opening_scene());
  }
}

TEST_CASE("the first probe's nearest point is outvoted, among the generated points") {
  Workspace workspace(first_screen());
  const Fitted& fitted = workspace.fitted_now();
  const Explanation why = explain(fitted, fitted.plane.query_at(*fitted.scene.probe));
  CHECK(vote_sentence(fitted, why) == "3 of the 5 nearest are plum");
  CHECK(target_text(*fitted.examples, why.neighbours.front().target) == "apple");
  CHECK(ProvenanceCheck().of(fitted.scene) == Provenance::generated);
  CHECK(feature_label(fitted, 0) == "softness (x)");
  CHECK(fitted.examples->features[0].name == "x");
}

TEST_CASE("opening the first screen and dragging its probe make no document and no undo step") {
  Storage storage;
  BrowserTab tab(storage);
  CHECK(invites_drag(tab.session.scene()));
  CHECK(storage.values.empty());
  tab.send(SetProbe{Point{3, 3}});
  CHECK(!invites_drag(tab.session.scene()));
  CHECK(tab.names().empty());
  CHECK(!tab.session.can_undo());
}

} // namespace
} // namespace knn
