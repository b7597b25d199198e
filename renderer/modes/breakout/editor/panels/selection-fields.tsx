import { Trash2 } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { anchorOf, type Brick, type Joint } from '../../../../../core/contracts/breakout/level';
import { ActionButtons } from '../../../../actions/action-button';
import { Disclosure } from '../../../../editor/inspector/disclosure';
import { PropertyFields } from '../../../../editor/inspector/property-fields';
import { IconButton } from '../../../../ui/icon-button';
import { mapBricks, mapJoints, patchBrick } from '../edits/bricks';
import { centreOf, distance } from '../edits/geometry';
import type { SetEditor } from '../set-editor';
import { TOOLS } from '../tools';
import { BRICK_PROPERTIES, JOINT_PROPERTIES, RARE_BRICK_PROPERTIES } from './brick-properties';
import { bonusName, BonusPalette, BrickPalette } from './palettes';

function JointFields({ editor, brick }: { editor: SetEditor; brick: Brick }): JSX.Element {
  function replace(label: string, index: number, next: Joint | undefined): void {
    const { joints } = mapJoints(brick, (joint, i) => (i === index ? next : joint));
    editor.editLevel(label, (level) => patchBrick(level, brick.id, { joints }));
  }
  function spanOf(joint: Joint): number {
    const anchor = anchorOf(joint);
    const other = editor.level.value.bricks.find(({ id }) => id === anchor) ?? brick;
    const span = distance(centreOf(brick), typeof anchor === 'object' ? anchor : centreOf(other));
    return Math.round(100 * span) / 100;
  }
  return (
    <>
      {brick.joints?.map((joint, i) => (
        <Fragment key={i}>
          <div class="joint-heading">
            <h3>{TOOLS[joint.type].label}</h3>
            <IconButton
              icon={Trash2}
              label={`Remove the ${joint.type}`}
              onClick={() => replace(`Remove the ${joint.type}`, i, undefined)}
            />
          </div>
          <PropertyFields
            properties={JOINT_PROPERTIES}
            items={() => [{ ...joint, span: spanOf(joint) }]}
            onChange={(label, [[, patch]]) => replace(label, i, { ...joint, ...patch })}
          />
        </Fragment>
      ))}
    </>
  );
}

export function SelectionFields({ editor }: { editor: SetEditor }): JSX.Element {
  const bricks = editor.selected.value;
  const bonuses = [...new Set(bricks.map(({ bonus }) => bonus))];

  function change(label: string, patches: readonly (readonly [Brick, Partial<Brick>])[]): void {
    const byId = new Map(patches.map(([{ id }, patch]) => [id, patch]));
    editor.editLevel(label, (level) =>
      mapBricks(level, (brick) =>
        byId.has(brick.id) ? { ...brick, ...byId.get(brick.id) } : brick,
      ),
    );
  }
  const changeAll = (label: string, patch: Partial<Brick>): void =>
    change(
      label,
      bricks.map((brick) => [brick, patch] as const),
    );
  const fields = { items: () => editor.selected.value, onChange: change };

  return (
    <>
      <div class="toolbar arrange">
        <ActionButtons
          ids={[
            'level-turn-left',
            'level-turn-right',
            'level-flip',
            'level-mirror',
            'duplicate',
            'delete',
          ]}
        />
      </div>
      <BrickPalette chosen={bricks} onPick={(type) => changeAll('Change brick', type)} />
      <PropertyFields properties={BRICK_PROPERTIES} {...fields} />
      {bricks.length === 1 && <JointFields editor={editor} brick={bricks[0]} />}
      <Disclosure title={bonuses.length > 1 ? 'Several bonuses' : bonusName(bonuses[0])}>
        <BonusPalette chosen={bonuses} onPick={(bonus) => changeAll('Change bonus', { bonus })} />
      </Disclosure>
      <Disclosure title="Colour, points and shape">
        <PropertyFields properties={RARE_BRICK_PROPERTIES} {...fields} />
      </Disclosure>
    </>
  );
}
