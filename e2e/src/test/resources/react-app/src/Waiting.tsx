import { Suspense, use, useState } from 'react';
import { Hazumi } from 'hazumi/react';

function Late({ arrival }: { arrival: Promise<void> }) {
  use(arrival);
  return null;
}

/** Scenes that load while React holds them back: two before they are first shown, and one that is hidden again. */
export function Waiting() {
  const [heard, setHeard] = useState<string[]>([]);
  const [wait, setWait] = useState<{ arrival: Promise<void>; end: () => void }>();
  const hear = (what: string) => () => setHeard((all) => [...all, what].sort());
  const begin = () => {
    let end = () => {};
    const arrival = new Promise<void>((resolve) => (end = resolve));
    setWait({ arrival, end });
  };
  return (
    <>
      <Suspense>
        {wait && <Hazumi preset="hero" onLoad={hear('loaded')} />}
        {wait && <Hazumi preset="hero" knobs={{ count: -1 }} onError={hear('refused')} />}
        <Hazumi id="held" preset="wall-bounce" paused onPlay={hear('played')} />
        {wait && <Late arrival={wait.arrival} />}
      </Suspense>
      <button onClick={begin}>Suspend</button>
      <button onClick={wait?.end}>Resume</button>
      <p id="heard">{heard.join(' ')}</p>
    </>
  );
}
