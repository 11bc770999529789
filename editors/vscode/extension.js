// Starts `cukecheck lsp`, which does all the work.
const { commands, Position, Uri, window, workspace } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

const SHOW_USES = 'cukecheck.showUses';
const FILES = '**/*.{feature,md,js,cjs,mjs,jsx,ts,cts,mts,tsx,rb,java,kt,py,cs,go}';

let client;

async function start(context) {
  const path = workspace.getConfiguration('cukecheck').get('path');
  // Windows starts a batch file only through a shell, and looks for it in the working folder first.
  const shell = process.platform === 'win32';
  const server = {
    command: shell ? `"${path}"` : path,
    args: ['lsp'],
    options: { shell, cwd: context.extensionPath },
  };
  client = new LanguageClient('cukecheck', server, {
    documentSelector: [{ scheme: 'file', pattern: FILES }],
    initializationOptions: { referencesCommand: SHOW_USES },
  });
  await client.start().catch(() => {
    window.showErrorMessage(
      `\`${path} lsp\` did not start. Install cukecheck, or give its path in the setting cukecheck.path.`,
    );
  });
}

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}

async function showUses(address, { line, character }) {
  const place = [Uri.parse(address), new Position(line, character)];
  const uses = await client.sendRequest('textDocument/references', {
    textDocument: { uri: address },
    position: { line, character },
    context: { includeDeclaration: false },
  });
  const locations = uses.map(client.protocol2CodeConverter.asLocation);
  await commands.executeCommand('editor.action.showReferences', ...place, locations);
}

async function activate(context) {
  const restart = () => deactivate().then(() => start(context));
  context.subscriptions.push(
    commands.registerCommand(SHOW_USES, showUses),
    commands.registerCommand('cukecheck.restart', restart),
    workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration('cukecheck.path') && restart(),
    ),
  );
  await start(context);
}

module.exports = { activate, deactivate };
