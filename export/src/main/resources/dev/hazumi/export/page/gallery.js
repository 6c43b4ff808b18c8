/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
const find = (selector, within = document) => /** @type {T} */ (within.querySelector(selector));

/** @type {HTMLSelectElement} */
const format = find('#format');

/** A word as a POSIX shell needs it. @param {string} word */
const quoted = (word) => (/^[\w.=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A value as `--set` takes it: JSON, or a bare word where that cannot be mistaken. @param {unknown} value */
const spelled = (value) =>
  typeof value === 'string' && /^(?!true$|false$|null$)[a-z#][\w-]*$/.test(value) ? value : JSON.stringify(value);

/** @param {HTMLInputElement} control */
function valueOf(control) {
  if (control.type === 'range') {
    // To about a hundredth of the range, which keeps the command short.
    const digits = Math.max(0, 2 - Math.floor(Math.log10(+control.max - +control.min)));
    return Math.min(+control.max, Math.max(+control.min, +control.valueAsNumber.toFixed(Math.min(digits, 6))));
  }
  if (control.type === 'checkbox') return control.checked;
  return 'json' in control.dataset ? JSON.parse(control.value) : control.value;
}

/** Joins a card's knobs to its scene and its command. @param {HTMLElement} card */
function connect(card) {
  /** @type {HTMLElementTagNameMap["hazumi-scene"]} */
  const scene = find('hazumi-scene', card);
  const controls = find('.knobs', card);
  const untouched = controls.innerHTML;
  const command = find('.command code', card);
  const problem = find('.problem', card);
  const initial = JSON.parse(scene.getAttribute('knobs') ?? '{}');
  let knobs = initial;

  function showCommand() {
    const { preset } = card.dataset;
    const settings = Object.entries(knobs).map(([name, value]) => `--set ${quoted(`${name}=${spelled(value)}`)}`);
    const parts = [`hazumi export ${preset}`, ...settings, `-o ${preset}${format.value}`];
    // A line breaks between options, never within one.
    const spans = parts.map((textContent) => Object.assign(document.createElement('span'), { textContent }));
    command.replaceChildren(...spans.flatMap((span, index) => (index ? [' ', span] : [span])));
  }

  /** @param {Record<string, unknown>} values */
  function turn(values) {
    problem.textContent = '';
    scene.knobs = knobs = values;
    // The stage can be wider than the scene.
    find('.stage', card).style.background = String(values.background ?? '');
    showCommand();
  }

  controls.addEventListener('change', (event) => read(/** @type {HTMLInputElement} */ (event.target)));
  controls.addEventListener('input', (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    // Text is often invalid while it is being typed.
    if (control.type !== 'text') read(control);
  });

  /** @param {HTMLInputElement} control */
  function read(control) {
    try {
      const value = valueOf(control);
      if (value !== knobs[control.name]) turn({ ...knobs, [control.name]: value });
      if (control.nextElementSibling instanceof HTMLOutputElement) control.nextElementSibling.value = String(value);
    } catch {
      problem.textContent = `${control.name} takes JSON.`;
    }
  }

  function reset() {
    controls.innerHTML = untouched;
    turn(initial);
  }

  find('.reset', card).addEventListener('click', reset);
  scene.addEventListener('error', (event) => (problem.textContent = event.detail.message));
  format.addEventListener('change', showCommand);
  find('.command button', card).addEventListener('click', () => copy(command, find('.command button', card)));
  // After a reload, Firefox would show the controls as they were left.
  reset();
}

/**
 * Where the clipboard is not allowed, the command is left selected.
 * @param {HTMLElement} command
 * @param {HTMLElement} button
 */
async function copy(command, button) {
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = find('#news').textContent = 'Copied';
    setTimeout(() => {
      button.textContent = 'Copy';
      find('#news').textContent = '';
    }, 1500);
  } catch {
    getSelection()?.selectAllChildren(command);
  }
}

/**
 * @param {HTMLElement} button
 * @param {(pressed: boolean) => void} apply
 */
function toggles(button, apply) {
  button.addEventListener('click', () => {
    const pressed = button.ariaPressed !== 'true';
    button.ariaPressed = String(pressed);
    apply(pressed);
  });
}

for (const card of document.querySelectorAll('article')) connect(card);

toggles(find('#pause'), (paused) => {
  for (const scene of document.querySelectorAll('hazumi-scene')) scene.paused = paused;
});

const root = document.documentElement;
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const followSystem = () => {
  if (!root.style.colorScheme) find('#theme').ariaPressed = String(prefersDark.matches);
};
prefersDark.addEventListener('change', followSystem);
followSystem();
toggles(find('#theme'), (dark) => (root.style.colorScheme = dark ? 'dark' : 'light'));
