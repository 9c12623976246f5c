#include "SizeLimits.h"

#include "State.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Basic/Limits.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::sema {

static TypeExtent measure(Context &Ctx, QualType Type) {
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe()) {
    TypeExtent Whole = measure(Ctx, Array->getElementType());
    if (const auto *Sized = dyn_cast<ConstantArrayType>(Array))
      Whole.Leaves =
          llvm::SaturatingMultiply(Whole.Leaves, Sized->getZExtSize());
    ++Whole.Depth;
    return Whole;
  }
  const CXXRecordDecl *Struct = getStruct(Type);
  if (!Struct)
    return {std::max(getShape(Type).size(), 1U)};
  auto &Known = Ctx.state(Ctx.Decls).StructExtents;
  if (auto It = Known.find(Struct); It != Known.end())
    return It->second;
  TypeExtent Whole;
  for (const StructPart &Each : getParts(*Struct)) {
    TypeExtent Part = measure(Ctx, Each.Type);
    Whole.Leaves += Part.Leaves;
    Whole.Members += Part.Members + 1;
    Whole.Depth = std::max(Whole.Depth, Part.Depth + 1);
  }
  Whole.Leaves = std::max<uint64_t>(Whole.Leaves, 1);
  return Known[Struct] = Whole;
}

bool checkAggregateSize(Context &Ctx, QualType Type, SourceLocation Loc) {
  auto [Leaves, Members, Depth] = measure(Ctx, Type);
  if (Leaves > limits::AggregateScalars)
    Ctx.report(Loc, diag::err_decl_too_large)
        << Type << limits::AggregateScalars << "scalars";
  else if (Members > limits::StructMembers)
    Ctx.report(Loc, diag::err_decl_too_large)
        << Type << limits::StructMembers << "members, nested ones included";
  else if (Depth > limits::NestingDepth)
    Ctx.report(Loc, diag::err_decl_too_deep) << limits::NestingDepth;
  else
    return true;
  return false;
}

/// Counts as the name of the type is spelled: `A<int>::B` has one argument.
static uint64_t countArguments(Context &Ctx,
                               ArrayRef<TemplateArgument> Arguments) {
  auto &Known = Ctx.state(Ctx.Decls).ArgumentCounts;
  uint64_t Count = Arguments.size();
  for (const TemplateArgument &Argument : Arguments) {
    if (Argument.getKind() == TemplateArgument::Pack)
      Count += countArguments(Ctx, Argument.pack_elements());
    if (Argument.getKind() != TemplateArgument::Type)
      continue;
    const DeclContext *Scope = Argument.getAsType()
                                   .getNonReferenceType()
                                   ->getBaseElementTypeUnsafe()
                                   ->getAsTagDecl();
    for (; Scope; Scope = Scope->getParent()) {
      const auto *Record = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
      if (Record && !Known.contains(Record))
        Known.try_emplace(
            Record, countArguments(Ctx, Record->getTemplateArgs().asArray()));
      Count += Known.lookup(Record);
    }
  }
  return Count;
}

bool checkSpecializationSize(Context &Ctx, const NamedDecl &Template,
                             ArrayRef<TemplateArgument> Arguments,
                             SourceLocation Loc) {
  if (countArguments(Ctx, Arguments) <= limits::TemplateArguments)
    return true;
  Ctx.report(Loc, diag::err_decl_too_large)
      << &Template << limits::TemplateArguments
      << "arguments, nested ones included";
  return false;
}

bool checkDefaultArgumentSize(Context &Ctx, const Expr &Default) {
  SmallVector<const Stmt *> Pending{&Default};
  for (unsigned Count = 0; Count <= limits::DefaultArgumentOperands; ++Count) {
    if (Pending.empty())
      return true;
    const Stmt *Next = Pending.pop_back_val();
    if (const auto *Use = dyn_cast<CXXDefaultArgExpr>(Next))
      Pending.push_back(Use->getExpr());
    llvm::append_range(Pending, Next->children());
  }
  Ctx.report(Default.getExprLoc(), diag::err_decl_default_too_large)
      << limits::DefaultArgumentOperands;
  return false;
}

} // namespace hlslspv::sema
