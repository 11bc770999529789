// Markdown tables, printed a row at a time since a run takes many minutes.

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function head(...titles) {
  row(...titles);
  row(...titles.map(() => '---'));
}

const cost = (run) => `${run.seconds.toFixed(2)} s, ${run.megabytes.toFixed(0)} MB`;
const count = (number) => number.toLocaleString('en');

function ratio(run, other) {
  const share = run.seconds / other.seconds;
  return share < 0.2 ? `1/${(1 / share).toPrecision(3)}` : share.toFixed(share < 3 ? 2 : 1);
}

module.exports = { cost, count, head, ratio, row };
