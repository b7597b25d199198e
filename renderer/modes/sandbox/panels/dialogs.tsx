import type { JSX } from 'preact';
import { EXAMPLE_IDS } from '../../../../core/contracts/ipc/documents';
import type { Bridge } from '../../../../core/contracts/ipc/contract';
import type { Assets } from '../../../../core/document/assets';
import { DiscardDialog } from '../../../editor/discard-dialog';
import { ExampleTiles } from '../../../app/example-tiles';
import { Dialog } from '../../../ui/dialog';
import type { SandboxController } from '../controller';
import type { SceneFiles } from '../files';
import { ExportDialog } from './export-dialog';
import { ImportDialog, type ImportOrder } from './import-dialog';

interface Props {
  sandbox: SandboxController;
  files: SceneFiles;
  bridge: Bridge;
  onImport: (order: ImportOrder, assets: Assets) => Promise<void>;
}

function Examples({ files, bridge }: Props): JSX.Element {
  return (
    <Dialog title="Examples" onClose={files.closeDialog}>
      <ExampleTiles ids={EXAMPLE_IDS} bridge={bridge} />
      <div class="dialog-buttons">
        <button onClick={() => void files.newScene()}>Start with an empty scene</button>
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
      return <ExportDialog {...props} />;
    case 'discard':
      return (
        <DiscardDialog
          noun="scene"
          answer={(answer) => (answer === 'cancel' ? files.closeDialog() : dialog.answer(answer))}
        />
      );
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
