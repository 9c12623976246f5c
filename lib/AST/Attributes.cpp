/// The attribute table, and the storage of attributes on Clang's nodes.

#include "hlslspv/AST/Attributes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/SmallString.h"

using namespace clang;

namespace hlslspv {

static constexpr AttrInfo AttrTable[] = {
#define ATTRIBUTE(Kind, Syntax, Spelling, Subjects, Arguments)                 \
  {AttrSyntax::Syntax, Spelling, Subjects, Arguments},
#include "hlslspv/AST/Attributes.def"
};

const AttrInfo &getAttrInfo(AttrKind Kind) {
  return AttrTable[static_cast<unsigned>(Kind)];
}

ArrayRef<AttrInfo> getAttrInfos() { return AttrTable; }

std::optional<AttrKind> findAttrKind(AttrSyntax Syntax, StringRef Name) {
  for (const AttrInfo &Info : AttrTable)
    if (Info.Syntax == Syntax &&
        (Syntax == AttrSyntax::Bracket ? Name.equals_insensitive(Info.Spelling)
                                       : Name == Info.Spelling))
      return static_cast<AttrKind>(&Info - AttrTable);
  return std::nullopt;
}

Attribute *Attribute::create(ASTContext &AST, AttrKind Kind, SourceRange Range,
                             ArrayRef<AttrArgument> Arguments) {
  const AttrInfo &Info = getAttrInfo(Kind);
  SmallString<48> Name(Info.Syntax == AttrSyntax::Vk ? "vk::" : "");
  Name += Info.Spelling;
  SmallVector<Expr *, 4> Sources;
  for (const AttrArgument &Argument : Arguments)
    if (Argument.Source)
      Sources.push_back(Argument.Source);

  AttributeCommonInfo Common(
      Range, AT_Annotate, Form(AS_HLSLAnnotation, GNU_annotate, false, false));
  auto *Result =
      new (AST) Attribute(AST, Common, Name, Sources.data(), Sources.size());
  Result->HLSLKind = Kind;
  auto *Stored = AST.Allocate<AttrArgument>(Arguments.size());
  llvm::uninitialized_copy(Arguments, Stored);
  Result->Arguments = {Stored, Arguments.size()};
  return Result;
}

static const Attribute *findIn(ArrayRef<const Attr *> Attrs, AttrKind Kind) {
  for (const Attr *A : Attrs)
    if (const auto *Ours = dyn_cast<Attribute>(A); Ours && Ours->kind() == Kind)
      return Ours;
  return nullptr;
}

const Attribute *getAttribute(const Decl *D, AttrKind Kind) {
  return D->hasAttrs() ? findIn(D->getAttrs(), Kind) : nullptr;
}

const Attribute *getAttribute(const Stmt *S, AttrKind Kind) {
  const auto *Attributed = dyn_cast<AttributedStmt>(S);
  return Attributed ? findIn(Attributed->getAttrs(), Kind) : nullptr;
}

SmallVector<const Attribute *, 4> getAttributes(const Decl *D) {
  return SmallVector<const Attribute *, 4>(D->specific_attrs<Attribute>());
}

SmallVector<const Attribute *, 4> getAttributes(const Decl *D, AttrKind Kind) {
  SmallVector<const Attribute *, 4> Result = getAttributes(D);
  llvm::erase_if(Result, [&](const Attribute *A) { return A->kind() != Kind; });
  return Result;
}

void addImplicitAttribute(Decl *D, AttrKind Kind) {
  Attribute *A = Attribute::create(D->getASTContext(), Kind, SourceRange());
  A->setImplicit(true);
  D->addAttr(A);
}

ParamDirection getDirection(const ParmVarDecl *Param) {
  if (!hasAttribute(Param, AttrKind::Out))
    return ParamDirection::In;
  return hasAttribute(Param, AttrKind::In) ? ParamDirection::InOut
                                           : ParamDirection::Out;
}

bool isReferenceParameter(const ParmVarDecl *Param) {
  return hasAttribute(Param, AttrKind::GroupShared) ||
         hasAttribute(Param, AttrKind::VkExtReference);
}

std::optional<SemanticAnnotation> getSemantic(const Decl *D) {
  const Attribute *A = getAttribute(D, AttrKind::Semantic);
  if (!A)
    return std::nullopt;
  StringRef Spelling = A->string();
  SemanticAnnotation Result{Spelling, Spelling.rtrim("0123456789"), 0,
                            A->getLocation()};
  if (Spelling.substr(Result.Name.size()).getAsInteger(10, Result.Index))
    Result.Index = 0;
  return Result;
}

std::optional<RegisterAnnotation> getRegister(const Decl *D) {
  const Attribute *A = getAttribute(D, AttrKind::Register);
  if (!A)
    return std::nullopt;
  RegisterAnnotation Result{static_cast<RegisterClass>(A->integer(0)),
                            A->integer(1), std::nullopt, A->getLocation()};
  if (A->size() > 2)
    Result.Space = A->integer(2);
  return Result;
}

std::optional<uint32_t> getPackOffset(const Decl *D) {
  if (const Attribute *A = getAttribute(D, AttrKind::PackOffset))
    return A->integer();
  return std::nullopt;
}

} // namespace hlslspv
