import { computed } from '@preact/signals';
import {
  type Entity,
  type Id,
  inherits,
  jointsOf,
  type SceneDocument,
  withDescendants,
} from '../../../../core/document/document';
import { entitiesIn, isBody, posed, rootsOf } from '../../../../core/document/operations/scope';
import { mainBodyOf } from '../../../../core/document/rigs/rigs';
import type { SandboxController } from '../controller';

/** More would hide what they are on. */
const MAX_DRAWN_JOINTS = 64;

/** What the selected ids stand for. */
export class Selected {
  /** With everything under them, and any of the rain or the shots. */
  readonly entities = computed(() => this.#entitiesIn(this.#ids));
  /** Those that were selected, and those in a group that was. A body does not stand for its children. */
  readonly bodies = computed(() => {
    const [ids, { entities }] = [this.#ids, this.#document];
    const groups = [...ids].filter((id) => entities.get(id)?.kind === 'group');
    const inGroups = new Set(withDescendants(this.#document, groups));
    return this.entities.value.filter(isBody).filter(({ id }) => ids.has(id) || inGroups.has(id));
  });
  readonly roots = computed(() => rootsOf(this.entities.value));
  readonly joints = computed(() => {
    const { joints } = this.#document;
    return [...this.#ids].map((id) => joints.get(id)).filter((joint) => joint !== undefined);
  });
  /** Those, and the joints of the bodies. */
  readonly drawnJoints = computed(() => {
    const bodies = this.bodies.value;
    // A whole ragdoll or rope would be lost under its joints.
    const ofBodies = bodies
      .filter(({ id }) => bodies.length === 1 || !mainBodyOf(this.#document, id))
      .slice(0, MAX_DRAWN_JOINTS)
      .flatMap(({ id }) => jointsOf(this.#document, id));
    return [...new Set([...this.joints.value, ...ofBodies])].slice(0, MAX_DRAWN_JOINTS);
  });
  /** Those that may be moved or deleted. */
  readonly unlocked = computed(() => {
    const document = this.#document;
    return [...this.#ids].filter((id) => !inherits(document, id, 'locked'));
  });
  readonly movable = computed(() => {
    const ids = this.unlocked.value;
    return ids.length === this.#ids.size ? this.entities.value : this.#entitiesIn(ids);
  });

  constructor(private readonly sandbox: SandboxController) {}

  get #ids(): ReadonlySet<Id> {
    return this.sandbox.editor.selection.ids.value;
  }

  get #document(): SceneDocument {
    return this.sandbox.editor.document.value;
  }

  /** Where they are in the view, which in mid-run is not where they start. */
  asShown<T extends Entity>(entities: readonly T[]): readonly T[] {
    if (this.sandbox.isAtStart.value && entities.every(({ id }) => id >= 0)) return entities;
    return entities.map((entity) => {
      const { position, rotation } = this.sandbox.editor.poseOf(entity.id) ?? entity;
      const isAtStart = position === entity.position && rotation === entity.rotation;
      return isAtStart ? entity : { ...entity, position, rotation };
    });
  }

  /** The document with these entities as they are shown, for an operation to read. */
  shownDocument(entities: readonly Entity[] = this.entities.value): SceneDocument {
    const document = this.#document;
    const away = this.asShown(entities).filter((each) => each !== document.entities.get(each.id));
    return posed(document, away);
  }

  /** The same with every entity, for an operation that minds what is around. */
  shownScene(): SceneDocument {
    const ofTake = this.entities.value.filter(({ id }) => id < 0);
    return this.shownDocument([...this.#document.entities.values(), ...ofTake]);
  }

  #entitiesIn(ids: Iterable<Id>): Entity[] {
    const ofTake = [...ids]
      .filter((id) => id < 0)
      .flatMap((id) => this.sandbox.editor.bodyOf(id) ?? []);
    return [...entitiesIn(this.#document, ids), ...ofTake];
  }
}
