/// Tests each rule of the repacker, alone and with others: the types that it
/// gives, and the values that its converters compute.
#include "hlslspv/Layout/Repacker.h"
#include "hlslspv/Layout/Access.h"
#include "hlslspv/Transforms/StageInterface.h"

#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>
#include <random>

using namespace hlslspv;
using namespace hlslspv::ir;
using Arrays = RepackRules::Arrays;
using MatrixOrder = RepackRules::MatrixOrder;

namespace {

/// "a:float@0 b:uint2[3]@16", with offsets only under a layout.
std::string describe(const Type *Storage) {
  llvm::SmallVector<std::string> Members;
  for (const StructMember &Member : cast<StructType>(Storage)->members()) {
    Members.push_back(Member.Name.str() + ':' + hlslTypeName(Member.Ty));
    if (const Decoration *Offset =
            findDecoration(Member.Decorations, spv::Decoration::Offset))
      Members.back() += '@' + std::to_string(Offset->literal());
  }
  return llvm::join(Members, " ");
}

class RepackerTest : public testing::Test {
protected:
  RepackerTest() { B.setInsertPoint(M.createFunction("f", Float)->body()); }

  const Type *vector(const Type *Scalar, unsigned Count) {
    return M.vectorType(Scalar, Count);
  }
  StructMember matrix(const Type *Scalar, uint8_t Rows, uint8_t Columns,
                      bool RowMajor) {
    return {.Name = "m",
            .Ty = M.hlslMatrixType(Scalar, Rows, Columns),
            .Matrix = {Rows, Columns, RowMajor}};
  }
  const StructType *record(llvm::ArrayRef<StructMember> Members) {
    return M.createStruct("S", Members);
  }

  /// A value whose scalars are 1, 2, 3..., and whose bools are true if odd.
  Constant *counting(const Type *Ty, int &Next) {
    if (Ty->isBool())
      return M.boolConstant(Next++ % 2 != 0);
    if (Ty->isScalar())
      return M.intConstant(Ty, Next++);
    llvm::SmallVector<Constant *> Parts;
    for (unsigned I = 0; I != Ty->count(); ++I)
      Parts.push_back(counting(Ty->element(I), Next));
    return M.compositeConstant(Ty, Parts);
  }

  void scalars(Constant *C, llvm::SmallVectorImpl<Constant *> &Into) {
    if (C->isScalar())
      return Into.push_back(C);
    for (unsigned I = 0; I != C->type()->count(); ++I)
      scalars(M.elementOf(C, I), Into);
  }

  /// Computes the few instructions that converters are made of.
  Constant *evaluate(Value *V, Constant *Argument = nullptr) {
    if (!isa<Instruction>(V))
      return isa<Parameter>(V) ? Argument : cast<Constant>(V);
    auto *I = cast<Instruction>(V);
    if (I->op() == Op::OpFunctionCall)
      return evaluate(cast<Function>(I->operand(0))->body()->back()->operand(0),
                      evaluate(I->operand(1), Argument));
    llvm::SmallVector<Constant *> Parts;
    llvm::SmallVector<uint32_t> Indices;
    for (Value *Operand : I->operands())
      if (const auto *Index = dyn_cast<Literal>(Operand))
        Indices.push_back(Index->word());
      else if (I->type()->isVector())
        scalars(evaluate(Operand, Argument), Parts);
      else
        Parts.push_back(evaluate(Operand, Argument));

    if (I->op() == Op::OpCompositeExtract) {
      Constant *Part = evaluate(I->operand(0), Argument);
      for (uint32_t Index : Indices)
        Part = M.elementOf(Part, Index);
      return Part;
    }
    llvm::SmallVector<Constant *> Result;
    for (unsigned N = 0, Count = I->type()->count(); N != Count; ++N)
      if (I->op() == Op::OpVectorShuffle)
        Result.push_back(Parts[Indices[N]]);
      else if (I->op() == Op::OpSelect)
        Result.push_back(Parts[N + ((Parts[N]->asBool() ? 1 : 2) * Count)]);
      else if (I->op() == Op::OpINotEqual)
        Result.push_back(M.boolConstant(Parts[N] != Parts[N + Count]));
      else
        Result.push_back(Parts[N]);
    return I->type()->isScalar() ? Result.front()
                                 : M.compositeConstant(I->type(), Result);
  }

