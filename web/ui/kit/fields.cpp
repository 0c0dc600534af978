#include "ui/kit/fields.hpp"

#include "text/local_numbers.hpp"
#include "text/words.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/slider_scale.hpp"

namespace knn::inline ui {
namespace {

using Kind = Input::Kind;
constexpr float thumb_radius = 9;

std::string short_text(double value, std::size_t room = 8) {
  const std::string exact = local_text(value);
  return exact.size() <= room ? exact : rounded_text(value, 4);
}

/// The twin shows the text while it has the focus, with the caret and the selection.
ControlState add_field(Ui& ui, std::string_view role, std::string_view label, std::string_view text,
                       Rect rect, const ControlOptions& options) {
  ControlState state = add_control(ui, role, label, rect, options);
  ui.twins[state.id].value = text;
  draw_box(ui, rect, state);
  if (!ui.twins.has_focus(state.id)) {
    ui.painter.text({rect.x + box_padding, rect.centre().y}, text,
                    {.colour = ink_of(ui, state), .max_width = rect.width - box_padding - 4});
  }
  return state;
}

std::optional<double> typed_number(Ui& ui, std::string_view label, const ControlState& state,
                                   const NumberEntry& entry) {
  const Input* typed = state.find(Kind::commit);
  if (typed == nullptr) {
    return std::nullopt;
  }
  const auto number = parse_local_number(typed->text, entry.in_percent);
  if (!number) {
    ui.workspace.notify(
        entry.setting != nullptr
            ? control_refusal(*entry.setting, typed->text).message
            : tr("{control} must be a number, not {value}.", label, in_quotes(typed->text)));
  }
  return number;
}

double after_key(const Slider& slider, double value, std::string_view key) {
  if (key == "Home" || key == "End") {
    return key == "Home" ? slider.low : slider.high;
  }
  const int size = key.starts_with("Page") ? 10 : key.starts_with("Arrow") ? 1 : 0;
  const bool upwards = key.ends_with("Up") || key.ends_with("Right");
  return size == 0 ? value : stepped(slider, value, upwards ? size : -size);
}

void describe_range(Twin& twin, const Slider& slider, double value) {
  twin.set("aria-valuenow", exact_text(value))
      .set("aria-valuemin", exact_text(std::min(slider.low, value)))
      .set("aria-valuemax", exact_text(std::max(slider.high, value)));
}

/// The value after this frame's input on the track.
double follow_track(Ui& ui, const ControlState& state, Rect rail, const Slider& slider,
                    double value) {
  double& dragging = ui.memory(state.id);
  if (!state.enabled || ui.twins.is_new(state.id)) {
    dragging = 0;
  }
  for (const Input& input : state.inputs) {
    if (input.kind == Kind::key) {
      value = after_key(slider, value, input.text);
    } else if (input.kind == Kind::cancel) {
      ui.workspace.session().cancel_gesture();
      dragging = 0;
      return std::numeric_limits<double>::quiet_NaN();
    } else if (input.kind == Kind::press || input.kind == Kind::drag ||
               input.kind == Kind::release) {
      dragging = input.kind == Kind::release ? 0 : 1;
      ui.gesture(dragging != 0);
      // A finger that lands here may only mean to scroll, and a press on the thumb only grips it.
      const auto thumb = static_cast<float>(rail.x + rail.width * share_of(slider, value));
      const bool still = input.kind != Kind::drag && std::abs(input.at.x - thumb) < 4;
      if (!still && !(input.touch && input.kind == Kind::press)) {
        value = value_at(slider, (input.at.x - rail.x) / rail.width);
      }
    }
  }
  if (dragging != 0 && ui.twins.has_focus(state.id)) {
    ui.gesture(true);
  }
  return value;
}

void draw_track(Ui& ui, Rect rail, double share, const ControlState& state) {
  const Theme& theme = ui.theme;
  const Colour colour = state.enabled ? theme.accent : theme.outline;
  const Vec thumb{rail.x + rail.width * static_cast<float>(share), rail.centre().y};
  Rect bar{rail.x - thumb_radius, thumb.y - 2, rail.width + 2 * thumb_radius, 4};
  ui.painter.fill_rect(bar, mix(theme.line, theme.outline, 0.35F), 2);
  ui.painter.fill_rect(bar.cut_left(thumb.x - bar.x), colour, 2);
  if (state.hovered || state.held) {
    ui.painter.fill_circle(thumb, thumb_radius + 5, colour.faded(0.18F));
  }
  ui.painter.fill_circle(thumb, thumb_radius, colour);
  ui.painter.fill_circle(thumb, 3.5F, theme.surface);
}

double stepper(Ui& ui, std::string_view label, Rect at, const Slider& slider, double value,
               int step) {
  const bool pressed =
      button(ui, step < 0 ? tr("Decrease {control}", label) : tr("Increase {control}", label),
             {.disabled = slider.disabled,
              .at = at,
              .look = Look::quiet,
              .icon = step < 0 ? Icon::minus : Icon::plus,
              .icon_only = true});
  return pressed ? stepped(slider, value, step) : value;
}

} // namespace

std::optional<std::string> text_field(Ui& ui, std::string_view label, std::string_view text,
                                      const ControlOptions& options) {
  const ControlState state =
      add_field(ui, "textbox", label, text, labelled_row(ui, label, options), options);
  const Input* typed = state.find(Kind::commit);
  return typed != nullptr ? std::optional(typed->text) : std::nullopt;
}

std::optional<double> number_field(Ui& ui, std::string_view label, double value,
                                   const ControlOptions& options, const NumberEntry& entry) {
  const Rect box = labelled_row(ui, label, options, std::min(112.0F, column_width() / 2));
  return typed_number(ui, label,
                      add_field(ui, "textbox", label, short_text(value, 11), box, options), entry);
}

Edit inline_editor(Ui& ui, std::string_view label, std::string_view text, Rect at) {
  const ControlState state = add_field(ui, "textbox", label, text, at, {});
  ui.twins[state.id].set("data-editor", "");
  if (ui.twins.is_new(state.id)) {
    ui.twins.move_focus(state.id);
  }
  if (const Input* typed = state.find(Kind::commit)) {
    return {.done = true, .text = typed->text};
  }
  return {.done = state.find(Kind::dismiss) != nullptr};
}

std::optional<double> slider(Ui& ui, std::string_view label, double value, const Slider& options) {
  const ControlOptions control{.help = options.help, .disabled = options.disabled};
  const std::string text = short_text(value);
  const float box_width = std::max(text_width(text) + 2 * box_padding + 2, 60.0F);
  const float square = options.companion ? ui.control_height() : 0;
  Rect box = options.companion ? labelled_row(ui, label, {}, square + gap + box_width)
                               : labelled_row(ui, label, control, box_width);
  if (options.companion) {
    options.companion(box.cut_left(square));
    box.cut_left(gap);
  }
  const ControlState field = add_field(ui, "spinbutton", label, text, box, control);
  describe_range(ui.twins[field.id], options, value);
  if (options.low >= 0 && options.step >= 1) {
    ui.twins[field.id].set("inputmode", "numeric");
  }
  double result = typed_number(ui, label, field, options.entry).value_or(value);
  for (const Input& input : field.inputs) {
    result = input.kind == Kind::key ? after_key(options, result, input.text) : result;
  }

  space(-gap);
  Rect row = take(options.steppers || ui.touch ? ui.control_height() : 26);
  const Rect more = row.cut_right(options.steppers ? row.height : 0);
  if (options.steppers) {
    result = stepper(ui, label, row.cut_left(row.height), options, result, -1);
  }
  const Rect rail = row.inset(thumb_radius + (options.steppers ? 4 : 0), 0);
  const ControlState track = add_control(ui, "slider", label, row, control);
  describe_range(ui.twins[track.id], options, value);
  result = follow_track(ui, track, rail, options, result);
  const bool cancelled = std::isnan(result);
  draw_track(ui, rail, share_of(options, cancelled ? value : result), track);
  if (options.steppers) {
    result = stepper(ui, label, more, options, result, 1);
  }
  return cancelled || result == value ? std::nullopt : std::optional(result);
}

} // namespace knn::inline ui
