import { StrictMode, useEffect, useState, type FC } from 'react';
import { Simulation, type Scene } from 'hazumi';
import { Hazumi } from 'hazumi/react';
import fromFile from './hero/scene.json';
import { Waiting } from './Waiting';

const examples = import.meta.glob<Record<string, FC>>('./example-*.tsx', { eager: true });

// @ts-expect-error: a mistyped key
export const mistyped: Scene = { gravty: [0, 900] };
export const steps = (): number => new Simulation(fromFile).balls()[0].vx;

/** Each click takes away or changes props. The last two mount it anew, which strict mode does twice. */
function Changing() {
  const [step, setStep] = useState(0);
  const [error, setError] = useState('');
  const props = [
    { preset: 'wall-bounce', knobs: { count: 2 }, paused: true, label: 'Two', className: 'first', title: 'Tip' },
    { preset: 'wall-bounce', hidden: false },
    { scene: { balls: [{ count: 7, speed: 90 }] }, 'aria-busy': true },
    { scene: { balls: [{ count: 8, speed: 90 }] } },
    { preset: 'heor' },
  ][step];
  return (
    <>
      <Hazumi key={step < 3 ? 0 : step} id="changing" {...props} onError={({ message }) => setError(message)} />
      <button onClick={() => setStep(step + 1)}>Next</button>
      <p id="error">{error}</p>
    </>
  );
}

export function App() {
  useEffect(() => {
    document.title = 'Hydrated';
  }, []);
  return (
    <StrictMode>
      {Object.values(examples)
        .flatMap((example) => Object.values(example))
        .map((Example, index) => (
          <Example key={index} />
        ))}
      <Changing />
      <Waiting />
    </StrictMode>
  );
}
