import { expect, test } from './app';

test("ODE's own settings show only on ODE, come with Classic Bounce, and can be typed and undone", async ({
  sandbox,
}) => {
  const { page } = sandbox;
  const field = (name) => page.getByRole('textbox', { name: `${name} on ODE`, exact: true });
  await sandbox.button('Classic Bounce').click();
  await expect(field('Friction')).toHaveCount(0);
  await sandbox.button('ODE').click();
  await expect(page.getByTestId('engine')).toHaveText('ODE');
  await expect(field('Friction')).toHaveValue('infinite');
  await expect(field('Bounce velocity')).toHaveValue('1e-9');
  await sandbox.ticks(10);

  for (const [typed, shown] of [
    ['0,00002', '2e-5'],
    ['soft', '2e-5'],
    ['7', '1'],
    ['', ''],
  ]) {
    await sandbox.set('Soft CFM on ODE', typed);
    await expect(field('Soft CFM')).toHaveValue(shown);
  }
  await sandbox.button('Infinite friction').click();
  await expect(field('Friction')).toHaveValue('');
  await sandbox.ticks(2);
  await sandbox.button('Undo').click();
  await expect(field('Friction')).toHaveValue('infinite');
});
