#include "api/builder_form.hpp"
#include "api/json_argument.hpp"
#include "api/json_of.hpp"
#include "api/page_tables.hpp"
#include "api/sharing.hpp"
#include "scene/helpers.hpp"

#include <algorithm>

namespace knn {
namespace {

struct OpenPage {
  Workspace workspace;
  LessonPlayer player{workspace.session()};
  Desk desk{workspace.session(), player, "tab"};
};

void read_text(TableFile& file, const std::string& text) {
  REQUIRE(file.open_text({text}));
  std::ranges::copy(text, file.room(text.size()).begin());
  REQUIRE(file.add(text.size()));
  REQUIRE(*file.step([] { return true; }) == 1);
}

TEST_CASE("a file is described by the shell's names, loaded and predicted from") {
  TableFile file;
  read_text(file, "x,y,fruit\n0,0,apple\n1,0,Apple\n9,9,pear\n8,9,pear\n");
  const Json described = json_of(file.describe().columns);
  CHECK(described[2] == Json{{"name", "fruit"}, {"kind", "text"}});
  CHECK(file.first_rows(1, 2) == std::vector<std::vector<std::string>>{{"0", "0"}});

  OpenPage page;
  const ImportChoice merged{{Task::classification, 2, {0, 1}}, true};
  REQUIRE(load_table(page.workspace.session(), file, "Fruit", merged, Origin::student));
  REQUIRE(*apply_link_keys(page.workspace.session(), {{"k", "1"}, {"testSize", "0"}}) == "");
  const auto labels =
      predict_on_screen(page.workspace, given(Json::parse("[[0, 0], [1, 0], [9, 9]]")));
  CHECK((*labels)[0] == (*labels)[1]);
  CHECK((*labels)[2] == Label("pear"));
}

TEST_CASE("the builder's form is saved whole, and refused where a file would be") {
  OpenPage page;
  REQUIRE(draft_from_scene(page.desk, page.workspace.session()));
  LessonBuilder& builder = *page.desk.builder();
  Draft form = draft_view(builder, page.workspace.scene());
  form.steps[0].challenge = {.kind = ChallengeKind::goal,
                             .conditions = {{"k", Relation::at_most, "3"}}};
  REQUIRE(save_draft(builder, form, 0));
  const Json step = json_of(draft_view(builder, page.workspace.scene()))["steps"][0];
  CHECK(step["challenge"]["conditions"][0]["relation"] == "at-most");
  CHECK(step["onScreen"] == true);
  form.steps[0].text.assign(max_text_length + 1, 'a');
  CHECK(!save_draft(builder, form, 0));
}

} // namespace
} // namespace knn
