import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EXAMPLE_IDS, EXAMPLES } from '../../../../core/contracts/ipc/documents';
import type { Bridge } from '../../../../core/contracts/ipc/contract';
import type { Assets } from '../../../../core/document/assets';
import type { DiscardAnswer } from '../../../editor/document-file';
import { Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { NumberRow } from '../../../ui/number-row';
import type { SandboxController } from '../controller';
import type { SceneFiles } from '../files';
import { ImportDialog, type ImportOrder } from './import-dialog';

const THUMBNAILS = import.meta.glob<string>('../../../../examples/thumbnails/*.png', {
  eager: true,
  import: 'default',
});

const FORMATS = [
  { value: 'glb', label: 'Animated GLB', hint: 'For Blender, three.js and game engines' },
  { value: 'csv', label: 'CSV', hint: 'A row for each body and tick' },
] as const;

interface Props {
  sandbox: SandboxController;
  files: SceneFiles;
  bridge: Bridge;
  onImport: (order: ImportOrder, assets: Assets) => Promise<void>;
}

function Examples({ files, bridge }: Props): JSX.Element {
  return (
    <Dialog title="Examples" onClose={files.closeDialog}>
      <div class="examples">
        {EXAMPLE_IDS.map((id) => (
          <button key={id} onClick={() => void bridge.openExample(id)}>
            <img src={THUMBNAILS[`../../../../examples/thumbnails/${id}.png`]} alt="" />
            {EXAMPLES[id]}
          </button>
        ))}
      </div>
      <div class="dialog-buttons">
        <button onClick={() => void files.newScene()}>Start with an empty scene</button>
      </div>
    </Dialog>
  );
}

function Export({ sandbox: { report, timestep }, files }: Props): JSX.Element {
  const { first = 0, last = 0 } = report.value ?? {};
  const [format, setFormat] = useState<'glb' | 'csv'>('glb');
  const [chosen, setChosen] = useState<number[]>();
  const seconds = chosen ?? [first * timestep, last * timestep];
  function submit(): void {
    const [from, to] = seconds.map((time) => Math.round(time / timestep)).sort((a, b) => a - b);
    files.closeDialog();
    void files.exportMotion({ format, from, to });
  }
  return (
    <Dialog title="Export motion" onClose={files.closeDialog}>
      <div class="settings fields">
        <Choice label="Format" options={FORMATS} value={format} onChange={setFormat} />
        <p class="note">{FORMATS.find(({ value }) => value === format)?.hint}</p>
        <NumberRow
          label="Time"
          unit="s"
          parts={['from', 'to']}
          range={[first * timestep, last * timestep]}
          values={seconds}
          onChange={(part, time) => setChosen((now) => (now ?? seconds).with(part, time))}
        />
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

function Discard({
  answer,
  onClose,
}: {
  answer: (answer: DiscardAnswer) => void;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Save your changes?" onClose={onClose}>
      <p class="note">The scene has changes that will be lost otherwise.</p>
      <div class="dialog-buttons">
        <button onClick={() => answer('discard')}>Discard</button>
        <button onClick={onClose}>Cancel</button>
        <button class="main" onClick={() => answer('save')}>
          Save changes
        </button>
      </div>
    </Dialog>
  );
}

export function Dialogs(props: Props): JSX.Element | null {
  const { files, onImport } = props;
  const dialog = files.dialog.value;
  switch (dialog?.type) {
    case 'examples':
      return <Examples {...props} />;
    case 'export':
      return <Export {...props} />;
    case 'discard':
      return <Discard answer={dialog.answer} onClose={files.closeDialog} />;
    case 'import':
      return (
        <ImportDialog
          key={dialog.offer.file ?? dialog.offer.name}
          {...dialog}
          onImport={onImport}
          onClose={files.closeDialog}
        />
      );
    default:
      return null;
  }
}
