// How long an editor waits for the language server, and how the server's memory grows.
const { execFileSync, spawn } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { head, row } = require('./table.js');

const WARM_UP = 20;

/** Starts a server, and gives what an editor would do with it. */
async function connect(launcher, folder, rpc) {
  const server = spawn(launcher, ['lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = rpc.createMessageConnection(server.stdout, server.stdin);
  let published = () => {};
  const failed = new Promise((_, reject) => {
    connection.onNotification('window/showMessage', ({ message }) => reject(new Error(message)));
    server.on('exit', (code) => code && reject(new Error(`the server ended with ${code}`)));
  });
  connection.onNotification('textDocument/publishDiagnostics', (params) => published(params));
  connection.listen();
  await connection.sendRequest('initialize', {
    rootUri: pathToFileURL(folder).href,
    capabilities: { textDocument: { completion: { completionItem: { snippetSupport: true } } } },
  });
  connection.sendNotification('initialized', {});

  let version = 0;
  /** The diagnostics of an open file come after all others, and name its version. */
  const send = (method, params) => {
    connection.sendNotification(`textDocument/${method}`, params);
    const arrived = new Promise((resolve) => {
      published = (params) => params.version === version && resolve();
    });
    return Promise.race([arrived, failed]);
  };
  return {
    pid: server.pid,
    open: ({ uri, lines }) =>
      send('didOpen', {
        textDocument: { uri, languageId: '', version: ++version, text: lines.join('\n') },
      }),
    setLine: ({ uri, lines, line }, text) =>
      send('didChange', {
        textDocument: { uri, version: ++version },
        contentChanges: [{ text: lines.with(line, text).join('\n') }],
      }),
    async ask(method, { uri, line }, character, more = {}) {
      const params = { textDocument: { uri }, position: { line, character }, ...more };
      const answer = await connection.sendRequest(`textDocument/${method}`, params);
      if ((answer.items ?? answer).length === 0) throw new Error(`no answer to ${method}`);
    },
    close: () => server.kill(),
  };
}

/** The most used definition whose line shows a word of its pattern, and a step that uses it. */
function choosePlaces(launcher, folder) {
  const place = (path, line) => ({
    uri: pathToFileURL(join(folder, path)).href,
    lines: readFileSync(join(folder, path), 'utf8').split('\n'),
    line: line - 1,
  });
  const json = execFileSync(launcher, ['steps', folder, '--format', 'json'], { maxBuffer: 1e9 });
  for (const one of JSON.parse(json).definitions.sort((a, b) => b.uses - a.uses)) {
    const use = one.usedAt.find((at) => at.includes('.feature:'));
    const word = one.pattern.match(/ \p{L}{2,} /u)?.[0];
    const definition = use && word && place(one.path, one.line);
    if (definition?.lines[definition.line].includes(word)) {
      return { definition, word, step: place(...use.split(':')) };
    }
  }
  throw new Error(`${folder} has no used definition with a written pattern`);
}

async function percentile95(rounds, action) {
  const times = [];
  for (let round = 0; round < WARM_UP + rounds; round++) {
    const started = performance.now();
    await action(round);
    times.push(performance.now() - started);
  }
  return times.slice(WARM_UP).sort((a, b) => a - b)[Math.ceil(rounds * 0.95) - 1];
}

/** The heap that is in use after a collection, and the resident memory, in megabytes. */
function memory(pid) {
  const resident = execFileSync('ps', ['-o', 'rss=', '-p', pid]) * 1024;
  const jcmd = join(process.env.JAVA_HOME, 'bin/jcmd');
  const histogram = execFileSync(jcmd, [pid, 'GC.class_histogram'], { maxBuffer: 1e8 });
  const heap = String(histogram).match(/Total\s+\d+\s+(\d+)/)[1];
  return `${(heap / 1e6).toFixed(0)} (${(resident / 1e6).toFixed(0)})`;
}

/** The cells of a row. Half of the edits go to a feature, and half to a step file. */
async function measureEditor(launcher, folder, edits, rpc) {
  const { definition, word, step } = choosePlaces(launcher, folder);
  const stepLine = step.lines[step.line].trimEnd();
  const keyword = stepLine.match(/^\s*\S+ /)[0];
  const editor = await connect(launcher, folder, rpc);
  try {
    await editor.open(step);
    await editor.open(definition);
    // Each edit makes a text that the server has not seen, and breaks what the line bound.
    const editFeature = (round) => editor.setLine(step, `${keyword}x${round} is typed`);
    const editSteps = (round) =>
      editor.setLine(
        definition,
        definition.lines[definition.line].replace(word, `${word}x${round} `),
      );
    const queries = Math.min(edits, 200);
    const references = await percentile95(queries, () =>
      editor.ask('references', step, keyword.length, { context: { includeDeclaration: true } }),
    );
    const completion = await percentile95(queries, (round) =>
      editor.ask('completion', step, keyword.length + (round % 4)),
    );
    await percentile95(1, (round) => editSteps(`warm${round}`));
    const before = memory(editor.pid);
    const times = [
      await percentile95(edits / 2, editFeature),
      await percentile95(edits / 2, editSteps),
      completion,
      references,
    ];
    return [...times.map((time) => `${time.toFixed(0)} ms`), before, memory(editor.pid)];
  } finally {
    editor.close();
  }
}

async function editor(bench) {
  bench.install('vscode-jsonrpc@8.2.1');
  const rpc = require(join(bench.modules, 'vscode-jsonrpc/node'));
  const generated = { name: '2,000 definitions', folder: bench.suite(2000) };
  head(
    'suite',
    'feature edit',
    'step file edit',
    'completion',
    'references',
    'MB of heap (resident) before',
    'after',
  );
  for (const { name, folder } of [generated, ...bench.realSuites]) {
    row(name, ...(await measureEditor(bench.launcher, folder, Number(bench.options.edits), rpc)));
  }
}

module.exports = { editor };
