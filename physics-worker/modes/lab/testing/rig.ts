import { onTestFinished } from 'vitest';
import { runLesson } from '../../../hosts/node/lesson';
import { realEngine } from '../../../testing/worlds';
import { Lab } from '../lab';

const jolt = await realEngine('jolt');

export const samplesOf = (lesson, seconds, { settings, presses, engine = jolt } = {}) =>
  runLesson(engine, { lesson, settings }, seconds, presses).samples;

/** A running lesson, with what the page would know of it. */
export function openLab(lesson, settings, engine = jolt) {
  const page = { rows: [] };
  const lab = new Lab(engine, { lesson, settings }, (event) => {
    // As on the way to the page, where anything but plain data would throw.
    const { trace, run, ...rest } = structuredClone(event);
    Object.assign(page, rest, run);
    if (trace) page.rows.splice(trace.from, Infinity, ...trace.rows);
  });
  onTestFinished(() => lab.dispose());
  return {
    lab,
    page,
    run(ticks) {
      for (let i = 0; i < ticks; i++) lab.tick();
    },
    send(command) {
      lab.send(command);
      lab.applyCommands();
      lab.settle();
    },
    /** The latest value of an exported column. */
    datum(name) {
      const { data } = page.layout;
      const index = data.findIndex((column) => column.name === name);
      if (index < 0) throw new Error(`There is only ${data.map((each) => each.name).join(', ')}.`);
      return page.rows.at(-1).at(index - data.length);
    },
    /** One curve's values, a tick apart. */
    curve(title, label) {
      const { trails, plots } = page.layout;
      const names = plots.flatMap((plot) =>
        plot.curves.map((curve) => `${plot.title} ${curve.label}`),
      );
      if (!names.includes(`${title} ${label}`))
        throw new Error(`There is only ${names.join(', ')}.`);
      return page.rows.map((row) => row[3 * trails.length + names.indexOf(`${title} ${label}`)]);
    },
  };
}
