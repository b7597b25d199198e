import { expect } from 'vitest';
import { applyEdit } from '../../edit';
import { moveEdit } from '../../move';
import { toDocument } from '../../scene-data';
import { EMPTY_SCENE } from '../../scenes';

export const edited = (document, edit) => applyEdit(document, edit).document;
export const movedTo = (document, poses) => edited(document, moveEdit(document, poses));

/** On the plane. Ids count from 0. */
export const sceneOf = (...add) => edited(toDocument(EMPTY_SCENE), { add });

export const body = (shape, position, more = {}) => ({ kind: 'body', shape, position, ...more });
export const box = (position, size = [1, 1, 1], more = {}) =>
  body({ type: 'box', size }, position, more);
export const hinge = (a, b, anchor) => ({ kind: 'joint', type: 'hinge', a, b, anchor });

export const near = (numbers) => numbers.map((value) => expect.closeTo(value, 5));
