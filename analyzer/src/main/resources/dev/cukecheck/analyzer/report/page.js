// Shows the items that pass, now and whenever one of the section's controls changes.
function filter(section, selector, passes) {
  const items = [...section.querySelectorAll(selector)];
  const controls = section.querySelector('.filters');
  if (!controls) return;
  const named = new Map([...controls.querySelectorAll('[name]')].map((one) => [one.name, one]));
  const control = (name) => named.get(name);
  const apply = () => {
    for (const item of items) item.hidden = !passes(item, control);
    const shown = items.filter((item) => !item.hidden).length;
    controls.querySelector('output').textContent = `${shown} of ${items.length} shown`;
  };
  controls.addEventListener('input', apply);
  controls.hidden = false;
  apply();
}

function holdsWords(text, search) {
  const lower = text.toLowerCase();
  return search.value
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}

const findings = document.getElementById('findings');
filter(
  findings,
  'article',
  (entry, control) =>
    control(entry.className).checked &&
    ['', entry.dataset.rule].includes(control('rule').value) &&
    ['', ...entry.dataset.folders.split('\n')].includes(control('folder').value) &&
    holdsWords(entry.textContent, control('words')),
);

// A click on a rule or folder shows it alone, until the chip that names it is clicked.
for (const table of document.querySelectorAll('[data-filter]')) {
  const chip = findings.querySelector(`[name=${table.dataset.filter}]`);
  const choose = (value) => {
    chip.value = value;
    chip.textContent = value;
    chip.hidden = !value;
    chip.dispatchEvent(new Event('input', { bubbles: true }));
  };
  chip.addEventListener('click', () => choose(''));
  table.addEventListener('click', ({ target }) => {
    if (!target.value) return;
    for (const { classList } of target.closest('tr').querySelectorAll('.tone')) {
      findings.querySelector(`[name=${classList[1]}]`).checked = true;
    }
    choose(target.value);
    findings.scrollIntoView();
  });
}

filter(
  document.getElementById('steps'),
  'tbody tr',
  (step, control) =>
    holdsWords(step.textContent, control('search')) &&
    (!control('unused').checked || step.dataset.uses === '0'),
);
