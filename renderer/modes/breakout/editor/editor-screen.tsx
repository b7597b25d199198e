import { ListChecks, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { ActionButtons } from '../../../actions/action-button';
import { Keys } from '../../../ui/keys';
import { CHECK_KEY, PLAY_KEY } from './actions/set';
import { LevelCanvas } from './canvas/level-canvas';
import './editor.css';
import type { LevelEditor } from './level-editor';
import { CheckReport } from './panels/check-report';
import { Inspector } from './panels/inspector';
import { LevelList } from './panels/level-list';
import { TOOL_IDS, type ToolId, TOOLS } from './tools';

const TOOLBAR = [
  ...['level-leave', '-', 'level-new-set', 'level-example', 'level-open', 'save', 'level-export'],
  ...['-', 'undo', 'redo', '-', 'level-grid', 'level-symmetry'],
];
/** Each of these starts a group of tools. */
const FIRST_TOOLS: readonly ToolId[] = ['loose', 'rope'];
const TOOL_BUTTONS = TOOL_IDS.flatMap((id) => [
  ...(FIRST_TOOLS.includes(id) ? ['-'] : []),
  `level-tool-${id}`,
]);

export function EditorScreen({ parts }: { parts: LevelEditor }): JSX.Element {
  const { editor, checker } = parts;
  const report = checker.report.value;
  return (
    <section class="level-editor" aria-label="Level editor">
      <header>
        <div class="toolbar card" role="toolbar" aria-label="Level set">
          <ActionButtons ids={TOOLBAR} />
        </div>
        <div class="toolbar card trial">
          <button disabled={checker.isBusy.value} onClick={() => parts.check()}>
            <ListChecks size={16} aria-hidden /> Check <kbd aria-hidden>{CHECK_KEY}</kbd>
          </button>
          <button class="main" onClick={() => parts.play()}>
            <Play size={16} aria-hidden /> Play <kbd aria-hidden>{PLAY_KEY}</kbd>
          </button>
        </div>
      </header>
      <LevelList editor={editor} />
      <div class="tool-rail toolbar card" role="toolbar" aria-label="Tools">
        <ActionButtons ids={TOOL_BUTTONS} />
      </div>
      <div class="drawing">
        <LevelCanvas parts={parts} />
        <p>
          {TOOLS[parts.tool.value].help.map(({ keys, does }) => (
            <span key={does}>
              <Keys keys={keys} /> {does}
            </span>
          ))}
        </p>
      </div>
      <div class="inspecting">
        {report && <CheckReport parts={parts} report={report} />}
        <Inspector parts={parts} />
      </div>
    </section>
  );
}
