import type { Contact } from '../../engine/contacts';
import type { Engine } from '../../engine/engine';
import type { BodyId } from '../../engine/ids';
import { add } from '../../engine/math';
import { World } from '../../engine/world';
import { SANDBOX_RANGES, type SandboxProtocol } from '../../protocol/sandbox';
import type { Scene, Terrain } from '../../scene/scene';
import { type Rules, Session } from '../../sim/session';
import { Stage } from '../../sim/stage';
import { AUDIBLE_SPEED, lookOf } from './bodies';
import { sceneFromSettings } from './from-settings';
import { Ground } from './ground';
import { Rain } from './rain';

type Command = SandboxProtocol['command'];
type Emit = (event: SandboxProtocol['event']) => void;

const IMPACTS_A_TICK = 3;

export class Sandbox implements Rules<Command> {
  readonly #ground: Ground;
  readonly #rain: Rain | undefined;
  readonly #sceneBodies: { name: string; id: BodyId }[];

  constructor(
    private readonly stage: Stage,
    scene: Scene,
    private readonly emit: Emit,
  ) {
    this.#ground = new Ground(stage, (mesh) => emit({ type: 'terrain', mesh }));
    if (scene.terrain) this.#ground.set(scene.terrain);
    const bodies = scene.bodies.map(({ name, color, ...body }) => ({
      name,
      id: stage.add({ ...body, contactThreshold: AUDIBLE_SPEED }, lookOf(body.shape, color)),
    }));
    for (const { a, b, ...joint } of scene.joints) {
      stage.world.addJoint(bodies[a].id, b === undefined ? b : bodies[b].id, joint);
    }
    this.#sceneBodies = bodies;
    this.#rain = scene.rain && new Rain(stage, this.#ground, scene.rain);
  }

  /** The scene's bodies in its order, then the rain's boxes from oldest to newest. */
  bodies(): { name: string; id: BodyId }[] {
    const boxes = this.#rain?.boxes ?? [];
    return [...this.#sceneBodies, ...boxes.map((id, i) => ({ name: `rain-${i + 1}`, id }))];
  }

  apply({ settings }: Command): void {
    const { gravity, terrain, rain } = sceneFromSettings(settings);
    const { world } = this.stage;
    if (gravity.some((part, i) => part !== world.def.gravity[i])) world.setGravity(gravity);
    this.#setTerrain(terrain);
    this.#rain?.configure(rain);
  }

  beforeStep(): void {
    this.#rain?.update();
  }

  afterStep(contacts: readonly Contact[]): void {
    if (contacts.length === 0) return;
    const hardest = contacts.toSorted((a, b) => b.strength - a.strength).slice(0, IMPACTS_A_TICK);
    this.emit({
      type: 'impacts',
      impacts: hardest.map(({ point, strength }) => ({ point, strength })),
    });
  }

  /** Bodies keep their height above the ground, so that new hills bury none of them. */
  #setTerrain(terrain: Terrain): void {
    const ground = this.#ground;
    const riders = (ground.wouldReshape(terrain) ? this.bodies() : []).map(({ id }) => {
      const state = this.stage.world.stateOf(id);
      return { id, state, before: ground.heightAt(state.position[0], state.position[2]) };
    });
    ground.set(terrain);
    for (const { id, state, before } of riders) {
      const after = ground.heightAt(state.position[0], state.position[2]);
      if (before === undefined || after === undefined) continue;
      this.stage.teleport(id, { ...state, position: add(state.position, [0, after - before, 0]) });
    }
  }
}

export type SandboxSession = Session<Command, Sandbox>;

export function startSandbox(
  engine: Engine,
  scene: Scene,
  emit: Emit = () => undefined,
): SandboxSession {
  const { gravity, timestep, sleep } = scene;
  // The rain's limit can be raised while it runs.
  const capacity = 1 + scene.bodies.length + (scene.rain ? SANDBOX_RANGES.bodyLimit[1] : 0);
  const stage = new Stage(new World(engine, { gravity, timestep, sleep, capacity }));
  return new Session(stage, new Sandbox(stage, scene, emit));
}
