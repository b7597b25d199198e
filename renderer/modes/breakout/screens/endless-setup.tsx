import { ArrowLeft, CalendarDays, Dices, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEED_LENGTH, normalizeSeed } from '../../../../core/contracts/breakout/seeds';
import type { BreakoutController } from '../controller';
import { ENDLESS } from '../match';
import { Menu, MenuButton } from './menu';

/** Without those that are taken for one another. */
const SYMBOLS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

const randomSeed = (): string =>
  Array.from({ length: 6 }, () => SYMBOLS[Math.floor(Math.random() * SYMBOLS.length)]).join('');

/** The same all over the world. */
const seedOfToday = (): string => normalizeSeed(new Date().toISOString().slice(0, 10));

export function EndlessSetup({ game }: { game: BreakoutController }): JSX.Element {
  const [seed, setSeed] = useState(randomSeed);
  const start = (): void => game.newRun(ENDLESS, normalizeSeed(seed) || randomSeed());
  return (
    <Menu label="Endless" class="sheet card">
      <h2>Endless</h2>
      <p>
        Ever harder levels, with a perk before each. Whoever plays the same seed gets the same run.
      </p>
      <label class="name-entry seed">
        Seed
        <input
          value={seed}
          maxLength={MAX_SEED_LENGTH}
          spellcheck={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault(); // Or the same press would work the next screen.
            start();
          }}
        />
      </label>
      <MenuButton main icon={Play} label="Start" onClick={start} />
      <MenuButton icon={Dices} label="Another seed" onClick={() => setSeed(randomSeed())} />
      <MenuButton icon={CalendarDays} label="Today's seed" onClick={() => setSeed(seedOfToday())} />
      <MenuButton icon={ArrowLeft} label="Back" shortcut="Esc" onClick={game.leave} />
    </Menu>
  );
}
