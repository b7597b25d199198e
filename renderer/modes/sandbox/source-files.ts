import { computed, signal } from '@preact/signals';
import type { Reloaded } from '../../../core/contracts/ipc/documents';
import type { Assets } from '../../../core/document/assets';
import { reloadEdit, type Version } from '../../../core/document/operations/reload';
import { splitFragment } from '../../../core/document/fragments';
import { toDocument } from '../../../core/document/scene-data';
import { nameOf } from '../../../core/formats/files/paths';
import type { Shell } from '../../app/shell';
import type { SandboxController } from './controller';
import { summaryOf } from './panels/names';

/** The model files that the scene's entities came from, and taking in their new versions. */
export class SourceFiles {
  readonly files = computed(() => {
    const files = new Set<string>();
    for (const { source } of this.sandbox.editor.settled.entities.values())
      if (source) files.add(source.file);
    return [...files];
  });
  /** The one that has changed on the disk, while reloading it is on offer. */
  readonly changed = signal<string>();

  constructor(
    private readonly shell: Shell,
    private readonly sandbox: SandboxController,
  ) {
    shell.bridge.on('sourceChanged', (files) => {
      const file = this.files.value.find((each) => files.includes(each));
      if (file !== undefined) this.changed.value = file;
    });
  }

  readonly dismiss = (): void => void (this.changed.value = undefined);

  /** The one on offer, or that of the selection, or the first. */
  readonly reload = (): Promise<void> => {
    const { settled, selection } = this.sandbox.editor;
    const selected = settled.entities.get(selection.active.value ?? NaN)?.source?.file;
    const file = this.changed.value ?? selected ?? this.files.value[0];
    this.dismiss();
    return this.shell.bridge.reloadSource(file);
  };

  /** `assets` are those of both versions. */
  takeIn({ old, fresh, warnings }: Reloaded, assets: Assets): void {
    if (!this.files.value.includes(old.file)) return;
    const [before, after] = [old, fresh].map(({ file, scene }): Version => {
      const own = [...assets].filter(([name]) => splitFragment(name).file === file);
      return { file, document: toDocument(scene, new Map(own)) };
    });
    const { editor, paused } = this.sandbox;
    paused.value = true;
    this.sandbox.reset();
    editor.edit(`Reload ${nameOf(fresh.file)}`, reloadEdit(editor.settled, before, after));
    if (warnings.length > 0) this.shell.notify(summaryOf(warnings));
  }
}
