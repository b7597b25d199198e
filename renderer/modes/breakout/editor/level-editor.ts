import { computed, signal } from '@preact/signals';
import { isPlayable, type LevelSet } from '../../../../core/contracts/breakout/level';
import { InputError } from '../../../../core/document/input-error';
import { decodeText } from '../../../../core/formats/files/text';
import { PLAIN_COLORS, plainBrick } from '../../../../core/formats/levels/brick-grid';
import { MAX_TEXT_LENGTH } from '../../../../core/formats/levels/level-file';
import { checkLevelCount } from '../../../../core/formats/levels/level-rules';
import { readLevelSet } from '../../../../core/formats/levels/level-set';
import { writeLBreakout } from '../../../../core/formats/levels/write-lbreakout';
import { writeLevelFile } from '../../../../core/formats/levels/write-level-file';
import type { Services } from '../../../app/services';
import { TextDocument } from '../../../editor/text-document';
import type { BreakoutController } from '../controller';
import { WHOLE_COURT } from './canvas/framing';
import { Checker } from './checker';
import type { Brush } from './edits/stroke';
import { SetEditor } from './set-editor';
import type { ToolId } from './tools';

/** LBreakout's format has no limit on a name. */
export const shortened = (text: string): string => text.slice(0, MAX_TEXT_LENGTH);

/** The level editor's parts and its tools' state. It keeps its set while other screens show. */
export class LevelEditor {
  readonly editor: SetEditor;
  readonly file: TextDocument<LevelSet>;
  readonly checker: Checker;
  readonly tool = signal<ToolId>('brick');
  readonly brush = signal<Brush>({
    type: plainBrick(PLAIN_COLORS[3]),
    bonus: 'longer',
    stage: undefined,
    snaps: true,
  });
  readonly isSymmetric = signal(false);
  readonly framing = signal(WHOLE_COURT);
  readonly isShown = computed(() => this.#isAt('editor'));
  readonly isTesting = computed(() => this.#isAt('game') && this.game.match.value?.kind === 'test');

  constructor(
    private readonly services: Services,
    readonly game: BreakoutController,
  ) {
    const { shell } = services;
    this.editor = new SetEditor((reason) => shell.notify(`That cannot be done: ${reason}.`));
    this.checker = new Checker(services, this.editor);
    this.file = new TextDocument(shell, 'levels', {
      revision: this.editor.revision,
      read(fileName, bytes) {
        const set = readLevelSet(fileName, bytes);
        checkLevelCount(set.levels.length);
        return set;
      },
      write: () => decodeText(writeLevelFile(this.#set)),
      open: (set) => this.#open(set),
      name: () => this.#fileName,
    });
    let wasAtWork = false;
    computed(() => this.isShown.value || this.isTesting.value).subscribe((isAtWork) => {
      if (isAtWork !== wasAtWork) void shell.bridge.showText(isAtWork ? 'levels' : undefined);
      wasAtWork = isAtWork;
    });
  }

  readonly show = (): void => void this.game.showPage({ name: 'editor' });

  changeBrush(change: Partial<Brush>): void {
    this.brush.value = { ...this.brush.value, ...change };
  }

  play(): void {
    if (this.#hasBrickToBreak()) this.game.testPlay(this.editor.settledLevel, this.show);
  }

  check(): void {
    if (this.#hasBrickToBreak()) void this.checker.run();
  }

  async exportLBreakout(): Promise<void> {
    const { shell } = this.services;
    try {
      const { bytes, warning } = writeLBreakout(this.#set);
      const isWritten = await shell.bridge.exportText({
        text: decodeText(bytes),
        name: this.#fileName,
      });
      if (isWritten && warning) shell.notify(`The set is exported. ${warning}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      shell.notify(`Only plain grids can be exported for LBreakout. In ${error.message}.`);
    }
  }

  get #set(): LevelSet {
    const { name, levels } = this.editor.settled;
    return { name, levels: [...levels] };
  }

  get #fileName(): string {
    return this.editor.settled.name || 'My levels';
  }

  #isAt(page: string): boolean {
    return this.services.shell.screen.value === 'breakout' && this.game.page.value.name === page;
  }

  #hasBrickToBreak(): boolean {
    this.editor.cancel();
    if (isPlayable(this.editor.settledLevel)) return true;
    this.services.shell.notify('This level has no brick to break yet. Paint one first.');
    return false;
  }

  #open({ name, levels, fault }: LevelSet): void {
    this.editor.open({
      name: shortened(name),
      levels: levels.map((level) => ({
        ...level,
        name: shortened(level.name),
        author: shortened(level.author),
      })),
      current: 0,
    });
    this.framing.value = WHOLE_COURT;
    if (fault)
      this.services.shell.notify(
        `${name} is damaged at ${fault}. These are the levels before that.`,
      );
    this.show();
  }
}
