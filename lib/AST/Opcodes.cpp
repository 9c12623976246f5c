/// The table of operators' opcodes.
#include "hlslspv/AST/Opcodes.h"

#include "llvm/ADT/STLExtras.h"

using namespace clang;
using spv::Op;

namespace hlslspv {

namespace {
struct OperatorRow {
  BinaryOperatorKind Kind;
  /// For floats, signed and unsigned integers, and bool.
  Op ByClass[4];
};
} // namespace

// `!=` is unordered: it holds for a NaN, as in D3D.
// clang-format off
static constexpr OperatorRow Operators[] = {
    {BO_Mul,  {Op::OpFMul, Op::OpIMul, Op::OpIMul, Op::OpNop}},
    {BO_Add,  {Op::OpFAdd, Op::OpIAdd, Op::OpIAdd, Op::OpNop}},
    {BO_Sub,  {Op::OpFSub, Op::OpISub, Op::OpISub, Op::OpNop}},
    {BO_Div,  {Op::OpFDiv, Op::OpSDiv, Op::OpUDiv, Op::OpNop}},
    {BO_Rem,  {Op::OpFRem, Op::OpSRem, Op::OpUMod, Op::OpNop}},
    {BO_Shl,  {Op::OpNop, Op::OpShiftLeftLogical,     Op::OpShiftLeftLogical,  Op::OpNop}},
    {BO_Shr,  {Op::OpNop, Op::OpShiftRightArithmetic, Op::OpShiftRightLogical, Op::OpNop}},
    {BO_And,  {Op::OpNop, Op::OpBitwiseAnd, Op::OpBitwiseAnd, Op::OpLogicalAnd}},
    {BO_Or,   {Op::OpNop, Op::OpBitwiseOr,  Op::OpBitwiseOr,  Op::OpLogicalOr}},
    {BO_Xor,  {Op::OpNop, Op::OpBitwiseXor, Op::OpBitwiseXor, Op::OpLogicalNotEqual}},
    {BO_LAnd, {Op::OpNop, Op::OpNop, Op::OpNop, Op::OpLogicalAnd}},
    {BO_LOr,  {Op::OpNop, Op::OpNop, Op::OpNop, Op::OpLogicalOr}},
    {BO_EQ,   {Op::OpFOrdEqual,      Op::OpIEqual,    Op::OpIEqual,    Op::OpLogicalEqual}},
    {BO_NE,   {Op::OpFUnordNotEqual, Op::OpINotEqual, Op::OpINotEqual, Op::OpLogicalNotEqual}},
    {BO_LT,   {Op::OpFOrdLessThan,         Op::OpSLessThan,         Op::OpULessThan,         Op::OpNop}},
    {BO_GT,   {Op::OpFOrdGreaterThan,      Op::OpSGreaterThan,      Op::OpUGreaterThan,      Op::OpNop}},
    {BO_LE,   {Op::OpFOrdLessThanEqual,    Op::OpSLessThanEqual,    Op::OpULessThanEqual,    Op::OpNop}},
    {BO_GE,   {Op::OpFOrdGreaterThanEqual, Op::OpSGreaterThanEqual, Op::OpUGreaterThanEqual, Op::OpNop}},
};
// clang-format on

Op getOpcode(BinaryOperatorKind Kind, NumberType Operands) {
  const OperatorRow *Found = llvm::find_if(
      Operators, [&](const OperatorRow &Row) { return Row.Kind == Kind; });
  assert(Found != std::end(Operators) && "an assignment or a comma");
  return Found->ByClass[Operands.Class];
}

Op getOpcode(UnaryOperatorKind Kind, NumberType Operand) {
  assert((Kind == UO_Minus || Kind == UO_Not || Kind == UO_LNot) &&
         "the operator has no opcode");
  if (Kind == UO_Minus)
    return Operand.Class == NumberType::Float ? Op::OpFNegate : Op::OpSNegate;
  return Operand.Class == NumberType::Bool ? Op::OpLogicalNot : Op::OpNot;
}

} // namespace hlslspv
