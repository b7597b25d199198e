import { dialog } from 'electron';
import type { Screen } from '../../core/contracts/ipc/screens';
import {
  TEXT_KIND_IDS,
  TEXT_KINDS,
  type TEXT_REQUESTS,
  type TextKind,
} from '../../core/contracts/ipc/text-documents';
import type { Handlers } from '../ipc';
import { safeFileName } from '../storage/file-name';
import { type Dependencies, TextFile, writeOrTell } from './text-file';

interface Hooks {
  showScreen: (screen: Screen) => void;
  /** The document whose editor shows, or whether it is saved, has changed. */
  onTitleChanged: () => void;
}

/** A text document of each kind, and which of them shows. */
export class TextFiles {
  readonly #files: Record<TextKind, TextFile>;
  #shown: TextKind | undefined;

  constructor(private readonly dependencies: Dependencies & Hooks) {
    const entries = TEXT_KIND_IDS.map((kind) => [kind, new TextFile(kind, dependencies)]);
    this.#files = Object.fromEntries(entries) as Record<TextKind, TextFile>;
  }

  get shown(): TextFile | undefined {
    return this.#shown && this.#files[this.#shown];
  }

  /** A kind whose document has unsaved changes. */
  get unsaved(): TextKind | undefined {
    return TEXT_KIND_IDS.find((kind) => this.#files[kind].isChanged);
  }

  open(kind: TextKind, path: string): void {
    this.dependencies.showScreen(TEXT_KINDS[kind].screen);
    this.#files[kind].open(path);
  }

  /** `isNewRun` if there was no page before this one. */
  restore(isNewRun: boolean): void {
    const { page, showScreen } = this.dependencies;
    for (const kind of TEXT_KIND_IDS) {
      if (!this.#files[kind].restore() || !isNewRun) continue;
      const { screen, noun } = TEXT_KINDS[kind];
      showScreen(screen);
      page.notify(`Tumble did not close properly. This is the ${noun} that had not been saved.`);
    }
  }

  get handlers(): Pick<Handlers, keyof typeof TEXT_REQUESTS> {
    const { window, page, onTitleChanged } = this.dependencies;
    const files = this.#files;
    const telling =
      <P, R>(handle: (payload: P) => R) =>
      async (payload: P): Promise<Awaited<R>> => {
        const reply = await handle(payload);
        onTitleChanged();
        return reply;
      };
    return {
      showText: telling((kind) => void (this.#shown = kind)),
      adoptText: telling(({ kind, id }) => files[kind].adopt(id)),
      keepText: telling(({ kind, text }) => files[kind].keep(text)),
      saveText: telling(({ kind, text, name, ask }) =>
        files[kind].save(text, safeFileName(name), ask),
      ),
      async exportText({ text, name }) {
        const { canceled, filePath } = await dialog.showSaveDialog(window, {
          defaultPath: safeFileName(name),
          properties: ['showOverwriteConfirmation', 'createDirectory'],
        });
        return !canceled && writeOrTell(page, filePath, text);
      },
      closeText(kind) {
        files[kind].keep(undefined);
        window.close();
      },
    };
  }
}
