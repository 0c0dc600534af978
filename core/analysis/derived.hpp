// Results that follow from the scene and may take many frames to compute.
#pragma once

#include "base/job.hpp"

#include <memory>
#include <new>
#include <optional>
#include <utility>

namespace knn::inline analysis {

/// What the scheduler needs to know of a `Derived`.
class Pending {
public:
  Pending() = default;
  Pending(const Pending&) = delete;
  Pending& operator=(const Pending&) = delete;
  virtual ~Pending() = default;

  virtual bool busy() const = 0;
  virtual double progress() const = 0;
  virtual void step(const Budget& budget) = 0;
  /// Drops the work. It starts again when another key is wanted, or on `resume`.
  virtual void cancel() = 0;
  virtual void resume() = 0;
  /// Cancelled, or out of memory.
  virtual bool stopped() const = 0;
  virtual bool out_of_memory() const = 0;
};

/// The value of a job for the key that is wanted now. `Key` is whatever the value depends on, with
/// `==`. A view uses a `Live`, which alone may show the value of an earlier key.
template <class Key, class T> class Derived final : public Pending {
public:
  /// `make()` returns the `Job<T>` for this key. It is kept until needed, so it captures by value.
  template <class Make> void want(const Key& key, Make make) {
    if (wanted_ == key) {
      return;
    }
    wanted_ = key;
    make_ = std::move(make);
    stopped_ = out_of_memory_ = false;
    if (current()) {
      job_.reset();
    }
  }

  /// Null until the job for the wanted key has ended.
  std::shared_ptr<const T> value() const { return current() ? value_ : nullptr; }
  /// The key of the last job that ended.
  const std::optional<Key>& value_key() const { return value_key_; }
  bool current() const { return value_ && value_key_ == wanted_; }

  bool busy() const override { return wanted_ && !current() && !stopped_; }
  double progress() const override { return job_ ? job_->progress() : 0; }
  bool stopped() const override { return stopped_; }
  bool out_of_memory() const override { return out_of_memory_; }
  void resume() override { stopped_ = out_of_memory_ = false; }
  void cancel() override {
    stopped_ = busy() || stopped_;
    job_.reset();
  }

  void step(const Budget& budget) override {
    try {
      while (busy() && step_job(budget) && budget()) {
      }
    } catch (const std::bad_alloc&) {
      job_.reset();
      stopped_ = out_of_memory_ = true;
    }
  }

private:
  template <class, class> friend class Live;
  friend class Workspace;

  /// An outdated job this young may still finish. Were it always dropped, nothing that takes two
  /// frames would ever show during a drag.
  static constexpr int steps_of_grace = 4;

  bool step_job(const Budget& budget) {
    if (!job_ || (job_key_ != wanted_ && steps_ >= steps_of_grace)) {
      job_.reset();
      job_.emplace(make_());
      job_key_ = wanted_;
      steps_ = 0;
    }
    ++steps_;
    if (!job_->step(budget)) {
      return false;
    }
    value_ = std::make_shared<const T>(job_->finish());
    value_key_ = std::move(job_key_);
    job_.reset();
    return true;
  }

  std::optional<Key> wanted_;
  std::function<Job<T>()> make_;
  std::optional<Job<T>> job_;
  std::optional<Key> job_key_;
  int steps_ = 0;
  std::shared_ptr<const T> value_;
  std::optional<Key> value_key_;
  bool stopped_ = false;
  bool out_of_memory_ = false;
};

} // namespace knn::inline analysis
