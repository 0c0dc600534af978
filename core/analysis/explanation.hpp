// Why the model answers one query as it does.
#pragma once

#include "analysis/workspace.hpp"
#include "base/matrix.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace knn::inline analysis {

struct ExplainedNeighbour {
  /// A position in `Examples::x`.
  std::size_t example = 0;
  /// As the model measures it, after scaling and feature weights.
  double distance = 0;
  /// Its share of the whole vote or average, from 0 to 1.
  double weight = 0;
  /// Its value, or a position in `Examples::classes`.
  double target = 0;
};

struct Explanation {
  /// One value for each of the model's features, in their own units.
  std::vector<double> query;
  /// Nearest first, so the rank is the position plus 1. Never empty.
  std::vector<ExplainedNeighbour> neighbours;
  /// The value, or a position in `Examples::classes`.
  double prediction = 0;

  /// Classification: for each class, its share of the vote and its number of neighbours.
  std::vector<double> shares;
  std::vector<std::size_t> counts;
  /// A vote tie: the classes that share the lead. Empty when one leads alone.
  std::vector<std::size_t> tied_classes;
  /// A distance tie: the earliest example left out although it is as near as the last neighbour.
  std::optional<std::size_t> passed_over;
};

/// One search. `fitted.model` is not null. For a position on the plot, the query is
/// `fitted.plane.query_at(point)`.
Explanation explain(const Fitted& fitted, Row query);

/// The neighbour of this rank, from 0. After the last comes the point that lost a tie in distance,
/// if there is one, with no weight. After that, nothing.
std::optional<ExplainedNeighbour> listed_at(const Examples& examples, const Explanation& why,
                                            std::size_t rank);

/// "3 of the 5 nearest are apple", "The mean of the 5 nearest is 2.41". No full stop. Here and
/// below, `why` is of `fitted`.
std::string vote_sentence(const Fitted& fitted, const Explanation& why);

/// For a sentence that also stands without one.
std::string with_full_stop(std::string_view sentence);

/// What is tied and which rule settled it. Empty without such a tie.
std::string vote_tie_sentence(const Fitted& fitted, const Explanation& why);
std::string distance_tie_sentence(const Fitted& fitted, const Explanation& why);

/// "apple", or "2.41".
std::string target_text(const Examples& examples, double target);

/// "0.293", or under Hamming "3 of 15 differ". Given the `largest` of a column, it has as many
/// decimals as that has, so that they line up.
std::string distance_text(const Fitted& fitted, double distance, double largest = 0);

/// "60 %". Only 0 and 1 show as "0 %" and "100 %".
std::string percent_text(double share);

/// The positions of the `most` largest shares, ascending, so that bars keep their order.
std::vector<std::size_t> largest_shares(Row shares, std::size_t most);

} // namespace knn::inline analysis
