import { CircleOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Bonus, BONUS_IDS, BONUSES } from '../../../../../core/contracts/breakout/bonuses';
import {
  type BrickType,
  brickTypeOf,
  symbolOf,
} from '../../../../../core/formats/levels/brick-grid';
import { BonusBadge } from '../../bonus-badge';
import { Swatch } from '../../screens/swatch';

/** By LBreakout's symbol. */
const BRICK_NAMES = {
  d: 'Red',
  e: 'Orange',
  h: 'Yellow',
  f: 'Green',
  g: 'Blue',
  i: 'Magenta',
  j: 'White',
  k: 'Grey',
  '*': 'Explosive',
  '!': 'Sprout',
  a: 'Tough, 1 hit',
  b: 'Tough, 2 hits',
  c: 'Tough, 3 hits',
  v: 'Invisible',
  E: 'Steel',
  x: 'Healing, 1 hit',
  y: 'Healing, 2 hits',
  z: 'Healing, 3 hits',
  '#': 'Riveted',
  '@': 'Chaotic',
};

function Pick(props: {
  name: string;
  isChosen: boolean;
  onPick: () => void;
  children: JSX.Element;
}): JSX.Element {
  return (
    <button
      aria-label={props.name}
      title={props.name}
      aria-pressed={props.isChosen}
      onMouseDown={(event) => event.preventDefault()}
      onClick={props.onPick}
    >
      {props.children}
    </button>
  );
}

/** `chosen` are the types in use: the brush's, or the selection's. */
export function BrickPalette({
  chosen,
  onPick,
}: {
  chosen: readonly BrickType[];
  onPick: (type: BrickType) => void;
}): JSX.Element {
  const symbols = new Set(chosen.map(symbolOf));
  const names = Object.entries(BRICK_NAMES);
  const inUse = names.filter(([symbol]) => symbols.has(symbol));
  return (
    <>
      <h3>Brick {symbols.size === 1 && <span>{inUse.at(0)?.[1]}</span>}</h3>
      <div class="part-palette bricks" role="group" aria-label="Brick">
        {names.map(([symbol, name]) => {
          const type = brickTypeOf(symbol);
          return (
            type && (
              <Pick
                key={symbol}
                name={name}
                isChosen={symbols.has(symbol)}
                onPick={() => onPick(type)}
              >
                <Swatch symbol={symbol} />
              </Pick>
            )
          );
        })}
      </div>
    </>
  );
}

export const bonusName = (bonus: Bonus | undefined): string =>
  bonus ? BONUSES[bonus].name : 'No bonus';

export function BonusPalette({
  chosen,
  onPick,
}: {
  chosen: readonly (Bonus | undefined)[];
  onPick: (bonus: Bonus | undefined) => void;
}): JSX.Element {
  return (
    <div class="part-palette bonuses" role="group" aria-label="Bonus">
      {[undefined, ...BONUS_IDS].map((bonus) => (
        <Pick
          key={bonus ?? 'none'}
          name={bonusName(bonus)}
          isChosen={chosen.includes(bonus)}
          onPick={() => onPick(bonus)}
        >
          {bonus ? <BonusBadge bonus={bonus} /> : <CircleOff size={20} aria-hidden />}
        </Pick>
      ))}
    </div>
  );
}
