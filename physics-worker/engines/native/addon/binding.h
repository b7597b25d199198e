// The JavaScript face of an addon's World. addon.ts declares the same methods for TypeScript.
#pragma once

#include <napi.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "arguments.h"
#include "colliders.h"

namespace tumble {

template <typename World>
class Binding : public Napi::ObjectWrap<Binding<World>> {
  using Base = Napi::ObjectWrap<Binding>;
  using Property = typename Base::PropertyDescriptor;

 public:
  explicit Binding(const Napi::CallbackInfo& info) : Base(info) {
    const Arguments args(info);
    world_ = std::make_unique<World>(args.Index(0), args.Index(1));
  }

  // `function` takes the World and the Arguments.
  template <auto function>
  static Property Method(const char* name) {
    return Base::template InstanceMethod<&Binding::Call<function>>(name);
  }

  // The class, with an addon's own methods and those that all have.
  static Napi::Function Define(Napi::Env env, std::vector<Property> methods) {
    methods.insert(methods.end(), {
                                      Method<RemoveShape>("removeShape"),
                                      Method<AddBody>("addBody"),
                                      Method<RemoveBody>("removeBody"),
                                      Method<AddFilter>("addFilter"),
                                      Method<SetColliders>("setColliders"),
                                      Method<AddJoint>("addJoint"),
                                      Method<RemoveJoint>("removeJoint"),
                                      Method<ReadJointLoad>("readJointLoad"),
                                      Method<ReadState>("readState"),
                                      Method<SetState>("setState"),
                                      Method<SetVelocity>("setVelocity"),
                                      Method<SetMaterial>("setMaterial"),
                                      Method<ApplyForce>("applyForce"),
                                      Method<ApplyImpulse>("applyImpulse"),
                                      Method<ApplyTorque>("applyTorque"),
                                      Method<SetCanSleep>("setCanSleep"),
                                      Method<PutToSleep>("putToSleep"),
                                      Method<SetGravity>("setGravity"),
                                      Method<Configure>("configure"),
                                      Method<Step>("step"),
                                      Method<ReadImpacts>("readImpacts"),
                                      Method<WritePoses>("writePoses"),
                                      Method<WriteStates>("writeStates"),
                                      Method<WatchContactPoints>("watchContactPoints"),
                                      Method<WriteContactPoints>("writeContactPoints"),
                                      Method<FindOverlaps>("findOverlaps"),
                                      Method<CastRay>("castRay"),
                                      Base::template InstanceMethod<&Binding::Dispose>("dispose"),
                                  });
    return Base::DefineClass(env, "World", methods);
  }

 private:
  // Copies as many as fit, and returns how many there are.
  template <typename T>
  static size_t Copy(const std::vector<T>& records, Span<T> out) {
    std::copy_n(records.begin(), std::min(records.size(), out.size), out.data);
    return records.size();
  }

  static void RemoveShape(World& world, Args args) { world.RemoveShape(args.Index(0)); }

  static void AddBody(World& world, Args args) {
    world.AddBody(args.Index(0), args.Index(1), args.OneInput<BodyRecord>(2));
  }
  static void RemoveBody(World& world, Args args) { world.RemoveBody(args.Index(0)); }
  static uint32_t AddFilter(World& world, Args args) { return world.AddFilter(args.Indices(0)); }
  static void SetColliders(World& world, Args args) {
    world.SetColliders(args.Index(0), args.Input<ColliderRecord>(1));
  }
  static void AddJoint(World& world, Args args) {
    world.AddJoint(args.Index(0), args.Index(1), args.OptionalIndex(2),
                   args.OneInput<JointRecord>(3));
  }
  static void RemoveJoint(World& world, Args args) { world.RemoveJoint(args.Index(0)); }
  static void ReadJointLoad(World& world, Args args) {
    args.OneOutput<LoadRecord>(1) = world.JointLoad(args.Index(0));
  }

  static void ReadState(World& world, Args args) {
    args.OneOutput<StateRecord>(1) = world.GetState(args.Index(0));
  }
  static void SetState(World& world, Args args) {
    world.SetState(args.Index(0), args.OneInput<StateRecord>(1));
  }
  static void SetVelocity(World& world, Args args) {
    world.SetVelocity(args.Index(0), args.Vector(1), args.Vector(2));
  }
  static void SetMaterial(World& world, Args args) {
    world.SetMaterial(args.Index(0), args.OneInput<MaterialRecord>(1));
  }
  static void ApplyForce(World& world, Args args) {
    world.ApplyForce(args.Index(0), args.Vector(1), args.OptionalVector(2));
  }
  static void ApplyImpulse(World& world, Args args) {
    world.ApplyImpulse(args.Index(0), args.Vector(1), args.OptionalVector(2));
  }
  static void ApplyTorque(World& world, Args args) {
    world.ApplyTorque(args.Index(0), args.Vector(1));
  }
  static void SetCanSleep(World& world, Args args) {
    world.SetCanSleep(args.Index(0), args.Flag(1));
  }
  static void PutToSleep(World& world, Args args) { world.PutToSleep(args.Index(0)); }
  static void SetGravity(World& world, Args args) { world.SetGravity(args.Vector(0)); }

  static void Configure(World& world, Args args) {
    const auto solver = args.OneInput<SolverRecord>(0);
    CheckSolver(solver);
    world.Configure(solver);
  }
  static bool Step(World& world, Args args) { return world.Step(args.Number(0)); }
  static size_t ReadImpacts(World& world, Args args) {
    return Copy(world.impacts(), args.Output<ImpactRecord>(0));
  }
  static uint32_t WritePoses(World& world, Args args) {
    return world.WritePoses(args.Output<PoseRecord>(0));
  }
  static void WriteStates(World& world, Args args) {
    world.WriteStates(args.Output<StateRecord>(0));
  }
  static void WatchContactPoints(World& world, Args args) {
    world.WatchContactPoints(args.Flag(0));
  }
  static size_t WriteContactPoints(World& world, Args args) {
    return world.WriteContactPoints(args.Output<ContactPointRecord>(0));
  }
  static size_t FindOverlaps(World& world, Args args) {
    const Span<OverlapRecord> out = args.Output<OverlapRecord>(2);
    return Copy(world.FindOverlaps(args.Index(0), args.OneInput<FrameRecord>(1)), out);
  }
  static bool CastRay(World& world, Args args) {
    HitRecord& out = args.OneOutput<HitRecord>(1);
    const std::optional<HitRecord> hit = world.CastRay(args.OneInput<RayRecord>(0));
    if (hit) out = *hit;
    return hit.has_value();
  }

  void Dispose(const Napi::CallbackInfo&) { world_.reset(); }

  template <auto function>
  Napi::Value Call(const Napi::CallbackInfo& info) {
    Require(world_ != nullptr, "the world was disposed");
    const Arguments args(info);
    if constexpr (std::is_void_v<decltype(function(*world_, args))>) {
      function(*world_, args);
      return info.Env().Undefined();
    } else {
      return Napi::Value::From(info.Env(), function(*world_, args));
    }
  }

  std::unique_ptr<World> world_;
};

}  // namespace tumble
