/// Evaluates operations on constant scalars, vectors and matrices.
#include "Folder.h"
#include "Operations.h"
#include "hlslspv/Basic/ScalarArithmetic.h"

using namespace hlslspv::ir;
using llvm::APInt;

namespace hlslspv::transforms {
namespace {

using ConstantList = llvm::SmallVector<Constant *, 4>;

unsigned widthOf(const Type *Scalar) {
  return Scalar->isBool() ? 1 : Scalar->width();
}

bool isDefined(const Constant *C) {
  return C->isScalar() ||
         (C->isComposite() && llvm::all_of(C->elements(), isDefined));
}

/// Each method gives null if the result is not known, or an argument is null.
class Evaluator {
public:
  explicit Evaluator(Module &M) : M(M) {}

  /// A scalar operand stands for each component.
  Constant *componentwise(Op O, const Type *Ty,
                          llvm::ArrayRef<Constant *> Operands) {
    if (llvm::is_contained(Operands, nullptr))
      return nullptr;
    if (Ty->isScalar())
      return scalar(O, Ty, Operands);
    return build(Ty, [&](unsigned Index) {
      ConstantList Parts;
      for (Constant *Operand : Operands)
        Parts.push_back(Operand->isScalar() ? Operand
                                            : Operand->elements()[Index]);
      return componentwise(O, Ty->element(), Parts);
    });
  }

  Constant *reduce(Op O, Constant *Vector) {
    if (!Vector || Vector->isScalar())
      return Vector;
    Constant *Result = Vector->elements().front();
    for (Constant *Next : Vector->elements().drop_front())
      Result = binary(O, Result, Next);
    return Result;
  }

  Constant *binary(Op O, Constant *Left, Constant *Right) {
    return Left ? componentwise(O, Left->type(), {Left, Right}) : nullptr;
  }

  Constant *dot(Constant *Left, Constant *Right) {
    return reduce(Op::OpFAdd, binary(Op::OpFMul, Left, Right));
  }

  Constant *length(Constant *V) {
    return componentwise(glsl(GLSLstd450Sqrt), V->type()->scalar(), dot(V, V));
  }

  Constant *transpose(const Constant *Matrix) {
    const Type *Ty = Matrix->type();
    const Type *Vector = M.vectorType(Ty->scalar(), Ty->count());
    return build(M.matrixType(Vector, Ty->element()->count()), [&](unsigned I) {
      return build(Vector, [&](unsigned J) {
        return Matrix->elements()[J]->elements()[I];
      });
    });
  }

  Constant *vectorTimesMatrix(const Type *Ty, Constant *Vector,
                              const Constant *Matrix) {
    return build(
        Ty, [&](unsigned I) { return dot(Vector, Matrix->elements()[I]); });
  }

  Constant *build(const Type *Ty,
                  llvm::function_ref<Constant *(unsigned)> MakePart) {
    ConstantList Parts;
    for (unsigned Index = 0; Index < Ty->count(); ++Index)
      Parts.push_back(MakePart(Index));
    return llvm::is_contained(Parts, nullptr) ? nullptr
                                              : M.compositeConstant(Ty, Parts);
  }

private:
  Constant *scalar(Op O, const Type *Ty, llvm::ArrayRef<Constant *> Operands) {
    if (O == Op::OpSelect)
      return Operands[Operands[0]->asBool() ? 1 : 2];
    llvm::SmallVector<APInt, 4> Bits;
    for (const Constant *Operand : Operands)
      Bits.emplace_back(widthOf(Operand->type()), Operand->bits());
    const std::optional<APInt> Result =
        isGLSLOp(O) ? computeScalar(toGLSL(O), Bits)
                    : computeScalar(O, Bits, widthOf(Ty));
    return Result ? M.scalarConstant(Ty, Result->getZExtValue()) : nullptr;
  }

  Module &M;
};

Constant *evaluateGeometry(Evaluator &E, const Instruction &I,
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
    auto *C = dyn_cast<Constant>(Operand);
    if (!C || !isDefined(C))
      return nullptr;
    X.push_back(C);
  }
  Evaluator E(M);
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
    return isComponentwise(I) ? E.componentwise(I.op(), I.type(), X)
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