  /// Expects the members of the storage struct, the scalars that a counting
  /// value is packed into, and that unpacking gives the value back.
  void check(const RepackRules &Rules, llvm::ArrayRef<StructMember> Members,
             const std::string &Storage, const std::string &Numbers) {
    Repacker R(M, Rules);
    const Packing &P = R.repackWhole(record(Members));
    EXPECT_EQ(describe(P.storage()), Storage);
    int Next = 1;
    Constant *Logical = counting(P.Logical, Next);
    Constant *Stored = evaluate(R.pack(B, P, Logical).front());
    llvm::SmallVector<Constant *> Packed;
    scalars(Stored, Packed);
    auto Spell = [](const Constant *C) {
      return std::to_string(C->type()->isFloat() ? std::lround(C->asDouble())
                                                 : C->asSigned());
    };
    EXPECT_EQ(llvm::join(llvm::map_range(Packed, Spell), " "), Numbers);
    EXPECT_EQ(evaluate(R.unpack(B, P, Stored)), Logical);
  }

  size_t countInstructions() {
    size_t Count = 0;
    walk(M, [&](Instruction &) { ++Count; });
    return Count;
  }

  Module M;
  ModuleBuilder B{M};
  const Type *Float = M.floatType();
  const Type *Int = M.intType();
  const Type *Bool = M.boolType();
  const Type *Float2 = vector(Float, 2);
  const Type *Float3 = vector(Float, 3);
  const StructType *Pair = record({{"x", Float}, {"y", Bool}});
};

TEST_F(RepackerTest, LeavesAnUntouchedStructAsItIs) {
  const StructType *Plain = record({{"a", M.arrayType(Float3, 2)}, {"b", Int}});
  Repacker R(M, {.BoolAsUInt = true});
  EXPECT_EQ(R.repack(Plain).storage(), Plain);
  Value *V = M.undef(Plain);
  EXPECT_EQ(R.pack(B, R.repack(Plain), V).front(), V);
  EXPECT_EQ(R.unpack(B, R.repack(Plain), V), V);
  EXPECT_EQ(countInstructions(), 0U);
  EXPECT_EQ(R.repack(record({{"p", Plain}, {"b", Bool}})).storage()->element(0),
            Plain);
}

TEST_F(RepackerTest, RepacksATypeOnce) {
  Repacker R(M, {.BoolAsUInt = true, .Layout = LayoutRule::Std430});
  const Type *Outer =
      R.repack(record({{"a", Pair}, {"b", M.arrayType(Pair, 2)}})).storage();
  EXPECT_EQ(&R.repack(Pair), &R.repack(Pair));
  EXPECT_EQ(Outer->element(0), R.repack(Pair).storage());
  EXPECT_EQ(Outer->element(1)->element(), R.repack(Pair).storage());
}

TEST_F(RepackerTest, StoresBoolsAsUInts) {
  check({.BoolAsUInt = true}, {{"a", vector(Bool, 3)}, {"p", Pair}},
        "a:uint3 p:{float,uint}", "1 0 1 4 1");
}

TEST_F(RepackerTest, InlinesStructs) {
  check({.InlineStructs = true},
        {{"a", Int}, {"p", record({{"q", record({{"x", Float2}})}})}},
        "a:int p.q.x:float2", "1 2 3");
}

TEST_F(RepackerTest, InlinesArrays) {
  StructMember Members[] = {{"a", M.arrayType(Int, 2)},
                            {"s", M.arrayType(record({{"x", Float}}), 2)}};
  check({.InlineArrays = Arrays::All}, Members,
        "a[0]:int a[1]:int s[0]:{float} s[1]:{float}", "1 2 3 4");
}

TEST_F(RepackerTest, InlinesOnlyShortArrays) {
  Repacker R(M, {.InlineArrays = Arrays::Short, .Layout = LayoutRule::Scalar});
  EXPECT_EQ(R.repack(M.arrayType(Int, 64)).Members.size(), 64U);
  EXPECT_EQ(R.repack(M.arrayType(Int, 65)).Members.size(), 1U);
}

TEST_F(RepackerTest, SplitsMatricesIntoStoredVectors) {
  RepackRules Rules{.SplitMatrices = true, .Layout = LayoutRule::Std140};
  check(Rules, matrix(Float, 2, 3, /*RowMajor=*/false),
        "m[0]:float2@0 m[1]:float2@16 m[2]:float2@32", "1 4 2 5 3 6");
  check(Rules, matrix(Float, 2, 3, /*RowMajor=*/true),
        "m[0]:float3@0 m[1]:float3@16", "1 2 3 4 5 6");
}

TEST_F(RepackerTest, TransposesIntegerMatrices) {
  check({.Layout = LayoutRule::Std430}, matrix(Int, 2, 3, /*RowMajor=*/false),
        "m:int2[3]@0", "1 4 2 5 3 6");
}

TEST_F(RepackerTest, SplitsVectors) {
  check({.SplitVectors = true}, {{"v", Float3}},
        "v[0]:float v[1]:float v[2]:float", "1 2 3");
}

TEST_F(RepackerTest, SplitsMatricesIntoDenseScalars) {
  check({.SplitMatrices = true,
         .SplitVectors = true,
         .Matrices = MatrixOrder::ByColumns,
         .Layout = LayoutRule::Std140,
         .DenseSequences = true},
        matrix(Float, 2, 2, /*RowMajor=*/true),
        "m[0][0]:float@0 m[0][1]:float@8 m[1][0]:float@4 m[1][1]:float@12",
        "1 2 3 4");
}

TEST_F(RepackerTest, WidensRows) {
  RepackRules Rules{.Layout = LayoutRule::Std140, .WidenRows = true};
  check(Rules, {matrix(Float, 2, 2, /*RowMajor=*/false), {"v", Float2}},
        "m:float4[2]@0 v:float2@32", "1 3 0 0 2 4 0 0 5 6");
  check(Rules, matrix(Float, 2, 3, /*RowMajor=*/true), "m:float2x3@0",
        "1 2 3 4 5 6");
}

TEST_F(RepackerTest, WidensScalarsToTheirStride) {
  RepackRules Rules{.Layout = LayoutRule::Std140, .WidenScalars = true};
  check(Rules, {{"s", Int}, {"a", M.arrayType(Int, 2)}}, "s:int@0 a:int4[2]@16",
        "1 2 0 0 0 3 0 0 0");
  check(Rules, {{"a", M.arrayType(M.intType(64), 2)}}, "a:int64_t2[2]@0",
        "1 0 2 0");
  check(Rules, {{"a", M.arrayType(M.intType(16), 1)}},
        "a:{int16_t4,int16_t4}[1]@0", "1 0 0 0 0 0 0 0");
}

TEST_F(RepackerTest, WidensVectorsToTheirStride) {
  StructMember Members[] = {{"a", M.arrayType(Float2, 1)},
                            {"b", M.arrayType(Float3, 1)}};
  check({.Layout = LayoutRule::Std140, .WidenVectors = true}, Members,
        "a:float4[1]@0 b:float3[1]@16", "1 2 0 0 3 4 5");
  check({.Layout = LayoutRule::Std430, .WidenVectors = true}, Members,
        "a:float2[1]@0 b:float3[1]@16", "1 2 3 4 5");
}

TEST_F(RepackerTest, PacksMembersIntoGaps) {
  StructMember Members[] = {
      {"a", Float}, {"b", Float3}, {"c", Float3}, {"d", Int}};
  for (StructMember &Member : Members)
    Member.IsReorderable = true;
  check({.Layout = LayoutRule::Std140}, Members,
        "b:float3@0 a:float@12 c:float3@16 d:int@28", "2 3 4 1 5 6 7 8");
}

TEST_F(RepackerTest, FindsTheSmallestOfAllOrders) {
  const Type *Half = M.floatType(16);
  const Type *Kinds[] = {Float,
                         Float2,
                         Float3,
                         Half,
                         vector(Half, 3),
                         M.floatType(64),
                         vector(M.floatType(64), 3),
                         M.arrayType(Float, 2),
                         M.arrayType(Float2, 2),
                         Pair};
  std::minstd_rand Random(1);
  for (unsigned Round = 0; Round != 40; ++Round) {
    std::vector<StructMember> Members(5);
    for (StructMember &Member : Members)
      Member.Ty = Kinds[Random() % std::size(Kinds)];
    auto Less = [](auto &A, auto &B) { return std::less()(A.Ty, B.Ty); };
    for (LayoutRule Rule : {LayoutRule::Std430, LayoutRule::RelaxedStd140,
                            LayoutRule::D3DConstant, LayoutRule::Scalar}) {
      LayoutCalculator Layouts(Rule);
      const uint32_t Found = Layouts.tightLayout(record(Members)).Size;
      std::vector<StructMember> Order = Members;
      llvm::sort(Order, Less);
      uint32_t Least = UINT32_MAX;
      do
        Least = std::min(Least, Layouts.layout(record(Order)).Size);
      while (std::next_permutation(Order.begin(), Order.end(), Less));
      EXPECT_EQ(Found, Least) << hlslTypeName(record(Members));
    }
  }
}

TEST_F(RepackerTest, PadsGaps) {
  check({.Layout = LayoutRule::Std140, .Pad = true},
        {{"a", Float}, {"b", Float3}}, "a:float@0 pad4:uint[3]@4 b:float3@16",
        "1 0 0 0 2 3 4");
}

TEST_F(RepackerTest, CombinesRules) {
  check({.InlineStructs = true,
         .InlineArrays = Arrays::All,
         .SplitMatrices = true,
         .BoolAsUInt = true},
        {{"p", M.arrayType(Pair, 2)}, matrix(Bool, 2, 2, /*RowMajor=*/true)},
        "p[0].x:float p[0].y:uint p[1].x:float p[1].y:uint m[0]:uint2 "
        "m[1]:uint2",
        "1 0 3 0 1 0 1 0");
  check({.SplitVectors = true,
         .BoolAsUInt = true,
         .Layout = LayoutRule::Std430,
         .Pad = true},
        {{"a", Bool}, {"v", vector(Bool, 2)}},
        "a:uint@0 pad4:uint[1]@4 v[0]:uint@8 v[1]:uint@12", "1 0 0 1");
}

TEST_F(RepackerTest, SplitsOnlyWhatATargetForbids) {
  RepackRules Rules{.Layout = LayoutRule::D3DConstant,
                    .Target = StorageTarget::UniformBlock};
  check(Rules, {{"a", Float}, {"v", Float3}, {"w", Float3}},
        "a:float@0 v[0]:float@4 v[1]:float@8 v[2]:float@12 w:float3@16",
        "1 2 3 4 5 6 7");
  check(Rules, {{"a", M.arrayType(Float, 3)}, {"tail", Int}},
        "a:float[2]@0 a[2]:float@32 tail:int@36", "1 2 3 4");
}

TEST_F(RepackerTest, MakesOneConverterForALargeStruct) {
  Repacker R(M, {.BoolAsUInt = true});
  const StructType *Large = record({{"a", M.arrayType(Bool, 12)}});
  Value *V = B.load(B.variable(Large));
  Value *Stored = R.pack(B, R.repack(Large), V).front();
  R.unpack(B, R.repack(Large), Stored);
  size_t Before = countInstructions();
  R.pack(B, R.repack(Large), V);
  R.unpack(B, R.repack(Large), Stored);
  EXPECT_EQ(M.functions().size(), 3U);
  EXPECT_EQ(countInstructions(), Before + 2);
}

TEST_F(RepackerTest, CodeDoesNotGrowWithAnArray) {
  Repacker R(M, {.BoolAsUInt = true});
  auto Cost = [&](unsigned Length) {
    size_t Before = countInstructions();
    const Type *Ty = M.arrayType(Pair, Length);
    const Packing &P = R.repack(Ty);
    R.unpack(B, P, R.pack(B, P, B.load(B.variable(Ty))));
    return countInstructions() - Before;
  };
  EXPECT_EQ(Cost(100), Cost(100'000));
}

TEST_F(RepackerTest, ConvertsOnlyThePartThatIsRead) {
  Repacker R(M, {.BoolAsUInt = true});
  const Packing &P = R.repack(record({{"a", Pair}, {"b", Pair}}));
  Value *Memory = B.variable(P.storage());
  Value *One = M.uintConstant(1);
  EXPECT_EQ(loadPart(B, R, {&P, Memory, {}, {One, One}})->type(), Bool);
  // The variable, an access chain, a load and a comparison.
  EXPECT_EQ(countInstructions(), 4U);
}

} // namespace
