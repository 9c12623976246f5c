/// The answers to requests. Each requires that its document has been checked.
#pragma once

#include "Workspace.h"

namespace hlslspv::server {

using AtPosition = lsp::TextDocumentPositionParams;

// Navigation.cpp
/// Requires: the document has been built.
Response hover(Workspace &, const Document &, const AtPosition &);
Response definition(Workspace &, const Document &, const AtPosition &);
Response references(Workspace &, const Document &,
                    const lsp::ReferenceParams &);
Response rename(Workspace &, const Document &, const RenameParams &);

// Completion.cpp
Response complete(Workspace &, const Document &, const lsp::CompletionParams &);
Response signatureHelp(Workspace &, const Document &, const AtPosition &);

// Annotations.cpp
Response documentSymbols(Workspace &, const Document &, const InDocument &);
json::Value semanticTokenLegend();
Response semanticTokens(Workspace &, const Document &, const InDocument &);
/// Requires: the document has been built.
Response inlayHints(Workspace &, const Document &,
                    const lsp::InlayHintsParams &);
Response quickFixes(Workspace &, const Document &,
                    const lsp::CodeActionParams &);

} // namespace hlslspv::server
