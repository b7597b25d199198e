import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_FPS } from '../../../../core/formats/motion/motion';
import { significant } from '../../../../core/math/scalars';
import { Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { NumberRow } from '../../../ui/number-row';
import type { SandboxController } from '../controller';
import type { SceneFiles } from '../files';

const POSES = {
  value: 'poses',
  label: 'Poses',
  hint: 'Your own glTF file, changed only in where its objects stand at the start',
} as const;
const MOTION = [
  { value: 'glb', label: 'Animated GLB', hint: 'For Blender, three.js and game engines' },
  { value: 'csv', label: 'CSV', hint: 'A row for each body and tick' },
] as const;

export function ExportDialog({
  sandbox,
  files,
}: {
  sandbox: SandboxController;
  files: SceneFiles;
}): JSX.Element {
  const { report, timestep } = sandbox;
  const { last = 0 } = report.value ?? {};
  const isFromGltf = files.sources.files.value.some((file) => /\.gl(b|tf)$/i.test(file));
  const formats = isFromGltf ? [POSES, ...MOTION] : MOTION;
  const [format, setFormat] = useState<'poses' | 'glb' | 'csv'>(
    isFromGltf && last === 0 ? 'poses' : 'glb',
  );
  const [fps, setFps] = useState<number>();
  const [chosen, setChosen] = useState<number[]>();
  const seconds = chosen ?? [0, last * timestep];
  function submit(): void {
    const [from, to] = seconds.map((time) => Math.round(time / timestep)).sort((a, b) => a - b);
    files.closeDialog();
    void (format === 'poses' ? files.exportPoses() : files.exportMotion({ format, from, to, fps }));
  }
  return (
    <Dialog title="Export motion" onClose={files.closeDialog}>
      <div class="settings fields">
        <Choice label="Format" options={formats} value={format} onChange={setFormat} />
        <p class="note">{formats.find(({ value }) => value === format)?.hint}</p>
        {format !== 'poses' && (
          <NumberRow
            label="Time"
            unit="s"
            parts={['from', 'to']}
            range={[0, last * timestep]}
            values={seconds}
            onChange={(part, time) => setChosen((now) => (now ?? seconds).with(part, time))}
          />
        )}
        {format === 'glb' && (
          <NumberRow
            label="Frame rate"
            unit="fps"
            decimals={0}
            range={[1, MAX_FPS]}
            values={[fps ?? significant(1 / timestep, 6)]}
            onChange={(_, rate) => setFps(rate)}
          />
        )}
        <div class="dialog-buttons">
          <button onClick={files.closeDialog}>Cancel</button>
          <button class="main" onClick={submit}>
            Export
          </button>
        </div>
      </div>
    </Dialog>
  );
}
