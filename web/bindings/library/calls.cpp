#include "api/library/calls.hpp"

#include "bindings/common/arguments.hpp"

namespace knn::inline api {
namespace library {

Val plain(const Copied& numbers) {
  return std::visit([](auto values) { return copy_out(values); }, numbers.values);
}

EMSCRIPTEN_BINDINGS(library) {
  expose<make_recipe>("recipe");
  expose<make_linear_recipe>("linearRecipe");
  expose<fit>("fit");
  expose<predict>("predict");
  expose<predict_proba>("predictProba");
  expose<kneighbors>("kneighbors");
  expose<explain>("explain");
  expose<score>("score");
  expose<scores_by_k>("scoresByK");
  expose<regions>("regions");
  expose<shading>("shading");
  expose<surface>("surface");
  expose<cross_validated>("crossValidate");
  expose<left_out>("leaveOneOut");
  expose<repeated_splits>("repeatedSplits");
  expose<learnt_by_size>("learningCurve");
  expose<sweep_k>("sweepK");
  expose<to_python>("toPython");
  expose<split_rows>("trainTestSplit");
  expose<k_fold>("kFold");
  expose<report_classes>("classificationReport");
  expose<report_roc>("roc");
  expose<report_errors>("regressionReport");
  // For the build, which runs without the shell that unwraps answers.
  emscripten::function("optionChoices", +[] { return to_script(option_choices()); });
}

} // namespace library
} // namespace knn::inline api
