import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Model, Placement } from '../../../../core/document/assets';
import { type ColliderChoice, modelShape } from '../../../../core/document/colliders';
import { InputError } from '../../../../core/document/input-error';
import { surfacesOf } from '../../../../core/geometry/surfaces';
import { drawSketch, SKETCH_SIZE, sketchOf } from './sketch';

interface Props {
  model: Model;
  shape: Placement & ColliderChoice;
}

/** From green to blue, stepping by the golden ratio so that neighbours differ. */
const tintOf = (index: number): string => `${130 + 110 * ((0.618 * index) % 1)} 42%`;

/** A model's collider, with each of its hulls in a colour of its own. */
export function ColliderPreview({ model, shape }: Props): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const { surfaces = [], fault } = useMemo(() => {
    try {
      return { surfaces: surfacesOf(modelShape(model, shape, shape.collider, shape.quality)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { fault: error.message };
    }
  }, [model, shape.collider, shape.quality, shape.scale, shape.up]);
  useLayoutEffect(() => {
    const pen = ref.current?.getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    pen.reset();
    const sketch = sketchOf(surfaces, tintOf);
    drawSketch(pen, sketch, sketch.box);
  }, [surfaces]);
  const count = surfaces.length > 1 ? `${surfaces.length} hulls` : 'Collider';
  return (
    <figure class="collider-preview" data-testid="collider-preview">
      <canvas ref={ref} width={SKETCH_SIZE} height={SKETCH_SIZE} aria-hidden />
      <figcaption>{fault ? 'No collider fits' : count}</figcaption>
    </figure>
  );
}
