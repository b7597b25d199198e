// Run by Electron, which needs no other tool to draw SVG. Arguments: the SVG, a folder, the sizes.
import { app, BrowserWindow } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [source, folder, ...sizes] = process.argv.slice(2).filter((word) => !word.startsWith('--'));

/** @param {string} size */
const drawing = (size) => `(async () => {
  const image = new Image();
  image.src = 'data:image/svg+xml;base64,${readFileSync(source, 'base64')}';
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: ${size}, height: ${size} });
  canvas.getContext('2d').drawImage(image, 0, 0, ${size}, ${size});
  return canvas.toDataURL().split(',')[1];
})()`;

async function render() {
  const { webContents } = new BrowserWindow({ show: false, webPreferences: { offscreen: true } });
  await webContents.loadURL('about:blank');
  for (const size of sizes) {
    const png = await webContents.executeJavaScript(drawing(size));
    writeFileSync(join(folder, `${size}.png`), png, 'base64');
  }
}

app.disableHardwareAcceleration();
app
  .whenReady()
  .then(render)
  .then(
    () => app.exit(0),
    (error) => {
      console.error(error);
      app.exit(1);
    },
  );
