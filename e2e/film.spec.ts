import { decode } from 'fast-png';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, put, sceneText, test } from './app';

/** A red ball glides across, 10 m from a camera that takes in 10 m from bottom to top there. */
const GLIDE = {
  version: 2,
  gravity: [0, 0, 0],
  bodies: [
    {
      ...{ name: 'ball', shape: { type: 'sphere', radius: 0.6 }, color: '#ff0000' },
      ...{ position: [-4, 2, 0], velocity: [40, 0, 0] },
    },
  ],
  camera: { position: [0, 0, 10], target: [0, 0, 0] },
  cameras: [{ position: [0, 0, 10], target: [0, 0, 0], fov: (360 * Math.atan(0.5)) / Math.PI }],
};
/** A red box lands after 0.64 s. */
const DROP = {
  version: 2,
  terrain: { type: 'plane' },
  bodies: [
    {
      name: 'box',
      shape: { type: 'box' },
      position: [0, 2.5, 0],
      color: '#ff0000',
      restitution: 0,
    },
  ],
  camera: { position: [0, 3, 7], target: [0, 1.5, 0] },
};

function render(args, env) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, FORCE_COLOR: undefined, ...env } };
    execFile(
      process.execPath,
      ['out/main/cli.js', 'render', ...args],
      options,
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** The middle and the extent of the pixels that have a weight. */
function spotIn(path, weightOf) {
  const { width, data, channels } = decode(readFileSync(path));
  const spot = { x: 0, y: 0, area: 0, left: Infinity, right: 0 };
  for (let i = 0; i < data.length / channels; i++) {
    const weight = Number(weightOf(...data.subarray(i * channels, (i + 1) * channels)));
    if (weight === 0) continue;
    const [x, y] = [(i % width) + 0.5, Math.floor(i / width) + 0.5];
    spot.x += weight * x;
    spot.y += weight * y;
    spot.area += weight;
    spot.left = Math.min(spot.left, x);
    spot.right = Math.max(spot.right, x);
  }
  return { ...spot, x: spot.x / spot.area, y: spot.y / spot.area };
}
const opacity = (_red, _green, _blue, alpha) => (alpha > 20 ? alpha / 255 : 0);
const isRed = (red, green, blue) => red > 60 && red > 2.5 * Math.max(green, blue);

async function packetsOf(track) {
  const packets = [];
  for await (const packet of new EncodedPacketSink(track).packets()) packets.push(packet);
  return packets;
}

test('render draws each frame at its time, from the scene camera, and refuses what it cannot make', async ({
  folder,
}) => {
  const scene = put(join(folder, 'glide.tumble'), sceneText(GLIDE));
  const out = join(folder, 'shot.png');
  const refusals = [
    [['--out', join(folder, 'a.mp4'), '--size', '33x32'], 2, 'even width'],
    [['--out', join(folder, 'no', 'a.webm')], 2, 'no such folder'],
    [['--out', out, '--camera', 'Close'], 2, 'no camera is named "Close"'],
    [['--out', out], 1, 'xvfb-run'],
  ];
  for (const [args, code, words] of refusals) {
    const { status, stderr } = await render([scene, ...args], { DISPLAY: '', WAYLAND_DISPLAY: '' });
    expect([status, stderr]).toEqual([code, expect.stringContaining(words)]);
  }

  // Frames are 0.07 s of the take apart, which is 4.2 ticks and 28 pixels.
  const film = ['--size', '160x100', '--seconds', '0.3', '--fps', '10', '--speed', '0.7'];
  const looks = ['--transparent', '--motion-blur', '4'];
  const { stdout, stderr } = await render([scene, '--out', out, ...film, ...looks, '--json']);
  expect(stdout, stderr).not.toBe('');
  const { files } = JSON.parse(stdout);
  expect(readdirSync(folder).filter((name) => /png|part/.test(name))).toEqual(
    [0, 1, 2].map((frame) => `shot-000${frame}.png`),
  );
  for (const frame of [1, 2]) {
    const { x, y, area, left, right } = spotIn(files[frame], opacity);
    expect(x).toBeCloseTo(40 + 28 * frame, 0);
    expect(y).toBeCloseTo(30, 0);
    // Smeared along its way, yet with no more light than the ball has.
    expect(right - left).toBeGreaterThan(12 + 8);
    expect(area / (Math.PI * 6 ** 2)).toBeCloseTo(1.03, 0.6);
    expect(spotIn(files[frame], isRed).y).toBeCloseTo(30, -0.5);
  }
});

test('a camera is keyed and filmed with sound, a picture has no gizmo, and at rest nothing is drawn', async ({
  start,
  folder,
}) => {
  const tumble = await start({ args: [put(join(folder, 'drop.tumble'), sceneText(DROP))] });
  const { page } = tumble;
  const dialog = page.getByRole('dialog');
  async function exportAs(name, format) {
    await tumble.answerSaveDialog(join(folder, name));
    await dialog.getByRole('button', { name: format, exact: true }).click();
    await tumble.button('Export').click();
    return join(folder, name);
  }
  async function written(path) {
    await expect.poll(() => existsSync(path)).toBe(true);
    await expect(dialog).toBeHidden();
    return path;
  }

  await expect(page.getByTestId('bodies')).toHaveText('1');
  const pictures = [];
  for (const name of ['plain.png', 'selected.png']) {
    await tumble.answerSaveDialog(join(folder, name));
    await tumble.menu('export-picture');
    pictures.push(readFileSync(await written(join(folder, name))));
    await page.getByRole('treeitem').click();
    await expect(page.getByTestId('selection-count')).toContainText('1');
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);

  await tumble.menu('follow-with-camera');
  await expect(page.getByTestId('frame-guide')).toBeVisible();
  await tumble.menu('key-camera');
  await tumble.set('Keys at', 1);
  await expect(page.getByTestId('tick')).toHaveText('60');
  await tumble.set('Field of view', 20);
  await expect(page.locator('[data-mark=camera]')).toHaveCount(2);

  await tumble.menu('export-film');
  await tumble.set('Size width', 96);
  await tumble.set('Size height', 64);
  await tumble.set('Frame rate', 5);
  const video = await written(await exportAs('drop.mp4', 'MP4'));
  const input = new Input({ source: new BufferSource(readFileSync(video)), formats: ALL_FORMATS });
  const [picture, sound] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
  expect([await picture.getCodec(), await sound.getCodec()]).toEqual(['avc', 'opus']);
  expect([await picture.getCodedWidth(), await picture.getCodedHeight()]).toEqual([96, 64]);
  expect((await packetsOf(picture)).map(({ timestamp }) => timestamp)).toEqual([
    0, 0.2, 0.4, 0.6, 0.8,
  ]);
  const firstSound = await page.evaluate(
    async (bytes) => {
      const context = new OfflineAudioContext(1, 1, 48_000);
      const decoded = await context.decodeAudioData(Uint8Array.from(bytes).buffer);
      return decoded.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.01) / 48_000;
    },
    [...readFileSync(video)],
  );
  expect(firstSound).toBeCloseTo(0.65, 1);
  await expect(page.getByTestId('tick')).toHaveText('60');

  // The box has fallen 2 m, and is still in the middle, and the lens has closed in on it.
  await tumble.menu('export-film');
  const box = spotIn(await written(await exportAs('close.png', 'Picture')), isRed);
  expect(box.x).toBeCloseTo(48, -0.5);
  expect(box.y).toBeCloseTo(32, -1.4);
  expect(box.right - box.left).toBeCloseTo(64 / (2 * 6.7 * Math.tan(Math.PI / 18)), -0.8);

  await tumble.menu('export-film');
  await dialog.getByRole('button', { name: 'WebM' }).click();
  await tumble.set('Time to', 3000);
  await exportAs('cancelled.webm', 'WebM');
  await expect(page.getByTestId('film-progress')).toContainText(/Frame \d+ of 15000/);
  await tumble.button('Cancel').click();
  await expect(dialog).toBeHidden();
  expect(readdirSync(folder).filter((name) => /webm|part/.test(name))).toEqual([]);

  await tumble.play();
  const drawing = page.getByTestId('drawing');
  await expect(page.locator('footer')).toContainText('0 awake of 1');
  async function framesDrawnInTwoSeconds() {
    const before = await drawing.getAttribute('data-frames');
    await tumble.ticks(120);
    return (await drawing.getAttribute('data-frames')) - before;
  }
  await expect.poll(framesDrawnInTwoSeconds).toBe(0);

  await tumble.window('minimize');
  await expect(page.locator('footer')).toHaveAttribute('data-still', 'true');
});
