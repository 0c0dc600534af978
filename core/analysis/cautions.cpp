#include "analysis/cautions.hpp"

#include "analysis/column_choice.hpp"
#include "base/await.hpp"
#include "data/checks/repeated_rows.hpp"
#include "data/checks/warnings.hpp"
#include "knn/gaps.hpp"
#include "text/message.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

Job<Caution> caution_from(Scene scene, ReadNote note) {
  const Dataset& data = scene.data;
  const Remedy& remedy = note.remedy;
  Caution caution{std::move(note.text), remedy.label, {}, page_part.points};
  if (remedy.kind == RemedyKind::leave_out) {
    ChooseColumns choice{scene.settings.task, data.target, data.features};
    std::erase_if(choice.features,
                  [&](std::size_t at) { return std::ranges::count(remedy.columns, at) > 0; });
    caution.remedy = std::move(choice);
    caution.part = page_part.features;
  } else if (remedy.kind == RemedyKind::code_as_missing) {
    caution.remedy = BlankCode{remedy.columns, remedy.code};
  } else {
    KNN_AWAIT(rows, repeated_rows(data.table), 0, 1);
    caution.remedy = RemoveRows{std::move(rows)};
  }
  co_return caution;
}

Caution on_rows_left_out(const Fitted& fitted) {
  const Examples& examples = *fitted.examples;
  Caution caution{.text = left_out_sentence(examples.left_out, fitted.scene.data.table.row_count()),
                  .part = setting_key.impute,
                  .doubtful = false};
  Scene filling = fitted.scene;
  filling.settings.model.impute = Impute::median;
  if (usable_rows(filling).size() > examples.rows.size()) {
    caution.label = tr("Fill the gaps");
    caution.remedy = SetSetting{std::string(setting_key.impute.key), std::string("median")};
  }
  return caution;
}

Caution on_fills(const Gaps& gaps) {
  std::size_t cells = 0;
  for (const auto& rows : gaps.rows) {
    cells += rows.size();
  }
  return {.text = gaps.impute == Impute::mean
                      ? tr_count("{count} gap is filled with the training rows’ mean.",
                                 "{count} gaps are filled with the training rows’ mean.", cells)
                      : tr_count("{count} gap is filled with the training rows’ median.",
                                 "{count} gaps are filled with the training rows’ median.", cells),
          .doubtful = false};
}

/// The test examples whose class no training example has.
std::size_t count_unlearnt(const Examples& examples) {
  if (examples.task != Task::classification) {
    return 0;
  }
  std::vector<char> learnt(examples.classes.size());
  const auto class_of = [&](std::size_t at) { return static_cast<std::size_t>(examples.y[at]); };
  for (const std::size_t example : examples.train) {
    learnt[class_of(example)] = 1;
  }
  return static_cast<std::size_t>(std::ranges::count_if(
      examples.test, [&](std::size_t example) { return learnt[class_of(example)] == 0; }));
}

} // namespace

bool is_users_table(const Scene& scene) {
  return scene.settings.source.dataset == custom_dataset && !scene.is_drawn();
}

bool may_need_caution(const Fitted& fitted) {
  return is_users_table(fitted.scene) || !fitted.scene.settings.test_rows.empty() ||
         fitted.examples->left_out > 0 || fitted.examples->gaps;
}

Job<std::vector<Caution>> cautions_of(Fitted fitted) {
  const Scene& scene = fitted.scene;
  std::vector<Caution> cautions;
  if (is_users_table(scene) && fitted.model) {
    const ModelColumns use{scene.settings.task, scene.data.target, scene.data.features};
    KNN_AWAIT(notes, warnings_of(scene.data.table, use), 0, 0.9);
    for (const ReadNote& note : notes) {
      KNN_AWAIT(caution, caution_from(scene, note), 0.9, 0.9);
      cautions.push_back(std::move(caution));
    }
  }
  if (const std::size_t unlearnt = count_unlearnt(*fitted.examples); unlearnt > 0) {
    cautions.push_back(
        {.text =
             tr_count("{count} test point has a class that no training point has.",
                      "{count} test points have a class that no training point has.", unlearnt)});
  }
  if (fitted.examples->left_out > 0) {
    cautions.push_back(on_rows_left_out(fitted));
  }
  if (fitted.examples->gaps) {
    cautions.push_back(on_fills(*fitted.examples->gaps));
  }
  co_return cautions;
}

} // namespace knn::inline analysis
