import type { HP_BodyId } from '@babylonjs/havok';
import type { BodyDef } from '../../../core/physics/defs';
import type { Havok } from './api';
import { LEAST_TIME_STILL } from './tuning';

type Control = 'SIMULATION_CONTROLLED' | 'ALWAYS_ACTIVE' | 'ALWAYS_INACTIVE';

/** Whether one body sleeps, and whether Havok may put it to sleep. */
export class Sleep {
  /** As last seen. Havok may since have woken it. */
  isAwake: boolean;
  isAllowed: boolean;
  #secondsStill = 0;
  #control: Control = 'SIMULATION_CONTROLLED';

  constructor(
    private readonly havok: Havok,
    private readonly id: HP_BodyId,
    { motion, canSleep }: BodyDef,
  ) {
    this.isAwake = motion !== 'static';
    this.isAllowed = canSleep;
  }

  wake(): void {
    if (this.#control === 'ALWAYS_INACTIVE') this.#setControl('SIMULATION_CONTROLLED');
    this.havok.HP_Body_SetActivationState(this.id, this.havok.ActivationState.ACTIVE);
    this.isAwake = true;
    this.#secondsStill = 0;
  }

  /** It is held asleep for a step, which would wake whatever has new contacts or joints. */
  begin(): void {
    this.#setControl('ALWAYS_INACTIVE');
    this.havok.HP_Body_SetActivationState(this.id, this.havok.ActivationState.INACTIVE);
    this.isAwake = false;
  }

  /** Call before each step that it is awake for. */
  pass(seconds: number, isMoving: boolean): void {
    if (isMoving) this.#secondsStill = 0;
    const isHeld = !this.isAllowed || this.#secondsStill < LEAST_TIME_STILL;
    this.#setControl(isHeld ? 'ALWAYS_ACTIVE' : 'SIMULATION_CONTROLLED');
    this.#secondsStill += seconds;
  }

  /** Call after each step. Returns whether the step may have moved it. */
  review(): boolean {
    if (this.#control === 'ALWAYS_ACTIVE') return true;
    this.#setControl('SIMULATION_CONTROLLED');
    const wasAwake = this.isAwake;
    const [, state] = this.havok.HP_Body_GetActivationState(this.id);
    this.isAwake = state === this.havok.ActivationState.ACTIVE;
    if (!wasAwake) this.#secondsStill = 0;
    return wasAwake || this.isAwake;
  }

  #setControl(control: Control): void {
    if (control === this.#control) return;
    this.#control = control;
    this.havok.HP_Body_SetActivationControl(this.id, this.havok.ActivationControl[control]);
  }
}
