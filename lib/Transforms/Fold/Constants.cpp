/// Evaluates operations on constant scalars, vectors and matrices.
#include "Folder.h"
#include "Utils/Operations.h"
#include "hlslspv/IR/Folding.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

using ConstantList = llvm::SmallVector<Constant *, 4>;

/// Each method gives null if the result is not known, or an argument is null.
class LinearAlgebra {
public:
  explicit LinearAlgebra(Module &M) : M(M) {}

  Constant *reduce(Op O, Constant *Vector) {
    if (!Vector || Vector->isScalar())
      return Vector;
    Constant *Result = Vector->elements().front();
    for (Constant *Next : Vector->elements().drop_front())
      Result = binary(O, Result, Next);
    return Result;
  }

  Constant *binary(Op O, Constant *Left, Constant *Right) {
    return Left ? foldComponentwise(M, O, Left->type(), {Left, Right})
                : nullptr;
  }

  Constant *dot(Constant *Left, Constant *Right) {
    return reduce(Op::OpFAdd, binary(Op::OpFMul, Left, Right));
  }

  Constant *length(Constant *V) {
    return foldComponentwise(M, glsl(GLSLstd450Sqrt), V->type()->scalar(),
                             dot(V, V));
  }

  Constant *transpose(const Constant *Matrix) {
    const Type *Ty = Matrix->type();
    const Type *Vector = M.vectorType(Ty->scalar(), Ty->count());
    return buildConstant(M, M.matrixType(Vector, Ty->element()->count()),
                         [&](unsigned I) {
                           return buildConstant(M, Vector, [&](unsigned J) {
                             return Matrix->elements()[J]->elements()[I];
                           });
                         });
  }

  Constant *vectorTimesMatrix(const Type *Ty, Constant *Vector,
                              const Constant *Matrix) {
    return buildConstant(
        M, Ty, [&](unsigned I) { return dot(Vector, Matrix->elements()[I]); });
  }

private:
  Module &M;
};

Constant *evaluateGeometry(LinearAlgebra &E, const Instruction &I,
                           llvm::ArrayRef<Constant *> X) {
  switch (toGLSL(I.op())) {
  case GLSLstd450Length:
    return E.length(X[0]);
  case GLSLstd450Normalize: {
    Constant *Length = E.length(X[0]);
    return Length && !Length->isZero() ? E.binary(Op::OpFDiv, X[0], Length)
                                       : nullptr;
  }
  default:
    return nullptr;
  }
}

} // namespace

Constant *evaluate(Module &M, const Instruction &I) {
  ConstantList X;
  for (Value *Operand : I.operands()) {
    Constant *C = asKnown(Operand);
    if (!C)
      return nullptr;
    X.push_back(C);
  }
  LinearAlgebra E(M);
  switch (I.op()) {
  case Op::OpVectorTimesScalar:
  case Op::OpMatrixTimesScalar:
    return E.binary(Op::OpFMul, X[0], X[1]);
  case Op::OpDot:
    return E.dot(X[0], X[1]);
  case Op::OpAny:
    return E.reduce(Op::OpLogicalOr, X[0]);
  case Op::OpAll:
    return E.reduce(Op::OpLogicalAnd, X[0]);
  case Op::OpTranspose:
    return E.transpose(X[0]);
  case Op::OpVectorTimesMatrix:
    return E.vectorTimesMatrix(I.type(), X[0], X[1]);
  case Op::OpMatrixTimesVector:
    return E.vectorTimesMatrix(I.type(), X[1], E.transpose(X[0]));
  default:
    return isComponentwise(I) ? foldComponentwise(M, I.op(), I.type(), X)
                              : evaluateGeometry(E, I, X);
  }
}

const Constant *splatOf(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  if (C && C->type()->isVector() && C->isComposite() &&
      llvm::all_equal(C->elements()))
    C = C->elements().front();
  return C && C->isScalar() ? C : nullptr;
}

} // namespace hlslspv::transforms
