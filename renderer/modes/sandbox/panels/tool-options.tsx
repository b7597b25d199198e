import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { materialOf } from '../../../../core/document/operations/materials';
import { sizeOf } from '../../../../core/document/operations/extent';
import { ROPE_TYPES } from '../../../../core/document/rig-schema';
import type { SceneShape } from '../../../../core/document/schema';
import { shapeBounds } from '../../../../core/document/solids';
import { roughly } from '../../../../core/text/numbers';
import { capitalized } from '../../../../core/text/words';
import { ActionButtons } from '../../../actions/action-button';
import { Choice } from '../../../ui/choice';
import { NumberRow } from '../../../ui/number-row';
import type { SandboxParts } from '../parts';
import { PRIMITIVES } from '../tools/place-tool';
import { shortName } from './names';
import { BASIC_JOINT_TYPES } from '../../../../core/physics/defs';

const GIZMO_MODES = [
  { value: 'translate', label: 'Move', hint: 'G' },
  { value: 'rotate', label: 'Turn', hint: 'G' },
  { value: 'scale', label: 'Resize', hint: 'Y' },
] as const;
const SPRING_ENDS = [
  { value: 'anchor', label: 'Anchor' },
  { value: 'anchorB', label: 'Other end' },
] as const;
const JOINT_TYPES = [...BASIC_JOINT_TYPES, ...ROPE_TYPES].map((value) => ({
  value,
  label: capitalized(value),
}));

function SelectOptions({ tools: { gizmo, snapping } }: SandboxParts): JSX.Element {
  const { mode, springEnd } = gizmo;
  const { grid, angle } = snapping;
  return (
    <>
      <Choice
        keepsFocus
        label="Gizmo"
        options={GIZMO_MODES}
        value={mode.value}
        onChange={(next) => (mode.value = next)}
      />
      {gizmo.joint.value?.type === 'spring' && (
        <Choice
          keepsFocus
          label="Handle"
          options={SPRING_ENDS}
          value={springEnd.value}
          onChange={(next) => (springEnd.value = next)}
        />
      )}
      <div class="snaps">
        <ActionButtons ids={['snap', 'snap-surfaces']} />
      </div>
      {snapping.isOn.value && (
        <>
          <NumberRow
            label="Grid"
            unit="m"
            range={[0.001, 100]}
            values={[grid.value]}
            onChange={(_, next) => (grid.value = next)}
          />
          <NumberRow
            label="Angle"
            unit="°"
            decimals={0}
            range={[0.1, 90]}
            values={[angle.value]}
            onChange={(_, next) => (angle.value = next)}
          />
        </>
      )}
    </>
  );
}

function Remembered({ tools: { place }, sandbox }: SandboxParts): JSX.Element {
  const size = sizeOf(shapeBounds(place.shape.value, sandbox.editor.settled.assets));
  const material = place.material.value;
  return (
    <button
      class="remembered"
      title="Forget the last size and material"
      onMouseDown={(event) => event.preventDefault()}
      onClick={place.forget}
    >
      <span>
        {size.map(roughly).join(' × ')} m{material && <br />}
        {material && capitalized(materialOf(material) ?? 'your material')}
      </span>
      <RotateCcw size={12} aria-hidden />
    </button>
  );
}

function PlaceOptions(parts: SandboxParts): JSX.Element {
  const { chosen, remembers } = parts.tools.place;
  const shapes = new Map<string, SceneShape>([
    ...Object.entries(PRIMITIVES),
    ...parts.files.modelShapes.value,
  ]);
  const options = [
    ...[...shapes.keys()].map((value) => ({ value, label: shortName(value) })),
    { value: '', label: 'Import…' },
  ];
  function choose(name: string): void {
    const shape = shapes.get(name);
    if (shape) chosen.value = shape;
    else parts.services.actions.run('import');
  }
  const name = [...shapes].find(([, shape]) => shape === chosen.value)?.[0];
  return (
    <>
      <Choice keepsFocus label="Shape" options={options} value={name} onChange={choose} />
      {remembers.value && <Remembered {...parts} />}
    </>
  );
}

export function ToolOptions(parts: SandboxParts): JSX.Element | null {
  const { tool, join } = parts.tools;
  switch (tool.value) {
    case 'select':
      return <SelectOptions {...parts} />;
    case 'place':
      return <PlaceOptions {...parts} />;
    case 'join':
      return (
        <Choice
          keepsFocus
          label="Joint"
          options={JOINT_TYPES}
          value={join.type.value}
          onChange={(type) => (join.type.value = type)}
        />
      );
    default:
      return null;
  }
}
