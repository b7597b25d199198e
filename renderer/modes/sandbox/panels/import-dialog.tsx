import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ModelShape, Vec3 } from '../../../../core/contracts/sandbox/messages';
import { PLANE, surfaceOf } from '../../../../core/document/scenes';
import type { Assets, Heightmap, Model, Placement } from '../../../../core/document/assets';
import { modelBounds, triangleCount } from '../../../../core/document/bounds';
import { type ColliderChoice, qualityOf } from '../../../../core/document/colliders';
import { MAX_DISTANCE, type SceneData, type SceneTerrain } from '../../../../core/document/schema';
import { vec3At } from '../../../../core/math/vectors';
import { messageOf } from '../../../../core/text/message-of';
import { roughly } from '../../../../core/text/numbers';
import { counted } from '../../../../core/text/words';
import { Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { NumberRow } from '../../../ui/number-row';
import { COLLIDER_OPTIONS, QUALITY_OPTIONS } from './collider-options';
import { ColliderPreview } from './collider-preview';
import { shortName } from './names';
import { Preview } from './preview';
import { useSolid } from './use-solid';
import type { ModelOffer } from '../../../../core/contracts/ipc/documents';

/** A body that is imported is free, and a mesh cannot be. */
const COLLIDERS = COLLIDER_OPTIONS.filter(({ value }) => value !== 'mesh');
const UNITS = [
  ['1', 'm'],
  ['0.01', 'cm'],
  ['0.001', 'mm'],
  ['0.0254', 'inch'],
].map(([value, label]) => ({ value, label }));
const USES = [
  { value: 'scene', label: 'As a scene', hint: 'A body for each of its objects' },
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

type FileTerrain = Extract<SceneTerrain, { file: string }>;

export type ImportOrder =
  { shape: ModelShape } | { terrain: FileTerrain } | { scene: SceneData; placement: Placement };

interface DialogProps {
  offer: ModelOffer;
  assets: Assets;
  /** Fails with the reason, and the dialog stays. The assets have gained what colliders need. */
  onImport: (order: ImportOrder, assets: Assets) => Promise<void>;
  onClose: () => void;
}

type Props<A> = DialogProps & { file: string; asset: A };

type FormProps = DialogProps & {
  /** Undefined while it is not ready. */
  order: ImportOrder | undefined;
  children: ComponentChildren;
};

function Form({ offer, assets, order, onImport, onClose, children }: FormProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  function submit(): void {
    if (order)
      onImport(order, assets).then(onClose, (error: unknown) => setFault(messageOf(error)));
  }
  return (
    <Dialog title={`Import ${shortName(offer.name)}`} onClose={onClose}>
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

function SceneNote({ scene }: { scene: SceneData }): JSX.Element {
  const { bodies, joints } = scene;
  return (
    <p class="note">
      {counted(bodies.length, 'body', 'bodies')}
      {joints.length > 0 && ` and ${counted(joints.length, 'joint')}`}.{' '}
      {bodies.every(({ motion }) => motion === 'static')
        ? 'All start pinned: select some, and set them free.'
        : 'The file says how they move.'}
    </p>
  );
}

function Warnings({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.slice(0, LISTED_WARNINGS).map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
      {texts.length > LISTED_WARNINGS && (
        <p class="warning" title={texts.slice(LISTED_WARNINGS).join('\n')}>
          And {texts.length - LISTED_WARNINGS} more.
        </p>
      )}
    </>
  );
}

function ModelImport(props: Props<Model>): JSX.Element {
  const { file, asset, offer } = props;
  const uses = USES.filter(({ value }) => value !== 'scene' || offer.scene);
  const [use, setUse] = useState<(typeof USES)[number]['value']>(
    offer.scene && offer.prefersScene ? 'scene' : 'body',
  );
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
  const terrain: FileTerrain = { type: 'mesh', file, ...placement, ...surfaceOf(PLANE) };
  const scene = use === 'scene' ? offer.scene : undefined;
  const order = scene ? { scene, placement } : isBody ? { shape } : { terrain };
  const { min, max } = modelBounds(asset, placement);
  return (
    <Form
      {...props}
      assets={scene ? props.assets : new Map([[file, model]])}
      order={isReady ? order : undefined}
    >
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
        {counted(triangleCount(asset), 'triangle')}. The figure is 1.8 m tall.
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
      <Choice label="Use" options={uses} value={use} onChange={setUse} />
      {scene && <SceneNote scene={scene} />}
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
      <Warnings texts={scene ? offer.warnings : asset.warnings} />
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

export function ImportDialog(props: DialogProps): JSX.Element {
  const { file = '', scene, warnings } = props.offer;
  const asset = props.assets.get(file);
  if (asset?.type === 'model') return <ModelImport {...props} file={file} asset={asset} />;
  if (asset?.type === 'heightmap') return <HeightmapImport {...props} file={file} asset={asset} />;
  return (
    <Form {...props} order={scene && { scene, placement: { scale: 1, up: 'y' } }}>
      {scene && <SceneNote scene={scene} />}
      <Warnings texts={warnings} />
    </Form>
  );
}
