/// GLSL's Pow is undefined for a negative base, and for a base of 0 unless the
/// exponent is positive. DXIL has a result there if it knows the exponent, and
/// infinity for 0 and any negative one.
#include "Folder.h"
#include "ModulePasses.h"
#include "Utils/Pointers.h"
#include "hlslspv/IR/Folding.h"

#include <bit>
#include <cmath>
#include <limits>

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

constexpr Op OpPow = glsl(GLSLstd450Pow);

/// The most multiplications that HLSL 2016 spends on a power, for a 4x4 matrix.
constexpr int MaxProducts = 33;
/// Bounds the search for what an exponent is computed from.
constexpr unsigned MaxDepth = 6;

bool multipliesOut(const Options &Opts) {
  return Opts.Language.Version == HLSLVersion::HLSL2016;
}

/// Elsewhere 0 comes from `0 * log2(x)`, which `precise` keeps from folding.
bool hasZerothPower(const Options &Opts, const Instruction &Pow) {
  return !Pow.Flags.Precise || multipliesOut(Opts);
}

/// \p Exponent, if DXIL multiplies for it.
std::optional<int32_t> wholeExponent(const Options &Opts,
                                     const Instruction &Pow, double Exponent) {
  if (Exponent == 2 || (Exponent == 0 && hasZerothPower(Opts, Pow)))
    return static_cast<int32_t>(Exponent);
  if (!multipliesOut(Opts) || std::trunc(Exponent) != Exponent ||
      std::abs(Exponent) > std::numeric_limits<int32_t>::max())
    return std::nullopt;
  const auto Bits = static_cast<uint32_t>(std::abs(Exponent));
  if (std::bit_width(Bits) + std::popcount(Bits) - 2 > MaxProducts)
    return std::nullopt;
  return static_cast<int32_t>(Exponent);
}

/// Exponentiation by squaring.
Value *multiplyOut(ModuleBuilder &B, Value *Base, int32_t Exponent) {
  Value *One = B.module().floatConstant(Base->type(), 1);
  Value *Product = nullptr;
  for (uint32_t Bits = std::abs(Exponent); Bits != 0; Bits >>= 1) {
    if (Bits & 1)
      Product = Product ? B.binary(Op::OpFMul, Product, Base) : Base;
    if (Bits > 1)
      Base = B.binary(Op::OpFMul, Base, Base);
  }
  if (!Product)
    return One;
  return Exponent < 0 ? B.binary(Op::OpFDiv, One, Product) : Product;
}

/// Whether C's `pow`, which DXC applies to constants, defines more than Pow.
bool needsRulesOfC(const Constant *Base, double Exponent) {
  return Base && (Base->asDouble() == 0 ||
                  (Base->asDouble() < 0 && std::trunc(Exponent) == Exponent));
}

Value *applyRulesOfC(ModuleBuilder &B, const Instruction &Pow, double Base,
                     double Exponent) {
  const auto Number = [&](double V) {
    return B.module().floatConstant(Pow.type(), V);
  };
  Value *Size = nullptr;
  if (Base != 0)
    Size = B.binary(OpPow, Number(-Base), Pow.operand(1));
  else if (Exponent == 0)
    Size = Number(1);
  else
    Size = Number(Exponent > 0 ? 0 : std::numeric_limits<double>::infinity());
  const bool IsOdd = std::abs(std::fmod(Exponent, 2)) == 1;
  return std::signbit(Base) && IsOdd ? B.unary(Op::OpFNegate, Size) : Size;
}

/// The number that fills \p V, unless it is NaN.
std::optional<double> numberIn(const Value *V) {
  const Constant *C = splatOf(V);
  if (!C || std::isnan(C->asDouble()))
    return std::nullopt;
  return C->asDouble();
}

/// Whether a rule applies to some component, where none does to the vector.
bool hasRuleForComponent(ModuleBuilder &B, const Instruction &Pow,
                         const Options &Opts) {
  if (!Pow.type()->isVector() || !isa<Constant>(Pow.operand(1)))
    return false;
  for (unsigned Index = 0; Index < Pow.type()->count(); ++Index) {
    const Constant *Base = isa<Constant>(Pow.operand(0))
                               ? splatOf(B.extract(Pow.operand(0), Index))
                               : nullptr;
    const std::optional<double> Exponent =
        numberIn(B.extract(Pow.operand(1), Index));
    if (Exponent &&
        (wholeExponent(Opts, Pow, *Exponent) || needsRulesOfC(Base, *Exponent)))
      return true;
  }
  return false;
}

/// Whether \p V might fold if every call were inlined and every variable
/// promoted.
bool mayBeConstant(Value *V, unsigned Depth = 0) {
  const auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return !isa<SpecConstant, GlobalVariable>(V);
  if (I->op() == Op::OpLoad) {
    Value *Root = rootOf(I->operand(0));
    return isOwnMemory(Root) || isa<Parameter>(Root);
  }
  if (I->op() == Op::OpFunctionCall || Depth == MaxDepth)
    return true;
  return I->effects().isPure() &&
         llvm::all_of(I->operands(), [&](Value *Operand) {
           return mayBeConstant(Operand, Depth + 1);
         });
}

