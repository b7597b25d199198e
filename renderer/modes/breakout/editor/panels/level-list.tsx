import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ActionButtons } from '../../../../actions/action-button';
import { useDraft } from '../../../../ui/use-draft';
import { Thumbnail } from '../../screens/thumbnail';
import { worldStyle } from '../../worlds/palettes';
import { shortened } from '../level-editor';
import type { SetEditor } from '../set-editor';

/** The set's name and its levels. */
export function LevelList({ editor }: { editor: SetEditor }): JSX.Element {
  const { name, levels, current } = editor.settled;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.children.item(current)?.scrollIntoView({ block: 'nearest' });
  }, [current, levels.length]);
  const draft = useDraft(name, (typed) => {
    editor.edit('Rename the set', (set) => ({ ...set, name: shortened(typed) }));
  });
  return (
    <section class="level-list card" aria-label="Levels of the set">
      <input aria-label="Set name" placeholder="Name the set" {...draft} />
      <ol ref={list}>
        {levels.map((level, index) => (
          <li key={index} style={worldStyle(level)}>
            <button aria-current={index === current} onClick={() => editor.showLevel(index)}>
              <Thumbnail level={level} />
              <span>
                <small>{index + 1}</small> {level.name || 'Unnamed'}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div class="toolbar">
        <ActionButtons
          ids={['level-add', 'level-duplicate', 'level-earlier', 'level-later', 'level-delete']}
        />
      </div>
    </section>
  );
}
