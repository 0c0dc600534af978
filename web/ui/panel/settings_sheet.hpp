// "More settings" and "Features and axes": their buttons, the chips, and the sheet that they open.
#pragma once

#include "scene/departures.hpp"
#include "ui/kit/layout.hpp"
#include "ui/panel/settings_panel.hpp"

#include <array>

namespace knn::inline ui {

class SettingsSheet {
public:
  /// Starts a frame. What is pressed later in it opens or closes the sheet in the next.
  void begin(const Ui& ui);
  bool is_open() const { return open_.has_value(); }
  void close() { wanted_.reset(); }

  /// In the column: the featured settings, the chips and the buttons. True if a chip opened a tab.
  bool draw_row(Ui& ui, bool with_dataset_menu);
  /// With `alone`, the row is not drawn, and the sheet's header stands for the button that opened
  /// it.
  void draw(Ui& ui, Rect rect, bool alone);

private:
  enum class Kind : std::uint8_t { settings, features };

  static std::string title_of(Kind kind);
  void draw_opener(Ui& ui, Flow& flow, Kind kind);
  bool draw_chips(Ui& ui, Flow& flow);
  void draw_header(Ui& ui, Rect rect, Kind kind, bool alone);
  /// Returns where the setting that a chip asked for is, if one did.
  std::optional<float> draw_section(Ui& ui);

  RareSettings rare_;
  std::vector<Departure> departures_;
  std::optional<Kind> wanted_;
  std::optional<Kind> open_;
  bool just_opened_ = false;
  std::size_t section_ = 0;
  std::optional<SettingKey> sought_;
  /// By `Kind`.
  std::array<TwinId, 2> openers_{};
};

} // namespace knn::inline ui
