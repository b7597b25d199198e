import {
  Bomb,
  Box,
  ChartSpline,
  Columns2,
  Crosshair,
  Eye,
  FolderOpen,
  Grid3x3,
  Hand,
  LayoutGrid,
  Link,
  Link2,
  type LucideIcon,
  Moon,
  MousePointer2,
  MoveUpRight,
  Redo2,
  Save,
  Sparkle,
  Undo2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { jointSchema, type SceneShape } from '../../../../core/document/schema';
import type { Bridge } from '../../../../core/contracts/ipc/contract';
import { Choice } from '../../../ui/choice';
import { IconButton } from '../../../ui/icon-button';
import { COMMAND_KEY } from '../../../ui/keys';
import { type Overlay, OVERLAYS, type SandboxController } from '../controller';
import type { SceneFiles } from '../files';
import { PRIMITIVES, type Tool, TOOLS, type Tools } from '../tools';
import type { Gizmo } from '../view/gizmo';
import { capitalized, shortName } from './names';

const TOOL_BUTTONS: Record<Tool, [LucideIcon, string]> = {
  look: [Eye, 'Look around'],
  select: [MousePointer2, 'Select, move and turn'],
  grab: [Hand, 'Grab and throw'],
  place: [Box, 'Place'],
  shoot: [Crosshair, 'Shoot'],
  explode: [Bomb, 'Explode'],
  join: [Link, 'Join'],
};

const OVERLAY_BUTTONS: Record<Overlay, [LucideIcon, label: string, shortcut?: string]> = {
  colliders: [Grid3x3, 'Show colliders'],
  contacts: [Sparkle, 'Show contact points and normals'],
  velocities: [MoveUpRight, 'Show velocities'],
  sleeping: [Moon, 'Show sleeping bodies'],
  joints: [Link2, 'Show joints'],
  trace: [ChartSpline, 'Plot the selected body', 'V'],
};

export function FileBar({
  sandbox,
  files,
  bridge,
  onCompare,
}: {
  sandbox: SandboxController;
  files: SceneFiles;
  bridge: Bridge;
  onCompare: () => void;
}): JSX.Element {
  const { canUndo = false, canRedo = false } = sandbox.outline.value ?? {};
  return (
    <div class="file-bar toolbar card">
      <IconButton
        icon={LayoutGrid}
        label="Examples"
        shortcut={`${COMMAND_KEY} G`}
        onClick={() => (files.dialog.value = { type: 'examples' })}
      />
      <IconButton
        icon={FolderOpen}
        label="Open or import"
        shortcut={`${COMMAND_KEY} O`}
        onClick={() => void bridge.chooseFile('any')}
      />
      <IconButton
        icon={Save}
        label="Save"
        shortcut={`${COMMAND_KEY} S`}
        onClick={() => void files.save()}
      />
      <hr />
      <IconButton
        icon={Undo2}
        label="Undo"
        shortcut={`${COMMAND_KEY} Z`}
        disabled={!canUndo}
        onClick={() => sandbox.send({ type: 'undo' })}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        shortcut={`${COMMAND_KEY} Shift Z`}
        disabled={!canRedo}
        onClick={() => sandbox.send({ type: 'redo' })}
      />
      <hr />
      {OVERLAYS.map((overlay) => {
        const [icon, label, shortcut] = OVERLAY_BUTTONS[overlay];
        return (
          <IconButton
            key={overlay}
            icon={icon}
            label={label}
            shortcut={shortcut}
            pressed={sandbox.overlays.value.includes(overlay)}
            onClick={() => sandbox.toggleOverlay(overlay)}
          />
        );
      })}
      <hr />
      <IconButton icon={Columns2} label="Compare engines" shortcut="X" onClick={onCompare} />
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
  const { tools } = props;
  return (
    <div class="tools">
      <div class="toolbar card" role="toolbar" aria-label="Tools">
        {TOOLS.map((tool, i) => {
          const [icon, label] = TOOL_BUTTONS[tool];
          return (
            <IconButton
              key={tool}
              icon={icon}
              label={label}
              shortcut={String(i + 1)}
              pressed={tools.tool.value === tool}
              onClick={() => tools.choose(tool)}
            />
          );
        })}
      </div>
      <div class="tool-options card">
        <ToolOptions {...props} />
      </div>
    </div>
  );
}
