// The page declares the actions, and main shows those that have a place in the native menu.
import { z } from 'zod';

/** Menu, then section. Sections appear in this order, with a line between them. */
export const MENU_SECTIONS = [
  'file/open',
  'file/save',
  'file/settings',
  'edit/history',
  'edit/clipboard',
  'edit/selection',
  'object/create',
  'object/arrange',
  'object/state',
  'object/breaking',
  'object/fields',
  'object/keys',
  'object/rigs',
  'view/camera',
  'view/panels',
  'view/appearance',
  'help/keys',
  'help/about',
] as const;
export type MenuSection = (typeof MENU_SECTIONS)[number];

const text = z.string().max(100);

const menuEntry = z.strictObject({
  id: text,
  section: z.enum(MENU_SECTIONS),
  label: text,
  accelerator: text.optional(),
  /** What its keys do in a text field. */
  textRole: z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']).optional(),
});
export type MenuEntry = z.infer<typeof menuEntry>;

export const MENU_REQUESTS = {
  setMenu: z.array(menuEntry).max(500),
  /** The ids of the entries that apply now. The others are disabled. */
  enableMenuItems: z.array(text).max(500),
};
