/// Puts declarations into words.
#pragma once

#include "Positions.h"
#include "hlslspv/Sema/BuiltinSpelling.h"

namespace clang {
class FunctionDecl;
class NamedDecl;
} // namespace clang

namespace hlslspv::server {

/// In the order of the legend of semantic tokens.
enum class Role : uint8_t {
  Namespace,
  Type,
  Struct,
  Enum,
  Enumerator,
  TypeParameter,
  Parameter,
  Variable,
  Field,
  Function,
  Method,
  Macro,
  Inactive,
};

/// What the protocol's three vocabularies call a role.
struct RoleNames {
  llvm::StringLiteral Token;
  lsp::SymbolKind Symbol;
  lsp::CompletionItemKind Completion;
};

/// Indexed by Role.
llvm::ArrayRef<RoleNames> roleNames();
inline const RoleNames &namesOf(Role R) { return roleNames()[size_t(R)]; }

Role roleOf(const clang::NamedDecl &D);

sema::SpelledSignature spellFunction(const clang::FunctionDecl &Function);

/// `static const float3 Up`, `struct Light`, `float dim(float3 color)`.
std::string spellDeclaration(const clang::NamedDecl &D);

/// The comment at the end of the line of \p Loc, or else the one above that
/// line, without its markers.
std::string findComment(clang::SourceLocation Loc, const Places &Map);

} // namespace hlslspv::server
