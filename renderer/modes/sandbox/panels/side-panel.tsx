import { useComputed } from '@preact/signals';
import { ArrowLeft, ListTree, PanelRightClose } from 'lucide-preact';
import type { JSX } from 'preact';
import { PATTERNS } from '../../../../core/document/operations/patterns';
import { ActionButton } from '../../../actions/action-button';
import { Outliner } from '../../../editor/outliner/outliner';
import { IconButton } from '../../../ui/icon-button';
import { CameraPanel } from '../film/camera-panel';
import type { SandboxParts } from '../parts';
import { ArrayPanel } from './array-panel';
import { Inspector } from './inspector/inspector';
import { ScenePanel } from './scene-panel';

/** The array that is being made, or the selection's inspector, or else the scene's settings. */
function Properties(parts: SandboxParts): JSX.Element {
  const { services, sandbox, tools, outliner } = parts;
  const { selection } = sandbox.editor;
  const pattern = useComputed(() => tools.array.session.value?.pattern).value;
  const hasSelection = useComputed(() => selection.size > 0).value;
  const title = pattern ? PATTERNS[pattern].label : hasSelection ? 'Inspector' : 'Scene';
  const run = (id: string) => (): void => services.actions.run(id);
  return (
    <aside class="panel card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {hasSelection && <ActionButton id="frame" label="Zoom to it" />}
        {hasSelection && (
          <IconButton
            icon={ArrowLeft}
            label="Back to the scene"
            shortcut="Esc"
            onClick={run('select-none')}
          />
        )}
        {!outliner.isOpen.value && (
          <IconButton
            icon={ListTree}
            label="Show the outliner"
            shortcut="I"
            onClick={run('outliner')}
          />
        )}
        <IconButton
          icon={PanelRightClose}
          label="Hide the panel"
          shortcut="P"
          onClick={run('panel')}
        />
      </header>
      {pattern ? (
        <ArrayPanel {...parts} />
      ) : hasSelection ? (
        <Inspector {...parts} />
      ) : (
        <ScenePanel services={services} sandbox={sandbox} settings={sandbox.settings.value} />
      )}
    </aside>
  );
}

export function SidePanel(parts: SandboxParts): JSX.Element {
  const { sandbox, outliner, film } = parts;
  const isAtCamera = film.cameraView.isOn.value;
  if (!sandbox.panelOpen.value) {
    return (
      <div class="panel-opener toolbar card">
        <ActionButton id="panel" />
      </div>
    );
  }
  return (
    <div class="side">
      {isAtCamera && <CameraPanel {...parts} />}
      {outliner.isOpen.value && !isAtCamera && (
        <Outliner state={outliner} whenEmpty="What you place or import is listed here." />
      )}
      <Properties {...parts} />
    </div>
  );
}
