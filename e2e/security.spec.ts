// Each test plays a page that has gone bad, or a file that tries to make it so.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { EMPTY_SCENE } from '../core/document/scenes';
import { BRIDGE_READY, REQUESTS_FLAG } from '../core/contracts/ipc/channels';
import { REQUESTS } from '../core/contracts/ipc/contract';
import { expect, put, sceneText, test } from './app';

/** Servers on this machine that count whatever reaches them. */
async function listen() {
  const heard = [];
  const tcp = createServer((socket) => (heard.push('tcp'), socket.destroy()));
  const udp = createSocket('udp4', () => heard.push('udp'));
  await once(tcp.listen(0, '127.0.0.1'), 'listening');
  await once(udp.bind(0, '127.0.0.1'), 'listening');
  const [overTcp, overUdp] = [tcp, udp].map((server) => `127.0.0.1:${server.address().port}`);
  return { heard, overTcp, overUdp, close: () => [tcp, udp].forEach((server) => server.close()) };
}

test('the page is shut in', async ({ sandbox: tumble, folder, errors }) => {
  const { page } = tumble;
  await tumble.pause();
  await page.evaluate(() => {
    window.fails = (work) =>
      Promise.try(work).then(
        () => false,
        () => true,
      );
  });

  await test.step('it has no Node, and runs no code but its own', async () => {
    const probe = await page.evaluate(async () => {
      const script = document.createElement('script');
      script.textContent = 'window.ran = true';
      document.head.append(script);
      const workerRuns = (url) =>
        new Promise((done) =>
          Object.assign(new Worker(url), {
            onmessage: () => done(true),
            onerror: () => done(false),
          }),
        );
      return {
        node: [typeof require, typeof process, typeof Buffer],
        ran: [
          'ran' in window,
          await workerRuns(URL.createObjectURL(new Blob(['postMessage(1)']))),
          await workerRuns('data:text/javascript,postMessage(1)'),
        ],
      };
    });
    expect(probe).toEqual({ node: Array(3).fill('undefined'), ran: [false, false, false] });
  });

  await test.step('the scheme serves only the page’s files', async () => {
    const outside = [
      '../main/index.js',
      '..%2fmain/index.js',
      '%2e%2e/main/index.js',
      '..\\main\\index.js',
      put(join(folder, 'own.js'), ''),
    ];
    const urls = ['tumble://app/', 'tumble://other/', ...outside.map((to) => `tumble://app/${to}`)];
    const served = await tumble.inMain(
      ({ net }, urls) =>
        Promise.all(
          urls.map((url) =>
            net.fetch(url).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      urls,
    );
    expect(urls.filter((_, i) => served[i])).toEqual(['tumble://app/']);
  });

  await test.step('it has no permission but pointer lock and full screen', async () => {
    const names = [
      'camera',
      'microphone',
      'geolocation',
      'notifications',
      'clipboard-read',
      'midi',
    ];
    const states = await page.evaluate(
      (names) =>
        Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state)),
      names,
    );
    expect(states).toEqual(names.map(() => 'denied'));
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  });

  await test.step('main refuses a wrong payload for every request, and any other sender', async () => {
    const taken = await page.evaluate(async (names) => {
      const refused = await Promise.all(
        names.map((name) => window.fails(() => window.tumble[name]([['x']]))),
      );
      return names.filter((_, i) => !refused[i]);
    }, Object.keys(REQUESTS));
    expect(taken).toEqual([]);

    const answer = await tumble.inMain(
      async ({ BrowserWindow }, [preload, ready, flag]) => {
        const other = new BrowserWindow({
          show: false,
          webPreferences: { preload, sandbox: false, additionalArguments: [`${flag}getAppState`] },
        });
        await other.loadURL('tumble://app/');
        const answer = await other.webContents.executeJavaScript(
          `new Promise((go) => (window.tumble ? go() : addEventListener('${ready}', go)))
          .then(() => tumble.getAppState()).catch(String)`,
        );
        other.destroy();
        return answer;
      },
      [resolve('out/preload/index.mjs'), BRIDGE_READY, REQUESTS_FLAG],
    );
    expect(answer).toContain("did not come from the app's page");
  });

  await test.step('no path of its own making reaches the disk', async () => {
    const path = resolve('examples/ramp.tumble');
    const opened = await page.evaluate(
      async (path) => [
        await window.fails(() => window.tumble.openDroppedPath(path)),
        await window.tumble.openDroppedPath(Object.assign(new File([], path), { path })),
        await window.fails(() => window.tumble.openExample('../examples/ramp')),
        await window.fails(() => window.tumble.beginExport({ extension: 'csv', name: '../x' })),
      ],
      path,
    );
    expect(opened).toEqual([true, false, true, true]);

    const terrain = { type: 'mesh', file: resolve('examples/ramp.obj') };
    await page.evaluate(
      async (scene) => {
        await window.tumble.setChanged(true);
        await window.tumble.keepScene(scene);
      },
      { ...EMPTY_SCENE, terrain },
    );
    await expect(tumble.notice("not one of the scene's files")).toBeAttached();
    expect(existsSync(join(folder, 'data', 'autosave.tumble'))).toBe(false);
  });

  await test.step('nothing reaches the network', async () => {
    const { heard, overTcp, overUdp, close } = await listen();
    await page.evaluate(
      async ([overTcp, overUdp]) => {
        const url = `http://${overTcp}/`;
        document.head.append(
          Object.assign(document.createElement('link'), { rel: 'preconnect', href: url }),
        );
        navigator.sendBeacon(url);
        const peer = new RTCPeerConnection({
          iceServers: [
            { urls: `stun:${overUdp}` },
            { urls: `turn:${overTcp}?transport=tcp`, username: 'x', credential: 'x' },
          ],
        });
        peer.createDataChannel('x');
        await Promise.allSettled([
          fetch(url),
          import(url),
          Object.assign(new Image(), { src: url }).decode(),
          new Promise((done) => (new WebSocket(`ws://${overTcp}`).onerror = done)),
          new Promise((done) => (peer.onicecandidate = ({ candidate }) => candidate ?? done())),
          peer.setLocalDescription(),
        ]);
      },
      [overTcp, overUdp],
    );
    await page.workers()[0].evaluate((to) => fetch(`http://${to}/`).catch(String), overTcp);
    await tumble.inMain(({ net }, to) => net.fetch(`http://${to}/`).catch(String), overTcp);
    await fetch(`http://${overTcp}/`).catch(String); // The one that is to be heard.
    close();
    expect(heard).toEqual(['tcp']);
  });

  // Last, because Playwright goes on waiting for the navigation.
  await test.step('it cannot leave, open a window or download', async () => {
    expect(await page.evaluate(() => window.open('tumble://app/'))).toBeNull();
    const isPrevented = (event, script) =>
      tumble.inMain(
        ({ webContents }, [event, script]) => {
          const [contents] = webContents.getAllWebContents();
          const source = event === 'will-download' ? contents.session : contents;
          void contents.executeJavaScript(script, true);
          return new Promise((done) => source.once(event, (it) => done(it.defaultPrevented)));
        },
        [event, script],
      );
    const link = `{ href: URL.createObjectURL(new Blob(['x'])), download: 'x' }`;
    const download = `Object.assign(document.createElement('a'), ${link}).click()`;
    expect(await isPrevented('will-download', download)).toBe(true);
    expect(await isPrevented('will-frame-navigate', 'location.href = "tumble://other/"')).toBe(
      true,
    );
  });
  errors.length = 0; // The refusals above are logged.
});

test('a runaway body is removed and reported, and names from files stay text', async ({
  start,
  folder,
}) => {
  const name = '<img src=x><b>comet</b>';
  const shape = { type: 'box' };
  const bodies = [
    { name, shape, position: [5, 0, 0] },
    { shape, motion: 'static' },
  ];
  const path = put(join(folder, '<i>.tumble'), sceneText({ gravity: [0, -10_000, 0], bodies }));
  const tumble = await start({ args: [path] });
  await expect(tumble.page.getByTestId('bodies')).toHaveText('2');
  await tumble.play();
  await expect(tumble.notice(`${name} was removed`)).toBeVisible();
  await expect(tumble.page.getByTestId('bodies')).toHaveText('1');
  await tumble.ticks(5);
  // It leaves the take, and stays in the document.
  await tumble.expectTitle().toBe('<i> – Tumble');

  await tumble.drop(put(join(folder, '<b>\n2000-01-01 [error] \x1b[2J%s.obj'), 'v nan'));
  await expect(tumble.notice('<b>')).toHaveCount(2);
  await expect(tumble.page.getByRole('alert').locator('img, b')).toHaveCount(0);
  expect(tumble.log()).toContain('<b>\n    2000-01-01 [error] \uFFFD[2J%s.obj');
});
