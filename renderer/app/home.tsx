import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MODE_IDS, MODE_NAMES } from '../../core/contracts/ipc/screens';
import type { Modes } from '../modes/registry';
import { COMMAND_KEY, Keys } from '../ui/keys';
import { ExampleTiles } from './example-tiles';
import { Logo } from './logo';
import type { Shell } from './shell';

const FEATURED = ['wrecking-ball', 'table-top', 'dominoes'] as const;

export function Home({ shell, modes }: { shell: Shell; modes: Modes }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector('button')?.focus(), []);

  return (
    <section class="home" data-testid="home">
      <h1>
        <Logo />
        Tumble
      </h1>
      <p>See, measure and play with real game physics.</p>
      <div class="mode-list" ref={list} data-menu>
        {MODE_IDS.map((id, index) => {
          const { icon: Icon, summary } = modes[id];
          return (
            <button key={id} class="mode-card card" onClick={() => shell.showScreen(id)}>
              <Icon size={26} aria-hidden />
              <strong>{MODE_NAMES[id]}</strong>
              <Keys keys={[`${COMMAND_KEY} ${index + 1}`]} />
              <span class="summary">{summary}</span>
            </button>
          );
        })}
      </div>
      <section class="featured" aria-label="Examples">
        <ExampleTiles ids={FEATURED} bridge={shell.bridge} />
      </section>
    </section>
  );
}
