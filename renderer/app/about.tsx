import type { JSX } from 'preact';
import { ENGINE_IDS, ENGINES } from '../../core/contracts/engines/engines';
import { Dialog } from '../ui/dialog';
import { Logo } from './logo';
import type { Services } from './services';

function Facts({ heading, facts }: { heading: string; facts: string[][] }): JSX.Element {
  return (
    <section>
      <h3>{heading}</h3>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function About({ services: { shell, physics } }: { services: Services }): JSX.Element {
  const { version, runtime, dataFolder, notices } = shell.about;
  const engines = ENGINE_IDS.map((id) => [
    ENGINES[id].name,
    physics.engine.value?.unavailable[id] ?? ENGINES[id].about,
  ]);
  return (
    <Dialog title="About" onClose={shell.closeDialog}>
      <div class="about">
        <div class="title">
          <Logo />
          <p>
            <strong>Tumble {version}</strong>
            Free software under the MIT licence
          </p>
        </div>
        <Facts heading="Engines" facts={engines} />
        <Facts heading="Runs on" facts={Object.entries(runtime)} />
        <Facts
          heading="Files"
          facts={[
            ['Your data', dataFolder],
            [
              'Notices',
              notices ?? 'A package lists the licences of all that it holds in NOTICES.txt',
            ],
          ]}
        />
        <div class="dialog-buttons">
          {notices && (
            <button onClick={() => void shell.bridge.showFile('notices')}>Licence notices</button>
          )}
          <button onClick={() => void shell.bridge.showFile('log')}>Show log</button>
        </div>
      </div>
    </Dialog>
  );
}
