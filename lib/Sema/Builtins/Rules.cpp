/// The signatures that the notation of Builtins.def cannot express.
#include "Signature.h"
#include "State.h"
#include "hlslspv/Sema/Lookup.h"
#include "hlslspv/Sema/Templates.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

Match signature(const Attempt &A, Shape Result, ArrayRef<Shape> Parameters) {
  Match Found{.Result = getType(A.Ctx.AST, Result)};
  for (Shape Parameter : Parameters)
    Found.Parameters.push_back({getType(A.Ctx.AST, Parameter)});
  return Found;
}

/// The shape of a numeric argument in the kind that the row computes in.
Shape operandShape(const Attempt &A, unsigned Index) {
  Shape Given = getShape(A.Call.Args[Index]->getType());
  return Given.withElement(
      chooseKind(A, A.Call.Args).value_or(ScalarKind::Float));
}

/// The only argument as a matrix, which a scalar also is; or no shape.
Shape matrixOperand(const Attempt &A) {
  Shape Given = getShape(A.Call.Args[0]->getType());
  if (!Given || Given.isVector())
    return {};
  return Shape::matrix(operandShape(A, 0).Element, Given.Rows, Given.Columns);
}

Match matchTranspose(const Attempt &A) {
  Shape M = matrixOperand(A);
  if (!M)
    return Match::badArgument(0);
  return signature(A, Shape::matrix(M.Element, M.Columns, M.Rows), M);
}

Match matchDeterminant(const Attempt &A) {
  Shape M = matrixOperand(A);
  if (!M)
    return Match::badArgument(0);
  M.Rows = M.Columns = std::min(M.Rows, M.Columns);
  return signature(A, Shape::scalar(M.Element), M);
}

/// A vector is a row on the left and a column on the right. Where the inner
/// sizes differ, the larger is truncated.
Match matchProduct(const Attempt &A) {
  for (unsigned Index : {0, 1})
    if (!getShape(A.Call.Args[Index]->getType()))
      return Match::badArgument(Index);
  Shape Left = operandShape(A, 0);
  Shape Right = operandShape(A, 1);
  if (Left.isScalar() || Right.isScalar())
    return signature(A, Left.isScalar() ? Right : Left, {Left, Right});

  uint16_t &RightInner = Right.isVector() ? Right.Columns : Right.Rows;
  Left.Columns = RightInner = std::min(Left.Columns, RightInner);
  ScalarKind Kind = Left.Element;
  Shape Result = Shape::matrix(Kind, Left.Rows, Right.Columns);
  if (Left.isVector() && Right.isVector())
    Result = Shape::scalar(Kind);
  else if (Left.isVector())
    Result = Shape::vector(Kind, Right.Columns);
  else if (Right.isVector())
    Result = Shape::vector(Kind, Left.Rows);
  return signature(A, Result, {Left, Right});
}

Match matchHeapElement(const Attempt &A) {
  if (!getShape(A.Call.Args[0]->getType()))
    return Match::badArgument(0);
  bool IsSampler = A.Object.is(ObjectKind::SamplerHeap);
  return {.Result = getBuiltinType(A.Ctx, IsSampler ? ".Sampler" : ".Resource"),
          .Parameters = {{getScalarType(A.Ctx.AST, ScalarKind::UInt)}}};
}

Match matchPointerCast(const Attempt &A) {
  ASTContext &AST = A.Ctx.AST;
  QualType From = A.Call.Args[0]->getType().getUnqualifiedType();
  ObjectInfo Source = objectInfo(From);
  QualType Pointee = explicitType(A.Call);
  if (!Source.is(ObjectKind::BufferPointer) || Pointee.isNull())
    return Match::badArgument(0);
  auto Alignment = static_cast<int64_t>(Source.Count);
  if (A.Call.TemplateArgs->size() == 2)
    Alignment = getIntegerArgument((*A.Call.TemplateArgs)[1].getArgument())
                    .value_or(Alignment);
  auto *Special =
      cast<ClassTemplateSpecializationDecl>(From->getAsCXXRecordDecl());
  QualType To = getObjectSpecialization(
      A.Ctx, *Special->getSpecializedTemplate(),
      {Pointee, makeIntegerArgument(AST, getScalarType(AST, ScalarKind::UInt),
                                    Alignment)});
  return {.Result = To, .Parameters = {{From}}};
}

/// Takes a uint, and gives the object \p Name with the same record type.
Match nodeObject(const Attempt &A, StringRef Name) {
  if (!getShape(A.Call.Args[0]->getType()))
    return Match::badArgument(0);
  ASTContext &AST = A.Ctx.AST;
  Match Found{.Parameters = {{getScalarType(AST, ScalarKind::UInt)}}};
  if (A.Object.Element.isNull()) {
    Found.Result = getBuiltinType(A.Ctx, Name);
    return Found;
  }
  for (NamedDecl *Named : lookupQualified(A.Ctx, AST.getTranslationUnitDecl(),
                                          &AST.Idents.get(Name)))
    if (auto *Template = dyn_cast<ClassTemplateDecl>(Named);
        Template && isObjectTemplate(*Template))
      Found.Result = getObjectSpecialization(A.Ctx, *Template, A.Object.Args);
  return Found;
}

Match matchThreadRecords(const Attempt &A) {
  return nodeObject(A, "ThreadNodeOutputRecords");
}

Match matchGroupRecords(const Attempt &A) {
  return nodeObject(A, "GroupNodeOutputRecords");
}

Match matchNodeOutput(const Attempt &A) {
  const bool IsEmpty = A.Object.is(ObjectKind::EmptyNodeOutputArray);
  return nodeObject(A, IsEmpty ? "EmptyNodeOutput" : "NodeOutput");
}

struct Rule {
  Match (*Run)(const Attempt &);
  /// As messages and editors show them.
  StringRef Result;
  SmallVector<StringRef, 2> Parameters;
};

Rule ruleOf(const BuiltinRow &Row) {
  switch (Row.Signature.Rule) {
  case SignatureRule::Product:
    return {matchProduct, "T", {"T left", "T right"}};
  case SignatureRule::Transpose:
    return {matchTranspose, "matrix<T>", {"matrix<T> m"}};
  case SignatureRule::Determinant:
    return {matchDeterminant, "T", {"matrix<T> m"}};
  case SignatureRule::HeapElement:
    return {matchHeapElement, "resource", {"uint index"}};
  case SignatureRule::PointerCast:
  case SignatureRule::PointerUpcast:
    return {matchPointerCast, "BufferPointer<T>", {"BufferPointer<U> pointer"}};
  case SignatureRule::ThreadRecords:
    return {matchThreadRecords, "records", {"uint count"}};
  case SignatureRule::GroupRecords:
    return {matchGroupRecords, "records", {"uint count"}};
  case SignatureRule::NodeOutput:
    return {matchNodeOutput, "output", {"uint index"}};
  case SignatureRule::None:
    break;
  }
  llvm_unreachable("the signature is written out");
}

} // namespace

SpelledSignature spellRule(const BuiltinRow &Row) {
  const Rule Named = ruleOf(Row);
  return {Named.Result.str(),
          Row.Name.str(),
          {Named.Parameters.begin(), Named.Parameters.end()}};
}

Match matchRule(const Attempt &A) {
  const Rule Named = ruleOf(A.Row);
  const unsigned Arguments = Named.Parameters.size();
  if (A.Call.Args.size() != Arguments)
    return Match::badCount(Arguments, Arguments);
  return Named.Run(A);
}

} // namespace hlslspv::sema
