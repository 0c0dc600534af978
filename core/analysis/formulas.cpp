#include "analysis/formulas.hpp"

#include "text/message.hpp"

namespace knn::inline analysis {

std::string metric_formula(Metric metric) {
  switch (metric) {
  case Metric::euclidean:
    return tr("distance = √(sum of difference²)");
  case Metric::manhattan:
    return tr("distance = sum of |difference|");
  case Metric::chebyshev:
    return tr("distance = largest |difference|");
  case Metric::minkowski:
    return tr("distance = (sum of |difference|^p)^(1 ÷ p)");
  case Metric::cosine:
    return tr("distance = 1 − dot product ÷ (length × length)");
  case Metric::hamming:
    return tr("distance = features that differ ÷ all features");
  case Metric::mahalanobis:
    break;
  }
  return tr("distance = √(sum of decorrelated difference²)");
}

std::string weighting_formula(Weights weights) {
  switch (weights) {
  case Weights::uniform:
    return tr("weight = 1");
  case Weights::distance:
    return tr("weight = 1 ÷ distance");
  case Weights::inverse_square:
    return tr("weight = 1 ÷ distance²");
  case Weights::gaussian:
    break;
  }
  return tr("weight = exp(−distance² ÷ (2 × bandwidth²))");
}

std::string scaling_formula(Scaling scaling) {
  switch (scaling) {
  case Scaling::zscore:
    return tr("scaled = (value − mean) ÷ standard deviation");
  case Scaling::minmax:
    return tr("scaled = (value − smallest) ÷ range");
  case Scaling::none:
    break;
  }
  return "";
}

} // namespace knn::inline analysis
