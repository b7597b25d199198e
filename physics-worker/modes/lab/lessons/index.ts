import type { Lesson } from '../lesson';
import { circle } from './circle';
import { collision } from './collision';
import { drop } from './drop';
import { glide } from './glide';
import { incline } from './incline';
import { kick } from './kick';
import { orbit } from './orbit';
import { pendulum } from './pendulum';
import { projectile } from './projectile';
import { pursuit } from './pursuit';
import { push } from './push';
import { spin } from './spin';
import { spring } from './spring';
import { steer } from './steer';
import { thrust } from './thrust';

/** By id, in the order in which they are taught. */
export const LESSONS: Readonly<Record<string, Lesson>> = {
  glide,
  steer,
  thrust,
  kick,
  pursuit,
  circle,
  projectile,
  spring,
  orbit,
  drop,
  push,
  pendulum,
  incline,
  collision,
  spin,
};

export const LESSON_IDS = Object.keys(LESSONS);
