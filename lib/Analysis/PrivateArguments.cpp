/// Plans the copies of arguments that only this invocation sees.
#include "Copies.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"

#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv {

bool analysis::isTexel(const Expr &Place) {
  const auto *Call = dyn_cast<CallExpr>(&getAccessRoot(Place));
  const Expr *Object = Call ? splitCall(*Call).Object : nullptr;
  ObjectInfo Info = Object ? objectInfo(Object->getType()) : ObjectInfo();
  return Info && Info->isImage();
}

bool analysis::hasNoReference(const Expr &Argument, const ParmVarDecl &Param) {
  return isConverted(Argument, Param) || isTexel(Argument);
}

bool isCopyable(const Expr &Argument, const ParmVarDecl &Param) {
  if (getDirection(&Param) == ParamDirection::In)
    return false;
  if (ObjectInfo Object = objectInfo(Param.getType());
      Object &&
      (Object->isStream() || Object->isPatch() || Object->isNodeObject()))
    return false;
  if (!isPassedByReference(Param))
    return true;
  if (Param.getType()->isIncompleteArrayType())
    return false;
  if (isReadOnly(Argument) && !containsResource(Argument.getType()))
    return true;
  // These are references only where they can be: the destination of an atomic
  // operation, and a helper's parameter that says `vertices`.
  const Attribute *Reference = getAttribute(&Param, AttrKind::VkExtReference);
  return ((Reference && Reference->isImplicit()) || isMeshOutput(Param)) &&
         analysis::hasNoReference(Argument, Param);
}

/// Whether a function can take \p Out by pointer, and still stay a function.
static bool isPlainLocal(const OutputArgument &Out,
                         const FunctionDecl &Callee) {
  // The types of two objects may differ in sugar that SPIR-V tells apart.
  if (Out.Write->isVisibleToCaller() ||
      isObjectType(
          QualType(Out.Place->getType()->getBaseElementTypeUnsafe(), 0)))
    return false;
  if (hasAttribute(&Callee, AttrKind::NoInline))
    return isa<DeclRefExpr>(Out.Place->IgnoreParens());
  for (const Expr *Part = Out.Place; Part; Part = getAccessBase(*Part))
    if (isa<ExtVectorElementExpr>(Part) && getShape(Part->getType()).size() > 1)
      return false;
  return !Out.Place->getSourceBitField();
}

ArgumentCopy analysis::copyWhole(const OutputArgument &Out,
                                 const FunctionDecl &Callee) {
  bool IsOut = getDirection(Out.Param) == ParamDirection::Out;
  // A built-in converts by itself, and writes all of an `out` argument.
  if (isBuiltin(Callee))
    return {Out.Place->getType(), !IsOut, {WriteBack()}};
  // What a user's function leaves unwritten keeps the argument's value.
  uint64_t Have = getFlattenedCount(Out.Place->getType());
  ArgumentCopy Copy{Out.Param->getType(),
                    !IsOut || Have == 1 ||
                        Have >= getFlattenedCount(Out.Param->getType())};
  if (Out.Write && (Out.IsWritten || Out.Alias || !Out.LaterWrites.empty()))
    Copy.WriteBacks.emplace_back();
  return Copy;
}

void planPrivateCopies(const FunctionDecl &Callee,
                       MutableArrayRef<OutputArgument> Outputs,
                       ArrayRef<Effect> Reached) {
  bool HasBody = Callee.doesThisDeclarationHaveABody();
  for (OutputArgument &Out : Outputs) {
    if (!Out.Write) {
      if (HasBody)
        Out.Copy = analysis::copyWhole(Out, Callee);
      continue;
    }
    auto Meet = [&](const Effect &Other, bool IsWrite) {
      if (!Out.Alias && (Out.IsWritten || IsWrite) &&
          Other.Space != Effect::Execution && mayOverlap(*Out.Write, Other))
        Out.Alias = Other;
    };
    for (const OutputArgument &Other : Outputs)
      // A copy that undoes a later argument's write is a write as well.
      if (&Other != &Out && Other.Write)
        Meet(*Other.Write, Other.IsWritten || !Other.LaterWrites.empty());
    for (const Effect &Other : Reached)
      Meet(Other, Other.IsWrite);
    if (Out.Alias || !Out.LaterWrites.empty() ||
        (HasBody && (analysis::hasNoReference(*Out.Place, *Out.Param) ||
                     !isPlainLocal(Out, Callee))))
      Out.Copy = analysis::copyWhole(Out, Callee);
  }
}

} // namespace hlslspv
