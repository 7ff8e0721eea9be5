const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const server = { command: workspace.getConfiguration("packc").get("command"), args: ["lsp"] };
  client = new LanguageClient("packc", "packc", server, {
    documentSelector: [{ scheme: "file", language: "yaml" }],
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
