import { decodeBase64 } from './base64';
import { InputError, within } from '../../document/input-error';
import { checkFileSize, MAX_FILE_MB } from '../../document/limits';
import { extensionOf, folderOf, isAbsolute, nameOf, normalizePath, refuseRemote } from './paths';

/** Reads a file by its path from the scene's folder. Throws InputError if it cannot. */
export type ReadSideFile = (file: string) => Uint8Array;

export interface SourceFile {
  bytes: Uint8Array;
  /** Says that it was of use, so that a saved scene carries it. */
  keep(): void;
  /**
   * Opens a file that this one names. Any other extension is refused, so that a stranger's model
   * cannot get a private file copied into a saved scene.
   */
  beside(reference: string, extensions: readonly string[]): SourceFile;
}

/** The files of one scene: those embedded in it, or else those around it. Each is read once. */
export class FileStore {
  readonly kept = new Map<string, Uint8Array>();
  private readonly opened = new Map<string, Uint8Array>();
  private readonly embedded: ReadonlyMap<string, string>;

  constructor(
    embedded: Record<string, string>,
    private readonly readSideFile: ReadSideFile,
  ) {
    this.embedded = new Map(
      Object.entries(embedded).map(([path, base64]) => [normalizePath(path), base64]),
    );
  }

  /** The paths of this file and of those beside it go into `needs` as they are kept. */
  open(file: string, needs: Set<string>): SourceFile {
    const path = normalizePath(file);
    const bytes = this.opened.get(path) ?? this.read(path);
    this.opened.set(path, bytes);
    return {
      bytes,
      keep: () => {
        this.kept.set(path, bytes);
        needs.add(path);
      },
      beside: (reference, extensions) => {
        refuseRemote(reference);
        // An absolute path is from its author's computer; such files come along in one folder.
        const relative = isAbsolute(reference) ? nameOf(reference) : reference;
        return within(reference, () => {
          if (!extensions.includes(extensionOf(relative))) {
            throw new InputError(`its name must end in ${extensions.join(', ')}`);
          }
          return this.open(folderOf(path) + relative, needs);
        });
      },
    };
  }

  private read(path: string): Uint8Array {
    const base64 = this.embedded.get(path);
    const bytes = base64 === undefined ? this.readSideFile(path) : decodeBase64(base64);
    checkFileSize(bytes.length, MAX_FILE_MB);
    // Node's Buffer is a Uint8Array whose `slice` does not copy.
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}
