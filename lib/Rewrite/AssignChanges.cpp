/// Writes back only the scalars of a copy that a call has changed.
///
///   for (uint i = 0; i < 4; i++)
///     if (tmp[i] != old[i])
///       Slots[i] = tmp[i];
#include "NodeBuilder.h"
#include "hlslspv/AST/Types.h"

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace hlslspv::rewrite {

/// As numbers, the two zeros are equal, and a NaN differs from itself.
static Expr *loadBits(const NodeBuilder &B, Expr *Scalar) {
  Expr *Value = B.load(Scalar);
  return isFloat(getShape(Scalar->getType()).Element) ? B.bits(Value) : Value;
}

/// \p T is the type of the three places, or a base of it.
static void addAssignments(const NodeBuilder &B, QualType T, Expr *Target,
                           Expr *New, Expr *Old, SmallVectorImpl<Stmt *> &To) {
  auto AddPart = [&](auto Select, SmallVectorImpl<Stmt *> &Into) {
    Expr *Part = Select(Target);
    addAssignments(B, Part->getType(), Part, Select(New), Select(Old), Into);
  };
  Shape S = getShape(T);
  if (S.isScalar()) {
    To.push_back(B.ifThen(B.compare(loadBits(B, New), BO_NE, loadBits(B, Old)),
                          B.block(B.assign(Target, B.load(New)))));
  } else if (S) {
    for (unsigned I : llvm::seq<unsigned>(S.isMatrix() ? S.Rows : S.Columns))
      AddPart([&](Expr *E) { return B.element(E, B.integer(I)); }, To);
  } else if (const CXXRecordDecl *Struct = getStruct(T)) {
    for (const StructPart &Part : getParts(*Struct))
      if (Part.Field)
        AddPart([&](Expr *E) { return B.field(E, *Part.Field); }, To);
      else
        addAssignments(B, Part.Type, Target, New, Old, To);
  } else {
    Expr *Zero = B.integer(0);
    VarDecl *Counter = B.variable("i", Zero->getType(), Zero);
    SmallVector<Stmt *, 4> Body;
    AddPart([&](Expr *E) { return B.element(E, B.load(Counter)); }, Body);
    const auto *Array = cast<ConstantArrayType>(T.getCanonicalType());
    To.push_back(B.countUp(Counter, Array->getZExtSize(), B.block(Body)));
  }
}

Stmt *NodeBuilder::assignChanges(Expr *Target, Expr *New, Expr *Old) const {
  SmallVector<Stmt *, 4> Body;
  addAssignments(*this, Target->getType(), Target, New, Old, Body);
  return Body.size() == 1 ? Body.front() : block(Body);
}

} // namespace hlslspv::rewrite
