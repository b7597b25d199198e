import type { Engine, EngineOptions } from '../../world/backend';
import { loadOverlapGauge } from '../../engines/overlap-gauge';
import { loadBestEngine } from '../../engines/registry';
import type { TestBed } from '../../modes/compare/test-bed';
import { type EngineId, ENGINES, FALLBACK_ENGINE } from '../../../core/contracts/engines/engines';
import { WINDOW_SLOTS } from '../../../core/contracts/frame';
import type { EngineStatus } from '../../../core/contracts/messages';

/** The engines that have been loaded, and which of them is in use. */
export class EngineCache {
  readonly #loaded = new Map<EngineId, { id: EngineId; engine: Engine }>();
  readonly #unavailable: EngineStatus['unavailable'] = {};
  #current: { id: EngineId; engine: Engine } | undefined;

  constructor(
    private readonly options: EngineOptions,
    private readonly onChange: (status: EngineStatus) => void,
  ) {}

  get current(): { id: EngineId; engine: Engine } {
    if (!this.#current) throw new Error('No physics engine is running.');
    return this.#current;
  }

  ban(id: EngineId): void {
    this.#unavailable[id] =
      `${ENGINES[id].name} is damaged, or unfit for this machine. Installing Tumble again may mend it.`;
  }

  /** Loads an engine, or the one that stands in for it. */
  async load(wanted: EngineId): Promise<void> {
    if (this.#loaded.has(wanted)) return;
    const first = wanted in this.#unavailable ? FALLBACK_ENGINE : wanted;
    const { id, engine, skipped } = await loadBestEngine(first, this.options);
    for (const failed of skipped) this.#unavailable[failed.id] = failed.reason;
    this.#loaded.set(wanted, this.#loaded.get(id) ?? { id, engine });
  }

  /** No engine stands in for another here. Those that cannot run are left out, and the page is told why. */
  async testBed(ids: readonly EngineId[]): Promise<TestBed> {
    for (const id of ids) await this.load(id);
    this.use(this.current.id);
    const contenders = ids.flatMap((id) =>
      id in this.#unavailable ? [] : (this.#loaded.get(id) ?? []),
    );
    return {
      contenders: contenders.length > 0 ? contenders : [this.current],
      gauge: await loadOverlapGauge(),
      // The page's own clock is coarsened, to more than a small scene's step.
      now: () => Number(process.hrtime.bigint()) / 1e6,
      slots: WINDOW_SLOTS,
      // Half of what the Sandbox's timeline may hold, which waits in memory meanwhile.
      historyBytes: 128e6,
    };
  }

  /** Makes a loaded engine the current one. */
  use(wanted: EngineId): Engine {
    const { id, engine } = (this.#current = this.#loaded.get(wanted) ?? this.current);
    this.onChange({ id, threads: engine.threads, unavailable: this.#unavailable });
    return engine;
  }
}
