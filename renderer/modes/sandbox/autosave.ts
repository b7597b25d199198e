import { effect } from '@preact/signals';
import type { SceneData } from '../../../core/document/schema';
import type { SandboxQueries } from '../../../core/contracts/sandbox/messages';
import type { SandboxController } from './controller';

/** After handing a scene over it rests this many times as long as that took, and this many ms at least. */
const REST = { factor: 5, leastMs: 200 };

/** Hands main the scene after each edit, so that the scene outlives this page. */
export class SceneKeeper {
  /** The revision that main has. Each scene has an object of its own. */
  #kept = { revision: 0 };
  #isBusy = false;

  constructor(
    private readonly sandbox: SandboxController,
    private readonly read: () => Promise<SandboxQueries['scene']['answer']>,
    private readonly handOver: (scene: SceneData) => Promise<void>,
  ) {
    effect(() => void (sandbox.outline.value && this.#catchUp()));
  }

  startAt(revision: number): void {
    this.#kept = { revision };
  }

  get #isBehind(): boolean {
    const revision = this.sandbox.outline.peek()?.revision;
    return revision !== undefined && revision !== this.#kept.revision;
  }

  async #catchUp(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#isBehind) {
        const kept = this.#kept;
        const { scene, revision } = await this.read();
        kept.revision = revision;
        // Main has a replay whole, with the edits that it is making.
        const isReplay = this.sandbox.report.peek()?.replay !== undefined;
        const asked = performance.now();
        if (kept === this.#kept && !isReplay) await this.handOver(scene);
        const restMs = Math.max(REST.leastMs, REST.factor * (performance.now() - asked));
        await new Promise((wake) => setTimeout(wake, restMs));
      }
    } finally {
      this.#isBusy = false;
    }
  }
}
