#include "scene/helpers.hpp"

namespace knn {
namespace {

template <class Name>
concept CanHide = requires(Scene scene, Name name) { scene.hides(name); };
static_assert(CanHide<Part> && CanHide<SettingKey> && !CanHide<const char*>);

TEST_CASE("every part and setting has a key of its own, and every typed key a row") {
  PartSet keys;
  for (const Part& part : all_parts()) {
    CHECK(keys.emplace(part.key).second);
    CHECK(check_part(part.key));
  }
  for (const Setting& row : all_settings()) {
    CHECK(keys.emplace(row.key).second);
  }
  CHECK(all_parts().back() == page_part.history);
  CHECK(all_settings().size() == sizeof(SettingKeys) / sizeof(SettingKey));
}

TEST_CASE("the tab setting offers the parts that are tabs") {
  CHECK(keys_of(setting(setting_key.tab).choices) ==
        std::vector<std::string>{"why", "scores", "choose-k", "data"});
}

TEST_CASE("a link's number may be written as a person types it") {
  const Setting& share = setting(setting_key.test_size);
  CHECK(value_from_text(share, "20%") == Value(0.2));
  CHECK(value_from_text(share, "0,25") == Value(0.25));
  CHECK(value_from_text(share, "1e-1") == Value(0.1));
  CHECK(value_from_text(share, "half") == Value("half"));
}

} // namespace
} // namespace knn
