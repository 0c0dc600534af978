// Between the builder and the shell's form for it.
#pragma once

#include "format/json_input.hpp"
#include "lessons/builder.hpp"

namespace knn::inline api {

/// Each takes an object with all its members: `{title, summary}`, and
/// `{title, text, challenge, hide, lock}`.
Status describe_draft(LessonBuilder& builder, const Json& json);
Status edit_draft_step(LessonBuilder& builder, std::size_t step, const Json& json);

/// What the form shows: `Draft` in shell/page/lessons/types.ts.
Json draft_view(const LessonBuilder& builder, const Scene& on_screen);

/// What the form offers to choose from: `Menus` in shell/page/lessons/types.ts.
Json builder_menus();

} // namespace knn::inline api
