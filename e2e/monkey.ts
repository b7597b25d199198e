// Drives the app with seeded random input, and fails on any uncaught error. SEED and MINUTES may be set.
// A seed fixes the first engine and the choices, but not the moments at which they arrive.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ENGINE_IDS } from '../core/contracts/engines/engines';
import { Random } from '../core/math/random';
import { characterGlb } from '../physics-worker/testing/characters';
import { FLOOR, gltfFiles } from '../physics-worker/testing/gltf-scenes';
import { setText } from '../physics-worker/testing/level-sets';
import { heightmapPng, twoPartGlb } from '../physics-worker/testing/models';
import { hdrOf } from '../physics-worker/testing/panoramas';
import { expect, lightSettings, put, test } from './app';

const SEED = Number(process.env.SEED ?? 1);
const MINUTES = Number(process.env.MINUTES ?? 20);

const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789?,.',
  ...['Space', 'Enter', 'Escape', 'Tab', 'Shift+Tab', 'Delete', 'Backspace', 'Home', 'End'],
  ...['Up', 'Down', 'Left', 'Right'].map((way) => `Arrow${way}`),
];
const TEXTS = ['0', '1', '-1', '0.001', '2.5', '90', '400', '1e9', '-1e9', 'NaN', '', '<b>é'];
const CONTROLS = 'button, summary, textarea, input:not([type=color])';
const ROWS = '[role=treeitem]';
const COMMANDS = '#commands [aria-disabled=false]';
/** They end the app or its page on purpose. A real hang is still caught, by the app's watchdog. */
const ENDINGS = /^(Close the window|Restart physics)/;
const SCENES = ['ramp', 'smash', 'buggy', 'ropes', 'pool'].map((name) => `${name}.tumble`);
const SAMPLES = [
  ...[...SCENES, 'ramp.obj', 'wide-swings.tumble-lesson'].map((name) => `examples/${name}`),
  'core/formats/scene/samples/version-2.tumble',
  'core/formats/replay/samples/version-2.tumble-replay',
  'core/formats/levels/samples/version-1.tumble-levels',
  'core/formats/lesson/samples/version-1.tumble-lesson',
];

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
  return { ...control.getBoundingClientRect().toJSON(), name, isText: /^text/.test(control.type) };
}

/** The actions, each as often as its weight. They return a word on what they did. */
function actionsOn(tumble, random, files, folder, uses) {
  const { page } = tumble;
  const { mouse, keyboard } = page;
  const somewhere = () => [random.between(70, 700), random.between(70, 500)];
  const anyFile = () => {
    const saved = readdirSync(folder).filter((name) => /^saved.*\.(tumble|glb)/.test(name));
    return random.pick([...files, ...saved.map((name) => join(folder, name))]);
  };
  async function pointAtRow() {
    const row = await page.evaluate(findControl, [ROWS, random.next()]);
    if (row) await mouse.move(row.x + row.width / 2, row.y + row.height / 2, { steps: 2 });
    return row?.name ?? 'none';
  }
  const actions = {
    /** The palette has every action of the mode that shows. This takes one of the least used. */
    async command() {
      await tumble.menu('palette');
      await tumble.frames(1);
      const labels = await page.locator(`${COMMANDS} > span:first-of-type`).allTextContents();
      const allowed = labels.filter((label) => !ENDINGS.test(label));
      if (allowed.length === 0) return 'none';
      for (const label of allowed) uses.set(label, uses.get(label) ?? 0);
      const least = Math.min(...allowed.map((label) => uses.get(label)));
      const label = random.pick(allowed.filter((each) => uses.get(each) === least));
      uses.set(label, least + 1);
      await page.evaluate(
        ([selector, i]) => document.querySelectorAll(selector)[i]?.click(),
        [COMMANDS, labels.indexOf(label)],
      );
      return label;
    },
    async row() {
      const [name, held] = [await pointAtRow(), random.pick(['Shift', 'Control', undefined])];
      if (name === 'none') return name;
      if (held) await keyboard.down(held);
      await mouse.down();
      const onto = random.next() < 0.2 ? await pointAtRow() : '';
      await mouse.up();
      if (held) await keyboard.up(held);
      return `${held ?? ''} ${name} ${onto}`;
    },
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
      if (!control || ENDINGS.test(control.name)) return 'none';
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
    async levelEditor() {
      await tumble.menu('mode-breakout');
      await tumble.frames(2);
      await tumble.button('Level editor').evaluateAll(([button]) => button?.click());
    },
    async nextFile() {
      const path = anyFile();
      await tumble.answerOpenDialog(path);
      return path;
    },
    async drop() {
      const path = anyFile();
      await tumble.drop(path);
      return path;
    },
    resize: () => tumble.window('setSize', random.pick([1000, 1100]), random.pick([620, 700])),
  };
  const weights = {
    command: 50,
    row: 20,
    key: 30,
    click: 16,
    drag: 12,
    wheel: 2,
    control: 56,
    menu: 4,
    mode: 2,
    levelEditor: 1,
    nextFile: 2,
    drop: 4,
    resize: 1,
  };
  return Object.entries(weights).flatMap(([name, weight]) =>
    Array(weight).fill([name, actions[name]]),
  );
}

test(`${MINUTES} minutes of random input, seed ${SEED}`, async ({ start, folder, errors }) => {
  test.setTimeout((MINUTES + 5) * 60_000);
  const room = gltfFiles([FLOOR, { name: 'Crate', mesh: 0, translation: [0, 3, 0] }]);
  const files = [
    // Copies, since it may save over them.
    ...SAMPLES.map((path) => put(join(folder, basename(path)), readFileSync(path))),
    Object.entries(room).map(([name, content]) => put(join(folder, name), content))[0],
    put(join(folder, 'hero.glb'), await characterGlb()),
    put(
      join(folder, 'sky.hdr'),
      hdrOf(16, 8, (x, y) => [1 + x, 1 + y, 0.5]),
    ),
    put(join(folder, 'parts.glb'), await twoPartGlb()),
    put(join(folder, 'hills.png'), heightmapPng()),
    put(join(folder, 'Levels'), setText({}, {})),
    put(join(folder, 'damaged.tumble'), '{'),
  ];
  const engine = ENGINE_IDS[(SEED - 1) % ENGINE_IDS.length];
  const light = JSON.parse(lightSettings());
  const settings = { ...light, settings: { ...light.settings, engine } };
  put(join(folder, 'data', 'settings.json'), JSON.stringify(settings));
  const random = new Random(SEED);
  const tumble = await start({ args: [join(folder, random.pick(SCENES))] });
  await tumble.answerOpenDialog(files[0]);
  // A new name each time: Tumble asks again for as long as a name without an extension is taken.
  await tumble.inMain(
    ({ dialog }, stem) => {
      let count = 0;
      dialog.showMessageBox = async () => ({ response: 0 });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: `${stem}-${++count}` });
    },
    join(folder, 'saved'),
  );
  await tumble.inMain(({ shell }) => void (shell.openPath = async () => ''));

  /** How often each command that the palette has offered was run. */
  const uses = new Map();
  const actions = actionsOn(tumble, random, files, folder, uses);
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
    // With the unsaved scene and the engine, from which a finding can be repeated.
    cpSync(join(folder, 'data'), test.info().outputPath('data'), {
      recursive: true,
      filter: (path) => /data$|autosave|settings/.test(basename(path)),
    });
    const run = [...uses.values()].filter((count) => count > 0).length;
    console.log(
      `${done.length} actions from ${engine} on, with ${run} of the ${uses.size} commands on offer`,
    );
    console.log(`They are listed with the log in ${record}`);
  }
});
