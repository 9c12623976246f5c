/// HLSL's attributes and modifiers on declarations and statements.
///
/// The checker has verified placement, argument count and argument kinds, and
/// has evaluated the arguments. A redeclaration carries the attributes of the
/// declarations before it. `static`, `extern`, `inline` and `const` are Clang's
/// own; majorness, `snorm` and `unorm` are part of the type.
#pragma once

#include "hlslspv/Basic/RegisterClass.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace hlslspv {

enum class AttrKind : uint8_t {
#define ATTRIBUTE(Kind, Syntax, Spelling, Subjects, Arguments) Kind,
#include "hlslspv/AST/Attributes.def"
};

/// `[name]`, `[[vk::name]]`, `name`, or `: name`.
enum class AttrSyntax : uint8_t { Bracket, Vk, Keyword, Colon };

/// What an attribute may be written on.
enum AttrSubject : uint16_t {
  OnFunction = 1 << 0,
  OnParameter = 1 << 1,
  OnField = 1 << 2,
  OnGlobal = 1 << 3,
  OnLocal = 1 << 4,
  OnTypedef = 1 << 5,
  OnRecord = 1 << 6,
  OnBuffer = 1 << 7,
  OnLoop = 1 << 8,
  OnIf = 1 << 9,
  OnSwitch = 1 << 10,
  OnStageIO = OnFunction | OnParameter | OnField,
  OnValue = OnStageIO | OnGlobal | OnLocal,
};

/// A row of Attributes.def.
struct AttrInfo {
  AttrSyntax Syntax;
  llvm::StringLiteral Spelling;
  uint16_t Subjects;
  llvm::StringLiteral Arguments;
};

const AttrInfo &getAttrInfo(AttrKind Kind);
llvm::ArrayRef<AttrInfo> getAttrInfos();

inline bool isDecoration(AttrKind Kind) {
  return Kind == AttrKind::VkExtDecorate || Kind == AttrKind::VkExtDecorateId ||
         Kind == AttrKind::VkExtDecorateString;
}

/// The attribute with this name. Bracket names match in any case.
std::optional<AttrKind> findAttrKind(AttrSyntax Syntax, llvm::StringRef Name);

struct AttrArgument {
  /// The expression as written; null for a name and for Colon attributes.
  clang::Expr *Source = nullptr;
  /// An integer's value. For a specialization constant, its default.
  int64_t Integer = 0;
  /// A string or a name, owned by the ASTContext.
  llvm::StringRef String;
  /// Whether Source depends on a specialization constant.
  bool IsSpecConstant = false;
};

/// One attribute. Clang's tools see an AnnotateAttr named like `vk::binding`.
class Attribute : public clang::AnnotateAttr {
public:
  // Clang's Attr has a private member of this name.
  using AttrKind = hlslspv::AttrKind;

  static Attribute *create(clang::ASTContext &AST, AttrKind Kind,
                           clang::SourceRange Range,
                           llvm::ArrayRef<AttrArgument> Arguments = {});

  AttrKind kind() const { return HLSLKind; }
  /// The name for messages: `numthreads`, `vk::binding`.
  llvm::StringRef name() const { return getAnnotation(); }
  llvm::ArrayRef<AttrArgument> arguments() const { return Arguments; }
  unsigned size() const { return Arguments.size(); }

  /// Argument I, or Default if that optional argument was left out.
  uint32_t integer(unsigned I = 0, uint32_t Default = 0) const {
    return I < size() ? static_cast<uint32_t>(Arguments[I].Integer) : Default;
  }
  llvm::StringRef string(unsigned I = 0) const {
    return I < size() ? Arguments[I].String : llvm::StringRef();
  }
  clang::Expr *expr(unsigned I = 0) const { return Arguments[I].Source; }

  static bool classof(const clang::Attr *A) {
    return A->getKind() == clang::attr::Annotate &&
           A->getSyntax() == AS_HLSLAnnotation;
  }

private:
  using AnnotateAttr::AnnotateAttr;

  AttrKind HLSLKind{};
  llvm::ArrayRef<AttrArgument> Arguments;
};

/// The first attribute of this kind, or null.
const Attribute *getAttribute(const clang::Decl *D, AttrKind Kind);

/// Statement attributes sit on an AttributedStmt around the loop, `if` or
/// `switch`. Any other statement has none.
const Attribute *getAttribute(const clang::Stmt *S, AttrKind Kind);

inline bool hasAttribute(const clang::Decl *D, AttrKind Kind) {
  return getAttribute(D, Kind) != nullptr;
}

/// All attributes, or all of one kind, in source order.
llvm::SmallVector<const Attribute *, 4> getAttributes(const clang::Decl *D);
llvm::SmallVector<const Attribute *, 4> getAttributes(const clang::Decl *D,
                                                      AttrKind Kind);

/// Adds an attribute that has no arguments and no place in the source.
void addImplicitAttribute(clang::Decl *D, AttrKind Kind);

enum class ParamDirection : uint8_t { In, Out, InOut };

ParamDirection getDirection(const clang::ParmVarDecl *Param);

/// Whether the parameter names its argument instead of copying it:
/// `groupshared` or `[[vk::ext_reference]]`.
bool isReferenceParameter(const clang::ParmVarDecl *Param);

/// `: TEXCOORD3` has the Spelling "TEXCOORD3", the Name "TEXCOORD" and Index 3.
struct SemanticAnnotation {
  llvm::StringRef Spelling;
  llvm::StringRef Name;
  uint32_t Index = 0;
  clang::SourceLocation Loc;
};

std::optional<SemanticAnnotation> getSemantic(const clang::Decl *D);

/// `: register(t3, space1)`. Of several, the one for the current profile.
struct RegisterAnnotation {
  /// None for `register(space1)`.
  RegisterClass Class = RegisterClass::None;
  uint32_t Number = 0;
  std::optional<uint32_t> Space;
  clang::SourceLocation Loc;
};

std::optional<RegisterAnnotation> getRegister(const clang::Decl *D);

/// The offset in bytes that `: packoffset(c1.y)` gives.
std::optional<uint32_t> getPackOffset(const clang::Decl *D);

/// Whether S is `discard;`, an AttributedStmt around a NullStmt.
inline bool isDiscard(const clang::Stmt *S) {
  return getAttribute(S, AttrKind::Discard) != nullptr;
}

} // namespace hlslspv
