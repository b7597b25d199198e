import type { JSX } from 'preact';
import { ActionButtons } from '../../../actions/action-button';
import { OVERLAYS } from '../controller';
import type { SandboxParts } from '../parts';
import { TOOLS } from '../tools/tools';
import { ToolOptions } from './tool-options';

const FILE_BAR = [
  ...['examples', 'open', 'save', '-', 'undo', 'redo', '-'],
  ...OVERLAYS.map((overlay) => `show-${overlay}`),
  ...['-', 'compare'],
];

export function FileBar(): JSX.Element {
  return (
    <div class="file-bar toolbar card">
      <ActionButtons ids={FILE_BAR} />
    </div>
  );
}

export function ToolBar(parts: SandboxParts): JSX.Element {
  return (
    <div class="tools">
      <div class="toolbar card" role="toolbar" aria-label="Tools">
        <ActionButtons ids={[...TOOLS.map((tool) => `tool-${tool}`), '-', 'palette']} />
      </div>
      <div class="tool-options card">
        <ToolOptions {...parts} />
      </div>
    </div>
  );
}

/** The box that is being dragged over the view. */
export function SelectionBox({ tools }: SandboxParts): JSX.Element | null {
  const box = tools.select.box.value;
  if (!box) return null;
  const style = {
    left: `${box.left}px`,
    top: `${box.top}px`,
    width: `${box.right - box.left}px`,
    height: `${box.bottom - box.top}px`,
  };
  return <div class="selection-box" style={style} />;
}
