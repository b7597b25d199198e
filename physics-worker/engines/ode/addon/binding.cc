// What ODE's addon adds to the shared binding. addon.ts declares the same for TypeScript.
#include "binding.h"

#include "shapes.h"
#include "shared-mesh.h"
#include "world.h"

namespace tumble {
namespace {

uint32_t AddBox(World& world, Args args) { return world.AddShape(shapes::Box(args.Vector(0))); }
uint32_t AddSphere(World& world, Args args) {
  return world.AddShape(shapes::Sphere(args.Number(0)));
}
uint32_t AddCapsule(World& world, Args args) {
  return world.AddShape(shapes::Capsule(args.Number(0), args.Number(1)));
}
uint32_t AddCylinder(World& world, Args args) {
  return world.AddShape(shapes::Cylinder(args.Number(0), args.Number(1)));
}
uint32_t AddPlane(World& world, Args) { return world.AddShape(shapes::Ground()); }
uint32_t AddHulls(World& world, Args args) {
  return world.AddShape(
      shapes::Hulls(args.Input<Float3>(0), args.Indices(1), args.OneInput<SpreadRecord>(2)));
}
uint32_t AddMesh(World& world, Args args) {
  return world.AddShape(shapes::Triangles(shared_mesh::Unwrap<MeshRef>(args.Any(0))));
}
void SetSurface(World& world, Args args) { world.SetSurface(args.OneInput<SurfaceRecord>(0)); }

// No input is known to make ODE fail, and the way that its errors take has to be tested.
void FailWhenMoved(World& world, Args args) {
  dBodySetMovedCallback(world.BodyAt(args.Index(0)).id(), [](dBodyID) {
    const Owned<dSpaceID, dSpaceDestroy> space(dHashSpaceCreate(nullptr));
    const OwnedGeom near(dCreateSphere(space.get(), 1)), far(dCreateSphere(space.get(), 1));
    dGeomSetPosition(far.get(), 1e15, 0, 0);  // Beyond the cells that a hash space can number.
    ForEachOverlap(space.get(), [](dGeomID, dGeomID) {});
  });
}

Napi::Value BuildMesh(const Napi::CallbackInfo& info) {
  const Arguments args(info);
  const MeshRef mesh = std::make_shared<const Mesh>(args.Input<Float3>(0), args.Indices(1));
  return shared_mesh::Wrap(info.Env(), mesh, mesh->Bytes());
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  using Face = Binding<World>;
  StartOde();
  exports.Set("World", Face::Define(env, {
                                             Face::Method<AddBox>("addBox"),
                                             Face::Method<AddSphere>("addSphere"),
                                             Face::Method<AddCapsule>("addCapsule"),
                                             Face::Method<AddCylinder>("addCylinder"),
                                             Face::Method<AddPlane>("addPlane"),
                                             Face::Method<AddHulls>("addHulls"),
                                             Face::Method<AddMesh>("addMesh"),
                                             Face::Method<SetSurface>("setSurface"),
                                             Face::Method<FailWhenMoved>("failWhenMoved"),
                                         }));
  exports.Set("buildMesh", Napi::Function::New<BuildMesh>(env));
  return exports;
}

}  // namespace

NODE_API_MODULE(ode, Init)

}  // namespace tumble
