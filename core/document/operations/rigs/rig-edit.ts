import type { Id } from '../../document';
import type { Edit } from '../../edit';

export interface RigEdit extends Edit {
  /** Of the group that holds the new rig. */
  id: Id;
  warning?: string;
}
