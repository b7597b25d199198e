# Times Blender's rigid bodies on the scene in a JSON file: boxes over a flat ground, one step a frame.
# Run as: blender --background --factory-startup --python blender.py -- SCENE.json
import json
import sys
import time

import bpy

with open(sys.argv[-1], encoding="utf-8") as file:
    job = json.load(file)

bpy.ops.object.select_all(action="SELECT")
bpy.ops.object.delete()
scene = bpy.context.scene
scene.render.fps = round(1 / job["timestep"])
scene.gravity = (0, 0, job["gravity"][1])
scene.frame_end = job["steps"] + 1
bpy.ops.rigidbody.world_add()
world = scene.rigidbody_world
world.substeps_per_frame = 1
world.point_cache.frame_end = scene.frame_end


def add_cube(size, location):
    bpy.ops.mesh.primitive_cube_add(size=size, location=location)
    bpy.ops.rigidbody.object_add()
    cube = bpy.context.object
    cube.rigid_body.collision_shape = "BOX"
    # Bullet multiplies a pair's frictions.
    cube.rigid_body.friction = job["friction"] ** 0.5
    return cube


add_cube(1000, (0, 0, -500)).rigid_body.type = "PASSIVE"
first = add_cube(1, (0, 0, 0))
first.rotation_mode = "QUATERNION"
boxes = [first] + [first.copy() for _ in job["boxes"][1:]]
for box, pose in zip(boxes, job["boxes"]):
    # Blender's z is up.
    x, y, z = pose["position"]
    box.location = (x, -z, y)
    x, y, z, w = pose["rotation"]
    box.rotation_quaternion = (w, x, -z, y)
    for collection in (scene.collection, world.collection):
        if box is not first and box.name not in collection.objects:
            collection.objects.link(box)

scene.frame_set(1)
start = time.perf_counter()
bpy.ops.ptcache.bake_all(bake=True)
seconds = time.perf_counter() - start
scene.frame_set(scene.frame_end)
heights = [box.matrix_world.translation.z for box in boxes]
if not 0 < sum(heights) < sum(pose["position"][1] for pose in job["boxes"]):
    raise RuntimeError("The boxes did not fall onto the ground.")
print("RESULT", json.dumps({"version": bpy.app.version_string, "seconds": seconds}))