/// The results of `wholeExponent` and `multiplyOut`, chosen at run time.
Value *testExponent(ModuleBuilder &B, const Instruction &Pow,
                    const Options &Opts) {
  Module &M = B.module();
  Value *Base = Pow.operand(0);
  Value *Exponent = Pow.operand(1);
  const auto Number = [&](double V) { return M.floatConstant(Pow.type(), V); };
  const auto Equal = [&](Value *X, Value *Y) {
    return B.compare(Op::OpFOrdEqual, X, Y);
  };
  const auto IsWhole = [&](Value *V) {
    return Equal(B.unary(glsl(GLSLstd450Trunc), V), V);
  };
  Value *Result = B.binary(OpPow, Base, Exponent);
  if (multipliesOut(Opts)) {
    Value *Size =
        B.binary(OpPow, B.unary(glsl(GLSLstd450FAbs), Base), Exponent);
    Value *Signed =
        B.binary(Op::OpFMul, Size, B.unary(glsl(GLSLstd450FSign), Base));
    Value *IsEven = IsWhole(B.binary(Op::OpFMul, Exponent, Number(0.5)));
    Result =
        B.select(IsWhole(Exponent), B.select(IsEven, Size, Signed), Result);
  }
  for (const double Known : {2.0, 0.0})
    if (const std::optional<int32_t> Whole = wholeExponent(Opts, Pow, Known)) {
      Value *Product = multiplyOut(B, Base, *Whole);
      Result = B.select(Equal(Exponent, Number(Known)), Product, Result);
    }
  return Result;
}

/// Whether \p V is a constant, and \p Test holds for each of its components.
bool isAlways(Value *V, llvm::function_ref<bool(double)> Test) {
  const Constant *C = asKnown(V);
  if (!C || C->isScalar())
    return C && Test(C->asDouble());
  return llvm::all_of(C->elements(),
                      [&](Value *Part) { return isAlways(Part, Test); });
}

bool mayHavePole(const Instruction &Pow) {
  return !isAlways(Pow.operand(0), [](double X) { return X != 0; }) &&
         !isAlways(Pow.operand(1), [](double Y) { return Y >= 0; });
}

/// Infinity for a base of 0 and a negative exponent, and \p Result otherwise.
Value *testPole(ModuleBuilder &B, const Instruction &Pow, Value *Result) {
  Module &M = B.module();
  Value *Zero = M.floatConstant(Pow.type(), 0);
  Value *IsPole = B.compare(Op::OpFOrdEqual, Pow.operand(0), Zero);
  if (!isAlways(Pow.operand(1), [](double Y) { return Y < 0; }))
    IsPole = B.binary(Op::OpLogicalAnd, IsPole,
                      B.compare(Op::OpFOrdLessThan, Pow.operand(1), Zero));
  return B.select(
      IsPole,
      M.floatConstant(Pow.type(), std::numeric_limits<double>::infinity()),
      Result);
}

} // namespace

Value *foldPower(ModuleBuilder &B, const Instruction &Pow,
                 const Options &Opts) {
  assert(Pow.op() == OpPow && "the rule is for Pow");
  if (const std::optional<double> Exponent = numberIn(Pow.operand(1))) {
    if (const Constant *Base = splatOf(Pow.operand(0));
        needsRulesOfC(Base, *Exponent))
      return applyRulesOfC(B, Pow, Base->asDouble(), *Exponent);
    if (const std::optional<int32_t> Whole =
            wholeExponent(Opts, Pow, *Exponent))
      return multiplyOut(B, Pow.operand(0), *Whole);
  }
  if (!hasRuleForComponent(B, Pow, Opts))
    return nullptr;
  llvm::SmallVector<Value *, 4> Parts;
  for (unsigned Index = 0; Index < Pow.type()->count(); ++Index)
    Parts.push_back(B.binary(OpPow, B.extract(Pow.operand(0), Index),
                             B.extract(Pow.operand(1), Index)));
  return B.construct(Pow.type(), Parts);
}

void testExponents(Module &M, PassContext &Ctx) {
  const bool MayHide =
      Ctx.Opts.Optimization.Level == 0 ||
      llvm::any_of(M.functions(), std::mem_fn(&Function::hasUses));
  walk(M, [&](Instruction &I) {
    if (I.op() != OpPow)
      return;
    const bool Hides =
        MayHide && !isa<Constant>(I.operand(1)) && mayBeConstant(I.operand(1));
    if (!Hides && !mayHavePole(I))
      return;
    ModuleBuilder B(M, &I);
    B.Flags = I.Flags;
    Value *Result = Hides ? testExponent(B, I, Ctx.Opts)
                          : B.binary(OpPow, I.operand(0), I.operand(1));
    I.replaceWith(mayHavePole(I) ? testPole(B, I, Result) : Result);
  });
}

} // namespace hlslspv::transforms
