import type { JSX } from 'preact';
import { jointSchema, type SceneShape } from '../../../../core/document/schema';
import type { Bridge } from '../../../../core/contracts/ipc/contract';
import { ActionButtons } from '../../../actions/action-button';
import { Choice } from '../../../ui/choice';
import { OVERLAYS } from '../controller';
import type { SceneFiles } from '../files';
import { PRIMITIVES, TOOLS, type Tools } from '../tools';
import type { Gizmo } from '../view/gizmo';
import { capitalized, shortName } from './names';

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

interface Props {
  tools: Tools;
  gizmo: Gizmo;
  files: SceneFiles;
  bridge: Bridge;
}

function ToolOptions({ tools, gizmo, files, bridge }: Props): JSX.Element | null {
  switch (tools.tool.value) {
    case 'select': {
      const options = [
        { value: 'translate', label: 'Move', hint: 'G' },
        { value: 'rotate', label: 'Turn', hint: 'G' },
      ] as const;
      return (
        <Choice
          keepsFocus
          label="Gizmo"
          options={options}
          value={gizmo.mode.value}
          onChange={(mode) => (gizmo.mode.value = mode)}
        />
      );
    }
    case 'join': {
      const options = jointSchema.shape.type.options.map((value) => ({
        value,
        label: capitalized(value),
      }));
      return (
        <Choice
          keepsFocus
          label="Joint"
          options={options}
          value={tools.jointType.value}
          onChange={(type) => (tools.jointType.value = type)}
        />
      );
    }
    case 'place': {
      const shapes = new Map<string, SceneShape>([
        ...Object.entries(PRIMITIVES),
        ...files.modelShapes.value,
      ]);
      const options = [
        ...[...shapes.keys()].map((value) => ({ value, label: shortName(value) })),
        { value: '', label: 'Import…' },
      ];
      const chosen = [...shapes].find(([, shape]) => shape === tools.shape.value)?.[0];
      const choose = (name: string): void => {
        const shape = shapes.get(name);
        if (shape) tools.shape.value = shape;
        else void bridge.chooseFile('asset');
      };
      return <Choice keepsFocus label="Shape" options={options} value={chosen} onChange={choose} />;
    }
    default:
      return null;
  }
}

export function ToolBar(props: Props): JSX.Element {
  return (
    <div class="tools">
      <div class="toolbar card" role="toolbar" aria-label="Tools">
        <ActionButtons ids={TOOLS.map((tool) => `tool-${tool}`)} />
      </div>
      <div class="tool-options card">
        <ToolOptions {...props} />
      </div>
    </div>
  );
}
