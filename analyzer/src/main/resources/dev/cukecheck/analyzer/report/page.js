// Shows the items that pass, now and whenever one of the section's controls changes.
function filter(section, selector, passes) {
  const items = [...section.querySelectorAll(selector)];
  const controls = section.querySelector('.filters');
  if (!controls) return;
  const control = (name) => controls.querySelector(`[name=${name}]`);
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

filter(
  document.getElementById('findings'),
  'article',
  (finding, control) =>
    ['', finding.dataset.rule].includes(control('rule').value) &&
    holdsWords(finding.dataset.paths, control('path')) &&
    (control('suppressed').checked || !finding.classList.contains('suppressed')),
);

filter(
  document.getElementById('steps'),
  'tbody tr',
  (step, control) =>
    holdsWords(step.textContent, control('search')) &&
    (!control('unused').checked || step.dataset.uses === '0'),
);
