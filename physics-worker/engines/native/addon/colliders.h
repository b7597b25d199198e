// The materials and filters of the bodies that have more than a friction and a restitution.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "records.h"

namespace tumble {

// In the order of their precedence.
enum CombineRule : uint32_t { kAverage, kMinimum, kMaximum, kMultiply, kNoRule };

struct ColliderRecord {
  float friction;
  float static_friction;
  float restitution;
  float friction_rule;
  float restitution_rule;
  float filter;
};

// In m/s. Surfaces that slip more slowly than this have static friction.
constexpr float kStaticSlip = 0.02f;

class Colliders {
 public:
  static ColliderRecord Plain(float friction, float restitution) {
    return {friction, friction, restitution, kNoRule, kNoRule, 0};
  }

  static float Friction(const ColliderRecord& a, const ColliderRecord& b, bool slides) {
    const float one = slides ? a.friction : a.static_friction;
    const float other = slides ? b.friction : b.static_friction;
    const float rule = std::min(a.friction_rule, b.friction_rule);
    return rule == kNoRule ? std::sqrt(one * other) : Combine(one, other, rule);
  }

  static float Restitution(const ColliderRecord& a, const ColliderRecord& b) {
    return Combine(a.restitution, b.restitution, std::min(a.restitution_rule, b.restitution_rule));
  }

  // Gives the new filter's number. `excluded` are those that it does not meet, up to its own.
  // Filter 0 is there from the start, and meets all.
  uint32_t AddFilter(Span<const uint32_t> excluded) {
    std::vector<bool> row(excludes_.size() + 1);
    for (size_t i = 0; i < excluded.size; ++i) {
      row[Below(excluded.data[i], row.size(), "a filter")] = true;
    }
    excludes_.push_back(std::move(row));
    return static_cast<uint32_t>(excludes_.size() - 1);
  }

  // One record for each of a body's parts, or one for all.
  void Set(uint32_t slot, Span<const ColliderRecord> records) {
    Require(records.size > 0, "a body needs a collider");
    std::vector<ColliderRecord> parts(records.data, records.data + records.size);
    for (const ColliderRecord& part : parts) {
      Require(std::min(part.friction, part.static_friction) >= 0, "friction must not be negative");
      Require(part.restitution >= 0 && part.restitution <= 1, "restitution must be 0 to 1");
      Below(part.friction_rule, kNoRule + 1, "a combine rule");
      Below(part.restitution_rule, kNoRule + 1, "a combine rule");
      Below(part.filter, excludes_.size(), "a filter");
    }
    by_slot_[slot] = std::move(parts);
  }

  void Forget(uint32_t slot) { by_slot_.erase(slot); }
  bool IsEmpty() const { return by_slot_.empty(); }

  // Null for a plain body.
  const ColliderRecord* Find(uint32_t slot, uint32_t part) const {
    const auto found = by_slot_.find(slot);
    if (found == by_slot_.end()) return nullptr;
    return &found->second[part < found->second.size() ? part : 0];
  }

  bool Meet(const ColliderRecord* a, const ColliderRecord* b) const {
    if (!a || !b) return true;
    const auto [low, high] = std::minmax(a->filter, b->filter);
    return !excludes_[static_cast<size_t>(high)][static_cast<size_t>(low)];
  }

 private:
  static float Combine(float one, float other, float rule) {
    if (rule == kAverage) return (one + other) / 2;
    if (rule == kMinimum) return std::min(one, other);
    return rule == kMaximum ? std::max(one, other) : one * other;
  }

  std::unordered_map<uint32_t, std::vector<ColliderRecord>> by_slot_;
  std::vector<std::vector<bool>> excludes_ = {{false}};
};

}  // namespace tumble
