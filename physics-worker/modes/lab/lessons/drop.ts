import { figure } from '../../../../core/text/numbers';
import {
  arrow,
  axisCurves,
  energyPlot,
  exactCurve,
  plot,
  speedPlot,
} from '../../../simulation/readings';
import { addFallingCube, CUBE_CONTROLS } from '../falling-cube';
import { defineLesson } from '../lesson';
import { sum } from '../working';

export const drop = defineLesson({
  title: 'Drop',
  summary: 'A real engine adds turning and contact',
  text:
    'This cube belongs to the real physics engine. In the air it takes the semi-implicit step that you ' +
    'know, beside an exact ghost. What an engine adds is turning, and impulses that keep bodies out of each other.',
  challenge:
    'Make the cube ten times as heavy. Does it land sooner? Scrub to the impact and watch the energy go.',
  controls: CUBE_CONTROLS,

  build(lab) {
    const { dt, settings, world } = lab;
    const [, gravity] = world.def.gravity;
    const landedAt = lab.remember<number | undefined>(undefined);
    const hasLanded = (): boolean => landedAt.value !== undefined;
    const { slot, state, energy, clearance, data } = addFallingCube(lab);
    const fall = clearance();
    const ghost = lab.particle(state(), {
      model: 'ghostSphere',
      size: 1,
      offset: [-2, 0, 0],
      isHidden: hasLanded,
    });

    return {
      staging: { centre: [0, 4.2, 0], span: [8, 9.6], plane: 'upright', ground: { height: 0 } },
      question: {
        text: 'How long will the cube take to touch the ground?',
        unit: 's',
        decimals: 2,
      },
      answer() {
        const exact = Math.sqrt((2 * fall) / -gravity);
        const why = `Its lowest corner falls h = ${figure(fall)} m, which takes √(2h/g) = ${figure(exact)} s whatever the mass. The engine looks only once a tick.`;
        return landedAt.value === undefined ? undefined : { value: landedAt.value, why };
      },
      subject: state,
      step() {
        ghost.next.position = [0, settings.height + (gravity * (lab.time + dt) ** 2) / 2, 0];
      },
      afterStep(contacts) {
        if (contacts.length > 0) landedAt.value ??= lab.time + dt;
      },
      readout() {
        const { position, velocity } = state();
        const inAir = (numbers: string): string =>
          hasLanded() ? 'the contacts have a say now' : numbers;
        const text = `It touched down at ${figure(landedAt.value ?? 0)} s.`;
        return {
          rule: [
            ['v′ = v − g·dt + impulses / m', inAir(sum(velocity[1], gravity * dt, 3))],
            ['y′ = y + v′·dt', inAir(sum(position[1], (velocity[1] + gravity * dt) * dt, 3))],
          ],
          marks: [
            arrow('velocity', slot, velocity, 0.25),
            ...(hasLanded() ? [] : [arrow('acceleration', slot, world.def.gravity, 0.12)]),
          ],
          notes: hasLanded() ? [{ text }] : [],
        };
      },
      data,
      plots: [
        plot(
          'Height',
          'm',
          ...axisCurves(() => state().position, ['y']),
          exactCurve(() => (hasLanded() ? undefined : ghost.position[1])),
        ),
        speedPlot(() => state().velocity),
        energyPlot(energy),
      ],
    };
  },
});
