// Drives the app with seeded random input, and fails on any uncaught error. SEED and MINUTES may be set.
// A seed fixes the choices, but not the moments at which they arrive.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../core/math/random';
import { setText } from '../physics-worker/testing/level-sets';
import { heightmapPng, twoPartGlb } from '../physics-worker/testing/models';
import { expect, put, test } from './app';

const SEED = Number(process.env.SEED ?? 1);
const MINUTES = Number(process.env.MINUTES ?? 20);

const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789?,.',
  ...['Space', 'Enter', 'Escape', 'Tab', 'Shift+Tab', 'Delete', 'Backspace', 'Home', 'End'],
  ...['Up', 'Down', 'Left', 'Right'].map((way) => `Arrow${way}`),
];
const TEXTS = ['0', '1', '-1', '0.001', '2.5', '90', '400', '1e9', '-1e9', 'NaN', '', '<b>é'];
const CONTROLS = 'button, summary, input:not([type=color])';

/** The items that have an id, which leaves out Quit and the developer tools. */
function menuIds({ Menu }) {
  const idsIn = ({ items }) =>
    items.flatMap(({ id, submenu }) => (submenu ? idsIn(submenu) : (id ?? [])));
  return idsIn(Menu.getApplicationMenu()).filter((id) => id !== 'full-screen');
}

/** Scrolls one of the controls that can be used into view, and tells where it is. */
function findControl([selector, share]) {
  const all = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector)];
  const usable = all.filter((control) => !control.disabled && control.checkVisibility());
  const control = usable[Math.floor(share * usable.length)];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest' });
  const name = control.ariaLabel ?? control.textContent;
  return { ...control.getBoundingClientRect().toJSON(), name, isText: control.type === 'text' };
}

/** The actions, each as often as its weight. They return a word on what they did. */
function actionsOn(tumble, random, files, folder) {
  const { page } = tumble;
  const { mouse, keyboard } = page;
  const somewhere = () => [random.between(70, 700), random.between(70, 500)];
  const actions = {
    async key() {
      const key = random.pick(KEYS);
      await keyboard.press(key, { delay: random.pick([0, 0, 0, 300]) });
      return key;
    },
    click: () => mouse.click(...somewhere()),
    async drag() {
      const button = random.pick(['left', 'left', 'right', 'middle']);
      await mouse.move(...somewhere());
      await mouse.down({ button });
      await mouse.move(...somewhere(), { steps: 2 });
      await mouse.up({ button });
      return button;
    },
    wheel: () => mouse.wheel(0, random.between(-900, 900)),
    async control() {
      const control = await page.evaluate(findControl, [CONTROLS, random.next()]);
      if (!control) return 'none';
      const { x, y, width, height, name, isText } = control;
      await mouse.click(x + random.between(0.1, 0.9) * width, y + height / 2, {
        clickCount: isText ? 3 : 1,
      });
      const text = isText ? random.pick(TEXTS) : '';
      if (isText) await keyboard.type(`${text}\n`);
      return `${name} ${text}`;
    },
    async menu() {
      const id = random.pick(await tumble.inMain(menuIds));
      await tumble.menu(id);
      return id;
    },
    async mode() {
      const ids = (await tumble.inMain(menuIds)).filter((id) => /^mode-(?!home)/.test(id));
      const id = random.pick(ids);
      await tumble.menu(id);
      return id;
    },
    async nextFile() {
      const saved = readdirSync(folder).filter((name) => /^saved.*\.tumble(-replay)?$/.test(name));
      const path = random.pick([...files, ...saved.map((name) => join(folder, name))]);
      await tumble.answerOpenDialog(path);
      return path;
    },
    resize: () => tumble.window('setSize', random.pick([1000, 1100]), random.pick([620, 700])),
  };
  const weights = {
    key: 30,
    click: 14,
    drag: 6,
    wheel: 2,
    control: 36,
    menu: 5,
    mode: 3,
    nextFile: 3,
    resize: 1,
  };
  return Object.entries(weights).flatMap(([name, weight]) =>
    Array(weight).fill([name, actions[name]]),
  );
}

test(`${MINUTES} minutes of random input, seed ${SEED}`, async ({ start, folder, errors }) => {
  test.setTimeout((MINUTES + 5) * 60_000);
  const files = [
    // Copies, since it may save over them.
    ...['ramp.tumble', 'ramp.obj'].map((name) =>
      put(join(folder, name), readFileSync(join('examples', name))),
    ),
    put(join(folder, 'parts.glb'), await twoPartGlb()),
    put(join(folder, 'hills.png'), heightmapPng()),
    put(join(folder, 'Levels'), setText({}, {})),
    put(join(folder, 'damaged.tumble'), '{'),
  ];
  const tumble = await start();
  await tumble.answerOpenDialog(files[0]);
  // A new name each time: Tumble asks again for as long as a name without an extension is taken.
  await tumble.inMain(
    ({ dialog }, stem) => {
      let count = 0;
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: `${stem}-${++count}` });
    },
    join(folder, 'saved'),
  );
  await tumble.inMain(({ shell }) => void (shell.openPath = async () => ''));

  const random = new Random(SEED);
  const actions = actionsOn(tumble, random, files, folder);
  const done = [];
  try {
    for (const end = Date.now() + MINUTES * 60_000; Date.now() < end;) {
      const [name, act] = random.pick(actions);
      done.push(`${name} ${(await act()) ?? ''}`);
      expect([...errors, ...(tumble.log().match(/\[error\].*/g) ?? [])]).toEqual([]);
    }
  } finally {
    const record = put(
      test.info().outputPath('actions.txt'),
      `${done.join('\n')}\n\n${tumble.log()}`,
    );
    console.log(`${done.length} actions, listed with the log in ${record}`);
  }
});
