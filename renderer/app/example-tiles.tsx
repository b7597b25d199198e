import type { JSX } from 'preact';
import type { Bridge } from '../../core/contracts/ipc/contract';
import { type ExampleId, EXAMPLES } from '../../core/contracts/ipc/documents';

const THUMBNAILS = import.meta.glob<string>('../../examples/thumbnails/*.png', {
  eager: true,
  import: 'default',
});

/** Pictures that open their examples. */
export function ExampleTiles({
  ids,
  bridge,
}: {
  ids: readonly ExampleId[];
  bridge: Bridge;
}): JSX.Element {
  return (
    <div class="examples">
      {ids.map((id) => (
        <button key={id} onClick={() => void bridge.openExample(id)}>
          <img src={THUMBNAILS[`../../examples/thumbnails/${id}.png`]} alt="" />
          {EXAMPLES[id]}
        </button>
      ))}
    </div>
  );
}
