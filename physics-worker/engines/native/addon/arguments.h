// Reads a call's arguments, trusting none: each type, length and value is checked.
#pragma once

#include <napi.h>

#include <optional>

#include "records.h"

namespace tumble {

class Arguments {
 public:
  explicit Arguments(const Napi::CallbackInfo& info) : info_(info) {}

  bool Has(size_t at) const { return !info_[at].IsUndefined(); }

  Napi::Value Any(size_t at) const { return info_[at]; }

  bool Flag(size_t at) const {
    Require(info_[at].IsBoolean(), "expected true or false");
    return info_[at].As<Napi::Boolean>().Value();
  }

  float Number(size_t at) const {
    const double value = AnyNumber(at);
    RequireSane(value);
    return static_cast<float>(value);
  }

  uint32_t Index(size_t at) const { return Below(AnyNumber(at), UINT32_MAX, "an index"); }

  std::optional<uint32_t> OptionalIndex(size_t at) const {
    return Has(at) ? std::optional(Index(at)) : std::nullopt;
  }

  Span<const uint32_t> Indices(size_t at) const {
    const auto array = Typed<uint32_t>(at, napi_uint32_array, "expected a Uint32Array");
    return {array.data, array.size};
  }

  // A Float32Array to write records into.
  template <typename T>
  Span<T> Output(size_t at) const {
    static_assert(alignof(T) == alignof(float));
    constexpr size_t kFloats = sizeof(T) / sizeof(float);
    const auto array = Typed<float>(at, napi_float32_array, "expected a Float32Array");
    Require(array.size % kFloats == 0, "the array's length is not a whole number of records");
    return {reinterpret_cast<T*>(array.data), array.size / kFloats};
  }

  template <typename T>
  T& OneOutput(size_t at) const {
    const Span<T> records = Output<T>(at);
    Require(records.size == 1, "the array must hold exactly one record");
    return *records.data;
  }

  // A Float32Array of records to read.
  template <typename T>
  Span<const T> Input(size_t at) const {
    const Span<float> floats = Output<float>(at);
    for (size_t i = 0; i < floats.size; ++i) RequireSane(floats.data[i]);
    const Span<T> records = Output<T>(at);
    return {records.data, records.size};
  }

  template <typename T>
  T OneInput(size_t at) const {
    Input<T>(at);
    return OneOutput<T>(at);
  }

  Vec3 Vector(size_t at) const { return Vec3(OneInput<Float3>(at)); }

  std::optional<Vec3> OptionalVector(size_t at) const {
    return Has(at) ? std::optional(Vector(at)) : std::nullopt;
  }

 private:
  // Engines square their inputs, so merely finite is not enough.
  static void RequireSane(double value) {
    Require(std::abs(value) <= 1e15, "a number is NaN, infinite or beyond 1e15");
  }

  double AnyNumber(size_t at) const {
    Require(info_[at].IsNumber(), "expected a number");
    return info_[at].As<Napi::Number>().DoubleValue();
  }

  template <typename T>
  Span<T> Typed(size_t at, napi_typedarray_type type, const char* complaint) const {
    const Napi::Value value = info_[at];
    Require(value.IsTypedArray() && value.As<Napi::TypedArray>().TypedArrayType() == type,
            complaint);
    auto array = value.As<Napi::TypedArrayOf<T>>();
    return {array.Data(), array.ElementLength()};
  }

  const Napi::CallbackInfo& info_;
};

using Args = const Arguments&;

}  // namespace tumble
