import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ModelShape, Vec3 } from '../../../../core/contracts/sandbox/messages';
import { PLANE, surfaceOf } from '../../../../core/document/scenes';
import type { Asset, Heightmap, Model, Placement } from '../../../../core/document/assets';
import { modelBounds, triangleCount } from '../../../../core/document/bounds';
import { type ColliderChoice, qualityOf } from '../../../../core/document/colliders';
import { MAX_DISTANCE, type SceneTerrain } from '../../../../core/document/schema';
import { vec3At } from '../../../../core/math/vectors';
import { Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { NumberRow } from '../../../ui/number-row';
import { COLLIDER_OPTIONS, QUALITY_OPTIONS } from './collider-options';
import { ColliderPreview } from './collider-preview';
import { roughly, shortName } from './names';
import { Preview } from './preview';
import { useSolid } from './use-solid';

/** A body that is imported is free, and a mesh cannot be. */
const COLLIDERS = COLLIDER_OPTIONS.filter(({ value }) => value !== 'mesh');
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
const LISTED_WARNINGS = 3;

export type ImportOrder = { shape: ModelShape } | { terrain: SceneTerrain };

interface Props<A> {
  file: string;
  asset: A;
  /** Fails with the reason, and the dialog stays. `asset` has gained what its collider needs. */
  onImport: (order: ImportOrder, asset: Asset) => Promise<void>;
  onClose: () => void;
}

type FormProps = Props<Asset> & {
  /** Undefined while it is not ready. */
  order: ImportOrder | undefined;
  children: ComponentChildren;
};

function Form({ file, asset, order, onImport, onClose, children }: FormProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  function submit(): void {
    if (order)
      onImport(order, asset).then(onClose, (error: unknown) => setFault((error as Error).message));
  }
  return (
    <Dialog title={`Import ${shortName(file)}`} onClose={onClose}>
      <div class="import fields">
        {children}
        {fault && (
          <p class="warning" role="alert">
            {fault}
          </p>
        )}
        <div class="dialog-buttons">
          <button onClick={onClose}>Cancel</button>
          <button class="main" disabled={!order} onClick={submit}>
            Import
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function ModelImport(props: Props<Model>): JSX.Element {
  const { file, asset } = props;
  const [use, setUse] = useState<'body' | 'terrain'>('body');
  const [chosen, setChosen] = useState<Partial<ColliderChoice>>({});
  // STL comes from CAD programs and printers, where z is up.
  const [placement, setPlacement] = useState<Placement>({
    scale: 1,
    up: /\.stl$/i.test(file) ? 'z' : 'y',
  });
  const isBody = use === 'body';
  const { model, choice, isReady, share, fault } = useSolid(
    asset,
    isBody ? chosen : { collider: 'mesh' },
  );
  const shape: ModelShape = { type: 'model', file, ...choice, ...placement };
  const terrain: SceneTerrain = { type: 'mesh', file, ...placement, ...surfaceOf(PLANE) };
  const order = isBody ? { shape } : { terrain };
  const { min, max } = modelBounds(asset, placement);
  const { warnings } = asset;
  return (
    <Form {...props} asset={model} order={isReady ? order : undefined}>
      <div class="previews">
        <Preview asset={asset} placement={placement} isWide={!isBody} />
        {isBody && isReady && <ColliderPreview model={model} shape={shape} />}
        {!isReady && (
          <div class="collider-preview" role="status">
            {fault ?? <progress aria-label="Making the collider" value={share || undefined} />}
          </div>
        )}
      </div>
      <p class="note" data-testid="import-size">
        <b>{max.map((most, i) => roughly(most - min[i])).join(' × ')} m</b>,{' '}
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
      {isBody && <h3>Collider</h3>}
      {isBody && (
        <Choice
          label="Collider"
          options={COLLIDERS}
          value={chosen.collider ?? model.solid?.bestCollider}
          onChange={(collider) => setChosen({ collider })}
        />
      )}
      {choice.collider === 'concave' && (
        <Choice
          label="Collider quality"
          options={QUALITY_OPTIONS}
          value={qualityOf(choice)}
          onChange={(quality) => setChosen({ ...choice, quality })}
        />
      )}
      {warnings.slice(0, LISTED_WARNINGS).map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
      {warnings.length > LISTED_WARNINGS && (
        <p class="warning" title={warnings.slice(LISTED_WARNINGS).join('\n')}>
          And {warnings.length - LISTED_WARNINGS} more.
        </p>
      )}
    </Form>
  );
}

function HeightmapImport(props: Props<Heightmap>): JSX.Element {
  const { file, asset } = props;
  const { pixels, columns, rows } = asset;
  const scale = HEIGHTMAP_SIZE / Math.max(...pixels);
  const [size, setSize] = useState<Vec3>([
    pixels[0] * scale,
    0.15 * HEIGHTMAP_SIZE,
    pixels[1] * scale,
  ]);
  return (
    <Form {...props} order={{ terrain: { type: 'heightmap', file, size, ...surfaceOf(PLANE) } }}>
      <Preview asset={asset} placement={{ scale: 1, up: 'y' }} isWide />
      <p class="note" data-testid="import-size">
        {pixels.join(' × ')} pixels
        {columns < pixels[0] || rows < pixels[1] ? `, resampled to ${columns} × ${rows}` : ''}.
        Black is at 0 and white at the full height.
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
    </Form>
  );
}

export function ImportDialog({ asset, ...props }: Props<Asset>): JSX.Element {
  return asset.type === 'model' ? (
    <ModelImport asset={asset} {...props} />
  ) : (
    <HeightmapImport asset={asset} {...props} />
  );
}
