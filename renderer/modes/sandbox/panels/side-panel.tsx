import { ArrowLeft, PanelRightClose, ScanSearch, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Services } from '../../../app/services';
import { IconButton } from '../../../ui/icon-button';
import type { SandboxController } from '../controller';
import type { Tools } from '../tools';
import { Inspector } from './inspector';
import { ScenePanel } from './scene-panel';

/** The selected body's inspector, or else the scene's settings. */
export function SidePanel({
  services,
  sandbox,
  tools,
}: {
  services: Services;
  sandbox: SandboxController;
  tools: Tools;
}): JSX.Element {
  if (!sandbox.panelOpen.value) {
    return (
      <div class="panel-opener toolbar card">
        <IconButton
          icon={SlidersHorizontal}
          label="Show the panel"
          shortcut="P"
          onClick={() => services.actions.run('panel')}
        />
      </div>
    );
  }
  const [body, settings] = [sandbox.selected.value, sandbox.settings.value];
  const title = body ? 'Inspector' : 'Scene';
  return (
    <aside class="panel card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {body && (
          <IconButton
            icon={ScanSearch}
            label="Zoom to it"
            shortcut="O"
            onClick={tools.zoomToSelected}
          />
        )}
        {body && (
          <IconButton
            icon={ArrowLeft}
            label="Back to the scene"
            shortcut="Esc"
            onClick={() => sandbox.editor.selection.clear()}
          />
        )}
        <IconButton
          icon={PanelRightClose}
          label="Hide the panel"
          shortcut="P"
          onClick={() => services.actions.run('panel')}
        />
      </header>
      {body ? (
        <Inspector key={body.def.id} sandbox={sandbox} tools={tools} body={body} />
      ) : (
        <ScenePanel services={services} sandbox={sandbox} settings={settings} />
      )}
    </aside>
  );
}
