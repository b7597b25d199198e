import type { JSX } from 'preact';
import { MAX_STAGES } from '../../../../../core/contracts/breakout/level';
import { counted } from '../../../../../core/text/words';
import { NumberRow } from '../../../../ui/number-row';
import type { LevelEditor } from '../level-editor';
import { TOOLS } from '../tools';
import { LevelFields } from './level-fields';
import { bonusName, BonusPalette, BrickPalette } from './palettes';
import { SelectionFields } from './selection-fields';

function BrushFields({ parts }: { parts: LevelEditor }): JSX.Element {
  const { type, bonus, stage = 1 } = parts.brush.value;
  if (TOOLS[parts.tool.value].palette === 'bonuses') {
    return (
      <>
        <h3>
          Bonus <span>{bonusName(bonus)}</span>
        </h3>
        <BonusPalette chosen={[bonus]} onPick={(next) => parts.changeBrush({ bonus: next })} />
      </>
    );
  }
  return (
    <>
      <BrickPalette chosen={[type]} onPick={(next) => parts.changeBrush({ type: next })} />
      <NumberRow
        label="Stage"
        range={[1, MAX_STAGES]}
        decimals={0}
        precise={false}
        values={[stage]}
        onChange={(_, next) => parts.changeBrush({ stage: next > 1 ? next : undefined })}
      />
    </>
  );
}

/** The selected bricks, or else what the tool makes and the level's settings. */
export function Inspector({ parts }: { parts: LevelEditor }): JSX.Element {
  const { editor } = parts;
  const { label, palette } = TOOLS[parts.tool.value];
  const count = editor.selected.value.length;
  const levelName = `Level ${editor.document.value.current + 1}`;
  return (
    <section class="panel card" aria-label="Inspector">
      <header>
        <h2>{count > 0 ? counted(count, 'brick') : palette ? label : levelName}</h2>
      </header>
      <div class="fields">
        {count > 0 ? (
          <SelectionFields editor={editor} />
        ) : (
          <>
            {palette && <BrushFields parts={parts} />}
            {palette && <h3>{levelName}</h3>}
            <LevelFields editor={editor} />
          </>
        )}
      </div>
    </section>
  );
}
