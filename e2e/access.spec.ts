import axe from 'axe-core';
import { expect, test } from './app';

/** What axe finds that is serious or critical. */
async function violations(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** Goes through with Shift+Tab, and returns the controls that never had the focus, or did not show it. */
async function outOfReach(page) {
  const count = await page.evaluate(() => {
    const within = document.querySelector('dialog[open]') ?? document.body;
    const controls = within.querySelectorAll(
      'button:enabled, input:enabled, summary, .viewport:not([inert])',
    );
    window.waiting = new Set([...controls].filter((control) => control.checkVisibility()));
    window.noteFocus ??= ({ target }) => {
      const [own, after] = [null, '::after'].map((part) => getComputedStyle(target, part));
      if (own.outlineStyle !== 'none' || after.borderStyle === 'solid')
        window.waiting.delete(target);
    };
    addEventListener('focusin', window.noteFocus);

    // Focus that leaves the page comes back by way of main, and keys pressed meanwhile are lost.
    // So the walk is between two posts, and ends at the first.
    const post = () => Object.assign(document.createElement('i'), { tabIndex: 0 });
    const [first, last] = (window.posts = [post(), post()]);
    first.style.position = last.style.position = 'fixed';
    first.onkeydown = (event) => event.preventDefault();
    within.prepend(first);
    within.append(last);
    last.focus();
    return window.waiting.size;
  });
  expect(count).toBeGreaterThan(0);
  await page.keyboard.down('Shift');
  await Promise.all(Array.from({ length: count + 4 }, () => page.keyboard.press('Tab')));
  await page.keyboard.up('Shift');
  return page.evaluate(() => {
    for (const post of window.posts) post.remove();
    return [...window.waiting].map(({ outerHTML }) => outerHTML.slice(0, 120));
  });
}

test('on every screen axe finds nothing serious, and the keyboard visibly reaches every control', async ({
  start,
}) => {
  const tumble = await start();
  const { page } = tumble;
  await page.evaluate(axe.source);
  const inView = async (...keys) => {
    await tumble.view.focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  const dialog = (name) => page.getByRole('dialog', { name });

  /** Each screen, how to get there from the one before, and what shows that it is there. */
  const screens = [
    [
      'the scene panel',
      () => tumble.menu('mode-sandbox').then(() => tumble.pause()),
      tumble.button('Classic Bounce'),
    ],
    ['home', () => tumble.menu('mode-home'), page.getByTestId('home')],
    ['help', () => tumble.menu('help'), dialog('Keys and mouse')],
    ['settings', () => tumble.menu('settings'), dialog('Settings')],
    ['about', () => tumble.menu('about'), dialog('About')],
    ['examples', () => tumble.menu('examples'), dialog('Examples')],
    ['export', () => tumble.menu('export-motion'), dialog('Export')],
    [
      'the inspector and plots',
      () => page.keyboard.press('Escape').then(() => inView('4', 'j', 'v')),
      page.getByRole('figure', { name: 'Energy' }),
    ],
    ['a comparison', () => inView('x', 'Tab'), page.getByRole('columnheader', { name: 'Havok' })],
    [
      'a lesson',
      async () => {
        await tumble.menu('mode-lab');
        await expect(page.getByTestId('lesson')).toHaveText('Glide');
        await inView('Tab', 'u');
      },
      tumble.button('End of the ruler'),
    ],
    ['the lessons', () => inView('l'), dialog('Lessons')],
    [
      'a race',
      () =>
        dialog('Lessons')
          .getByRole('button', { name: /Projectile/ })
          .press('Enter'),
      tumble.button('Move Guess'),
    ],
    ['Breakout', () => tumble.menu('mode-breakout'), tumble.button('Levels')],
    [
      'the levels',
      () => tumble.button('Levels').press('Enter'),
      page.getByRole('button', { name: /Citadel/ }),
    ],
  ];
  for (const [name, goThere, sign] of screens) {
    await test.step(name, async () => {
      await goThere();
      await expect(sign).toBeVisible();
      expect.soft(await violations(page), name).toEqual([]);
      expect.soft(await outOfReach(page), name).toEqual([]);
    });
  }
});
