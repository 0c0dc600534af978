// What each command does to a scene. After an error the scene is half changed: the session works on
// a copy.
#pragma once

#include "scene/commands.hpp"

namespace knn::inline scene {

// rows.cpp
Status perform(Scene& scene, const AddPoints& command);
Status perform(Scene& scene, const AddRow& command);
Status perform(Scene& scene, const AddExample& command);
Status perform(Scene& scene, const MovePoint& command);
Status perform(Scene& scene, const RemoveRows& command);
Status perform(Scene& scene, const RelabelRows& command);
Status perform(Scene& scene, const SetCell& command);
Status perform(Scene& scene, const ClearPoints& command);

// classes.cpp
Status perform(Scene& scene, const AddClass& command);
Status perform(Scene& scene, const RenameClass& command);
Status perform(Scene& scene, const RemoveClass& command);
Status perform(Scene& scene, const MergeClasses& command);

// columns.cpp
Status perform(Scene& scene, const ChooseColumns& command);
Status perform(Scene& scene, const SetAxes& command);
Status perform(Scene& scene, const SetSlice& command);
Status perform(Scene& scene, const SetQuery& command);

// loading.cpp
Status perform(Scene& scene, const LoadTable& command);

// test_table.cpp
Status perform(Scene& scene, const AddTestRows& command);

// missing_cells.cpp
Status perform(Scene& scene, const BlankCode& command);

// own_pictures.cpp
Status perform(Scene& scene, const StartPictures& command);

// setting_changes.cpp
Status perform(Scene& scene, const SetSetting& command);

// framing.cpp
Status perform(Scene& scene, const SetView& command);
Status perform(Scene& scene, const FitView& command);
Status perform(Scene& scene, const SetProbe& command);

} // namespace knn::inline scene
