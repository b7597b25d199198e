import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ModelShape, Vec3 } from '../../../../core/contracts/sandbox/messages';
import { PLANE, surfaceOf } from '../../../../core/document/scenes';
import type { Asset, Placement } from '../../../../core/document/assets';
import { modelBounds, triangleCount } from '../../../../core/document/bounds';
import { MAX_DISTANCE, type SceneTerrain } from '../../../../core/document/schema';
import { vec3At } from '../../../../core/math/vectors';
import { Choice, type Option } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { NumberRow } from '../../../ui/number-row';
import { roughly, shortName } from './names';
import { Preview } from './preview';

export const COLLIDER_OPTIONS: Option<ModelShape['collider']>[] = [
  { value: 'box', label: 'Box', hint: 'Its bounding box' },
  { value: 'hull', label: 'Hull', hint: 'One convex hull' },
  { value: 'parts', label: 'Hull a part', hint: 'One convex hull for each of its parts' },
];

const UNITS = [
  ['1', 'm'],
  ['0.01', 'cm'],
  ['0.001', 'mm'],
  ['0.0254', 'inch'],
].map(([value, label]) => ({ value, label }));
const USES = [
  { value: 'body', label: 'As a body' },
  { value: 'terrain', label: 'As terrain' },
] as const;
export const UP_AXES = [
  { value: 'y', label: 'Y is up' },
  { value: 'z', label: 'Z is up' },
] as const;
/** In m along its longer side. */
const HEIGHTMAP_SIZE = 100;

export type ImportOrder = { shape: ModelShape } | { terrain: SceneTerrain };

interface Props {
  file: string;
  asset: Asset;
  /** Fails with the reason, and the dialog stays. */
  onImport: (order: ImportOrder) => Promise<void>;
  onClose: () => void;
}

function firstSize(asset: Asset): Vec3 {
  const [width, depth] = asset.type === 'heightmap' ? asset.pixels : [1, 1];
  const scale = HEIGHTMAP_SIZE / Math.max(width, depth);
  return [width * scale, 0.15 * HEIGHTMAP_SIZE, depth * scale];
}

export function ImportDialog({ file, asset, onImport, onClose }: Props): JSX.Element {
  const [use, setUse] = useState<'body' | 'terrain'>('body');
  const [collider, setCollider] = useState<ModelShape['collider']>('hull');
  // STL comes from CAD programs and printers, where z is up.
  const [placement, setPlacement] = useState<Placement>({
    scale: 1,
    up: /\.stl$/i.test(file) ? 'z' : 'y',
  });
  const [size, setSize] = useState(() => firstSize(asset));
  const [fault, setFault] = useState<string>();

  function submit(): void {
    const surface = surfaceOf(PLANE);
    const order: ImportOrder =
      asset.type === 'heightmap'
        ? { terrain: { type: 'heightmap', file, size, ...surface } }
        : use === 'terrain'
          ? { terrain: { type: 'mesh', file, ...placement, ...surface } }
          : { shape: { type: 'model', file, collider, ...placement } };
    onImport(order).then(onClose, (error: unknown) => setFault((error as Error).message));
  }

  const bounds = asset.type === 'model' && modelBounds(asset, placement);
  return (
    <Dialog title={`Import ${shortName(file)}`} onClose={onClose}>
      <div class="import fields">
        <Preview asset={asset} placement={placement} />
        {asset.type === 'model' && bounds && (
          <>
            <p class="note" data-testid="import-size">
              <b>{bounds.max.map((most, i) => roughly(most - bounds.min[i])).join(' × ')} m</b>,{' '}
              {triangleCount(asset).toLocaleString('en')} triangles. The figure is 1.8 m tall.
            </p>
            <NumberRow
              label="Scale"
              decimals={4}
              range={[0.0001, 10_000]}
              values={[placement.scale]}
              onChange={(_, scale) => setPlacement({ ...placement, scale })}
            />
            <Choice
              label="The model's unit"
              options={UNITS}
              value={String(placement.scale)}
              onChange={(unit) => setPlacement({ ...placement, scale: Number(unit) })}
            />
            <Choice
              label="Up axis"
              options={UP_AXES}
              value={placement.up}
              onChange={(up) => setPlacement({ ...placement, up })}
            />
            <h3>Use it</h3>
            <Choice label="Use" options={USES} value={use} onChange={setUse} />
            {use === 'body' && (
              <Choice
                label="Collider"
                options={COLLIDER_OPTIONS}
                value={collider}
                onChange={setCollider}
              />
            )}
            {asset.warnings.slice(0, 3).map((text) => (
              <p key={text} class="warning">
                {text}
              </p>
            ))}
          </>
        )}
        {asset.type === 'heightmap' && (
          <>
            <p class="note" data-testid="import-size">
              {asset.pixels.join(' × ')} pixels
              {asset.columns < asset.pixels[0] || asset.rows < asset.pixels[1]
                ? `, resampled to ${asset.columns} × ${asset.rows}`
                : ''}
              . Black is at 0 and white at the full height.
            </p>
            <NumberRow
              label="Size"
              unit="m"
              parts={['width', 'height', 'depth']}
              decimals={1}
              range={[0.1, MAX_DISTANCE]}
              values={size}
              onChange={(part, metres) => setSize((now) => vec3At(now.with(part, metres), 0))}
            />
          </>
        )}
        {fault && (
          <p class="warning" role="alert">
            {fault}
          </p>
        )}
        <div class="dialog-buttons">
          <button onClick={onClose}>Cancel</button>
          <button class="main" onClick={submit}>
            Import
          </button>
        </div>
      </div>
    </Dialog>
  );
}
