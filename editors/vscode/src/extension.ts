// Starts hlslspv-lsp for HLSL files. VS Code itself has the language's grammar.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const WATCHED = "**/{*.hlsl,*.hlsli,*.h,*.fxh,*.inc,compile_commands.json,compile_flags.txt}";

let client: LanguageClient | undefined;

async function restart(watcher: vscode.FileSystemWatcher): Promise<void> {
  await deactivate();
  const settings = vscode.workspace.getConfiguration("hlslspv");
  const command = settings.get("server", "hlslspv-lsp");
  client = new LanguageClient(
    "hlslspv",
    { command, args: settings.get<string[]>("arguments", []) },
    {
      documentSelector: [{ scheme: "file", language: "hlsl" }],
      synchronize: { fileEvents: watcher },
    },
  );
  try {
    await client.start();
  } catch {
    void vscode.window.showErrorMessage(`Cannot start '${command}'. Set hlslspv.server to its path.`);
  }
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const watcher = vscode.workspace.createFileSystemWatcher(WATCHED);
  context.subscriptions.push(
    watcher,
    vscode.commands.registerCommand("hlslspv.restart", () => restart(watcher)),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("hlslspv")) {
        await restart(watcher);
      }
    }),
  );
  await restart(watcher);
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}
