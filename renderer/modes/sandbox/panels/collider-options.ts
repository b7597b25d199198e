import type { Collider } from '../../../../core/document/colliders';
import type { Quality } from '../../../../core/geometry/decomposition';
import type { Option } from '../../../ui/choice';

export const COLLIDER_OPTIONS: Option<Collider>[] = [
  { value: 'box', label: 'Box', hint: 'Its bounding box' },
  { value: 'sphere', label: 'Fitted sphere', hint: 'A sphere that just holds it' },
  { value: 'capsule', label: 'Fitted capsule', hint: 'A capsule that just holds it' },
  { value: 'cylinder', label: 'Fitted cylinder', hint: 'A cylinder that just holds it' },
  { value: 'hull', label: 'Hull', hint: 'One convex hull' },
  { value: 'parts', label: 'Hull a part', hint: 'One convex hull for each of its parts' },
  { value: 'concave', label: 'Concave', hint: 'Many hulls, which keep its hollows and holes' },
  { value: 'mesh', label: 'Mesh', hint: 'Its very triangles. A free body is pinned' },
];

export const QUALITY_OPTIONS: Option<Quality>[] = [
  { value: 'low', label: 'Low quality', hint: 'Few hulls: the quickest to simulate' },
  { value: 'medium', label: 'Medium' },
  { value: 'high', label: 'High', hint: 'Many hulls: the closest fit' },
];
