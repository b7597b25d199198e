// The JavaScript face of World. addon.ts declares the same methods for TypeScript.
#include <napi.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <type_traits>

#include "arguments.h"
#include "shapes.h"
#include "shared-mesh.h"
#include "world.h"

namespace tumble {
namespace {

JPH::Vec3 Vector(const Arguments& args, size_t at) {
  return JPH::Vec3(args.OneInput<JPH::Float3>(at));
}

std::optional<JPH::Vec3> OptionalVector(const Arguments& args, size_t at) {
  return args.Has(at) ? std::optional(Vector(args, at)) : std::nullopt;
}

class Binding : public Napi::ObjectWrap<Binding> {
 public:
  explicit Binding(const Napi::CallbackInfo& info) : ObjectWrap(info) {
    const Arguments args(info);
    world_ = std::make_unique<World>(args.Index(0), args.Index(1));
  }

  static Napi::Function Define(Napi::Env env) {
    return DefineClass(env, "World",
                       {
                           Method<AddBox>("addBox"),
                           Method<AddSphere>("addSphere"),
                           Method<AddCapsule>("addCapsule"),
                           Method<AddCylinder>("addCylinder"),
                           Method<AddPlane>("addPlane"),
                           Method<AddHull>("addHull"),
                           Method<AddCompound>("addCompound"),
                           Method<AddMesh>("addMesh"),
                           Method<RemoveShape>("removeShape"),
                           Method<AddBody>("addBody"),
                           Method<RemoveBody>("removeBody"),
                           Method<AddJoint>("addJoint"),
                           Method<RemoveJoint>("removeJoint"),
                           Method<ReadState>("readState"),
                           Method<SetState>("setState"),
                           Method<SetVelocity>("setVelocity"),
                           Method<SetMaterial>("setMaterial"),
                           Method<ApplyForce>("applyForce"),
                           Method<ApplyImpulse>("applyImpulse"),
                           Method<SetGravity>("setGravity"),
                           Method<Step>("step"),
                           Method<ReadContacts>("readContacts"),
                           Method<WritePoses>("writePoses"),
                           Method<WriteStates>("writeStates"),
                           Method<WatchTouches>("watchTouches"),
                           Method<WriteTouches>("writeTouches"),
                           Method<CastRay>("castRay"),
                           InstanceMethod<&Binding::Dispose>("dispose"),
                       });
  }

 private:
  using Args = const Arguments&;

  static uint32_t AddBox(World& world, Args args) {
    return world.AddShape(shapes::Box(Vector(args, 0)));
  }
  static uint32_t AddSphere(World& world, Args args) {
    return world.AddShape(shapes::Sphere(args.Number(0)));
  }
  static uint32_t AddCapsule(World& world, Args args) {
    return world.AddShape(shapes::Capsule(args.Number(0), args.Number(1)));
  }
  static uint32_t AddCylinder(World& world, Args args) {
    return world.AddShape(shapes::Cylinder(args.Number(0), args.Number(1)));
  }
  static uint32_t AddPlane(World& world, Args args) {
    return world.AddShape(shapes::Plane(args.Number(0)));
  }
  static uint32_t AddHull(World& world, Args args) {
    return world.AddShape(shapes::Hull(args.Input<JPH::Float3>(0)));
  }
  static uint32_t AddCompound(World& world, Args args) {
    return world.AddShape(shapes::Compound(args.Input<JPH::Float3>(0), args.Indices(1)));
  }
  static uint32_t AddMesh(World& world, Args args) {
    return world.AddShape(shared_mesh::From(args.Any(0)));
  }
  static void RemoveShape(World& world, Args args) { world.RemoveShape(args.Index(0)); }

  static void AddBody(World& world, Args args) {
    world.AddBody(args.Index(0), args.Index(1), args.OneInput<BodyRecord>(2));
  }
  static void RemoveBody(World& world, Args args) { world.RemoveBody(args.Index(0)); }
  static void AddJoint(World& world, Args args) {
    const auto slot_b = args.Has(2) ? std::optional(args.Index(2)) : std::nullopt;
    world.AddJoint(args.Index(0), args.Index(1), slot_b, args.OneInput<JointRecord>(3));
  }
  static void RemoveJoint(World& world, Args args) { world.RemoveJoint(args.Index(0)); }

  static void ReadState(World& world, Args args) {
    args.OneOutput<StateRecord>(1) = world.GetState(args.Index(0));
  }
  static void SetState(World& world, Args args) {
    world.SetState(args.Index(0), args.OneInput<StateRecord>(1));
  }
  static void SetVelocity(World& world, Args args) {
    world.SetVelocity(args.Index(0), Vector(args, 1), Vector(args, 2));
  }
  static void SetMaterial(World& world, Args args) {
    world.SetMaterial(args.Index(0), args.OneInput<MaterialRecord>(1));
  }
  static void ApplyForce(World& world, Args args) {
    world.ApplyForce(args.Index(0), Vector(args, 1), OptionalVector(args, 2));
  }
  static void ApplyImpulse(World& world, Args args) {
    world.ApplyImpulse(args.Index(0), Vector(args, 1), OptionalVector(args, 2));
  }
  static void SetGravity(World& world, Args args) { world.SetGravity(Vector(args, 0)); }

  static bool Step(World& world, Args args) { return world.Step(args.Number(0)); }
  // Copies as many contacts as fit, and returns how many there are.
  static size_t ReadContacts(World& world, Args args) {
    const Span<ContactRecord> out = args.Output<ContactRecord>(0);
    const auto& contacts = world.contacts();
    std::copy_n(contacts.begin(), std::min(contacts.size(), out.size), out.data);
    return contacts.size();
  }
  static uint32_t WritePoses(World& world, Args args) {
    return world.WritePoses(args.Output<PoseRecord>(0));
  }
  static void WriteStates(World& world, Args args) {
    world.WriteStates(args.Output<StateRecord>(0));
  }
  static void WatchTouches(World& world, Args args) { world.WatchTouches(args.Flag(0)); }
  static size_t WriteTouches(World& world, Args args) {
    return world.WriteTouches(args.Output<TouchRecord>(0));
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

  template <auto function>
  static PropertyDescriptor Method(const char* name) {
    return InstanceMethod<&Binding::Call<function>>(name);
  }

  std::unique_ptr<World> world_;
};

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  World::InitJolt();
  exports.Set("World", Binding::Define(env));
  exports.Set("buildMesh", Napi::Function::New<shared_mesh::Build>(env));
  return exports;
}

}  // namespace

NODE_API_MODULE(jolt, Init)

}  // namespace tumble
