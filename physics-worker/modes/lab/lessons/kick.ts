import { figure } from '../../../../core/text/numbers';
import { arrow, axisCurves, plot } from '../../../simulation/readings';
import { particleData } from '../data';
import { defineLesson } from '../lesson';
import { sum } from '../working';

/** A kick lasts one tick, which is too short to see. Its arrow stays for this many s. */
const ARROW_SECONDS = 0.4;

export const kick = defineLesson({
  title: 'Kick',
  summary: 'Accelerate for one tick, then coast',
  text:
    'A key press accelerates the cube for one tick only. After that nothing acts on it, so its ' +
    'speed stays as it is for ever. That is Newton’s first law, and it takes no code at all.',
  challenge: 'Kick twice to the right. How many kicks to the left will stop the cube?',
  keys: [{ keys: ['A', 'D'], does: 'Kick' }],
  controls: {
    acceleration: {
      type: 'slider',
      label: 'Acceleration',
      unit: 'm/s²',
      value: 60,
      range: [10, 200],
      decimals: 0,
      live: true,
    },
  },

  build(lab) {
    const { dt, keys } = lab;
    const cube = lab.particle({}, { model: 'cube', trail: 'cube' });
    const latest = lab.remember({ acceleration: 0, time: -Infinity });
    const acceleration = (): number =>
      (Number(keys.wasPressed('D')) - Number(keys.wasPressed('A'))) * lab.settings.acceleration;
    const nextSpeed = (): number => cube.velocity[0] + acceleration() * dt;

    return {
      staging: { centre: [2, 0, 0], span: [16, 4], plane: 'level' },
      question: {
        text: 'How fast will the cube be going after one kick?',
        unit: 'm/s',
        decimals: 2,
      },
      answer() {
        const size = Math.abs(latest.value.acceleration);
        const why = `A kick lasts one tick, so it adds a·dt = ${figure(size, 0)} ÷ 60. Nothing takes that away again.`;
        return size === 0 ? undefined : { value: Math.abs(cube.velocity[0]), why };
      },
      subject: () => cube,
      step() {
        const speed = nextSpeed();
        cube.next = { velocity: [speed, 0, 0], position: [cube.position[0] + speed * dt, 0, 0] };
        if (acceleration() !== 0) latest.value = { acceleration: acceleration(), time: lab.time };
      },
      readout() {
        const { acceleration: last, time } = latest.value;
        const drawn = acceleration() || (lab.time - time < ARROW_SECONDS ? last : 0);
        const text = `The kick at ${figure(time)} s changed the velocity by ${figure(last * dt)} m/s.`;
        return {
          rule: [
            ['a = kick, or else 0', figure(acceleration(), 0)],
            ['v′ = v + a·dt', sum(cube.velocity[0], acceleration() * dt)],
            ['x′ = x + v′·dt', sum(cube.position[0], nextSpeed() * dt, 3)],
          ],
          marks: [
            arrow('velocity', cube.slot, cube.velocity, 1.3),
            arrow('acceleration', cube.slot, [drawn, 0, 0], 0.04),
          ],
          follow: cube.slot,
          notes: last === 0 ? [] : [{ text }],
        };
      },
      data: particleData(
        cube,
        lab.accelerometer(() => cube.velocity),
      ),
      plots: [
        plot('Position', 'm', ...axisCurves(() => cube.position, ['x'])),
        plot('Velocity', 'm/s', ...axisCurves(() => cube.velocity, ['x'])),
      ],
    };
  },
});
