/// SPIR-V cannot choose among resources, only among numbers. So beside each phi
/// or select of resources go integers: which global it is, and the indices into
/// that global. Each use then switches on the first and loads the resource
/// anew.
#include "Utils/Operations.h"
#include "Utils/Pointers.h"
#include "Utils/Regions.h"
#include "Utils/Uniformity.h"

#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/IR/Cloner.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Sampling this many textures costs about as much as sampling with gradients.
constexpr size_t MaxSampledTogether = 3;

using ValueList = llvm::SmallVector<Value *, 4>;

bool isChoice(Value *V) {
  return V->type()->isHandle() && (isa<Phi>(V) || matchOp(V, Op::OpSelect));
}

/// Whether \p I only leads from a resource to another or to a pointer into it.
bool isDerivation(const Instruction &I) {
  return (I.type()->isHandle() || I.type()->isPointer()) &&
         I.effects().isPure() && I.op() != Op::OpSelect;
}

ValueList alternativesOf(Value *Choice) {
  if (const auto *Select = dyn_cast<Instruction>(Choice))
    return {Select->operand(1), Select->operand(2)};
  ValueList Values;
  const auto *P = cast<Phi>(Choice);
  for (const Instruction *Edge : P->edges())
    Values.push_back(P->incoming(Edge).get());
  return Values;
}

unsigned rankOf(const GlobalVariable &Global) {
  unsigned Rank = 0;
  for (const Type *Ty = Global.valueType(); Ty->isAnyArray();
       Ty = Ty->element())
    ++Rank;
  return Rank;
}

/// Whether one of \p Loops computes \p Pointer, which may be null, many times.
bool isRepeatedByAny(const Value *Pointer,
                     const llvm::SmallPtrSetImpl<const Instruction *> &Loops) {
  const auto *Chain = llvm::dyn_cast_if_present<Instruction>(Pointer);
  if (!Chain || Loops.empty())
    return false;
  for (const LoopInst *Loop = enclosingLoop(*Chain); Loop;
       Loop = enclosingLoop(*Loop))
    if (Loops.contains(Loop) && !exitsOf(*Loop, OpContinue).empty())
      return true;
  return false;
}

/// What a choice may be, and the integers that say what it is.
struct Choice {
  /// The global's number, then the indices.
  ValueList Code;

  // The rest is worked out only for a choice that something accesses: along a
  // chain of choices, the lists would add up to the square of its length.
  bool IsResolved = false;
  /// Each global, with the one pointer into it; null if there are several.
  llvm::SmallMapVector<GlobalVariable *, Value *, 2> Candidates;
  bool IsUnknown = false;
  bool IsUniform = false;

  /// Whether nothing was assigned on any path. Folding misses that in a cycle.
  bool isUnassigned() const {
    return IsResolved && Candidates.empty() && !IsUnknown;
  }

  void add(GlobalVariable *Global, Value *Pointer) {
    Value *&Known = Candidates.insert({Global, Pointer}).first->second;
    if (Known != Pointer)
      Known = nullptr;
  }
};

/// Neighbors may take different branches, so the derivatives are taken before.
void makeGradientsExplicit(Module &M, Instruction &Sample) {
  assert(takesDerivatives(Sample.op()) && readsTexture(Sample.op()) &&
         "the opcode has no explicit twin");
  using Mask = spv::ImageOperandsMask;
  const spv::Dim Dim =
      cast<ImageType>(Sample.operand(0)->type()->element())->info().Dim;
  const uint32_t Axes[] = {0, 1, 2};
  const size_t Count = Dim == spv::Dim::Dim1D   ? 1
                       : Dim == spv::Dim::Dim2D ? 2
                                                : 3;
  ModuleBuilder B(M, &Sample);
  Value *Coordinate = B.swizzle(Sample.operand(1), llvm::ArrayRef(Axes, Count));
  const unsigned MaskAt = findImageMask(Sample);
  if (MaskAt == Sample.numOperands())
    Sample.addOperand(M, M.literal(Mask::MaskNone));
  const auto Old = Mask(Sample.literal(MaskAt));
  Value *Scale = nullptr;
  if ((Old & Mask::Bias) != Mask::MaskNone) {
    Scale = B.splat(Coordinate->type(),
                    B.unary(glsl(GLSLstd450Exp2), Sample.operand(MaskAt + 1)));
    Sample.removeOperand(MaskAt + 1);
  }
  for (const Op Derivative : {Op::OpDPdy, Op::OpDPdx}) {
    Value *Gradient = B.unary(Derivative, Coordinate);
    Sample.insertOperand(M, MaskAt + 1,
                         Scale ? B.binary(Op::OpFMul, Gradient, Scale)
                               : Gradient);
  }
  Sample.setOperand(MaskAt, M.literal((Old & ~Mask::Bias) | Mask::Grad));
  // Each opcode with an implicit level is followed by its explicit twin.
  Sample.setOp(Op(uint32_t(Sample.op()) + 1));
}

class ChoiceExpander {
public:
  explicit ChoiceExpander(Workspace &W) : W(W), M(W.M), Uint(M.uintType()) {}

  bool run(Function &F) {
    walk(*F.body(), [&](Instruction &I) {
      if (const auto *Control = dyn_cast<ControlInst>(&I)) {
        for (Phi *P : phisOf(*Control))
          if (isChoice(P))
            Choices[P];
      } else if (isChoice(&I)) {
        Choices[&I];
      }
    });
    const unsigned Rank = highestRank();
    for (auto &[V, C] : Choices)
      declareCode(V, C, Rank);
    for (auto &[V, C] : Choices)
      defineCode(V, C);
    for (auto &[V, C] : Choices)
      if (!llvm::all_of(V->uses(), chooserOf))
        resolve(V, C);
    for (auto &[V, C] : Choices) {
      llvm::SmallVector<Instruction *, 4> Path;
      if (C.isUnassigned())
        V->replaceAllUsesWith(M.undef(V->type()));
      else
        expandUsers(V, C, Path);
    }
    return !Choices.empty();
  }

private:
  static Value *chooserOf(const Use &U) {
    return isChoice(U.user()) ? static_cast<Value *>(U.user()) : phiSetBy(U);
  }

  static GlobalVariable *globalOf(Value *Resource) {
    const Instruction *Load = matchOp(Resource, Op::OpLoad);
    auto *Global =
        Load ? dyn_cast<GlobalVariable>(rootOf(Load->operand(0))) : nullptr;
    return Global &&
                   Global->storageClass() == spv::StorageClass::UniformConstant
               ? Global
               : nullptr;
  }

  unsigned highestRank() const {
    unsigned Rank = 0;
    for (Value *V : Choices.keys())
      for (Value *Alternative : alternativesOf(V))
        if (const GlobalVariable *Global = globalOf(Alternative))
          Rank = std::max(Rank, rankOf(*Global));
    return Rank;
  }

  void findCandidates(Value *Root, Choice &C) {
    llvm::SmallPtrSet<const Value *, 16> Seen;
    llvm::SmallPtrSet<const Instruction *, 2> Loops;
    for (ValueList Pending = {Root}; !Pending.empty();) {
      Value *V = Pending.pop_back_val();
      if (isa<Constant>(V) || !Seen.insert(V).second)
        continue;
      const auto *Other = Choices.find(V);
      if (GlobalVariable *Global = globalOf(V)) {
        C.add(Global, cast<Instruction>(V)->operand(0));
      } else if (Other == Choices.end()) {
        C.IsUnknown = true;
      } else if (Other->second.IsResolved) {
        C.IsUnknown |= Other->second.IsUnknown;
        for (const auto [Candidate, Pointer] : Other->second.Candidates)
          C.add(Candidate, Pointer);
      } else {
        if (const auto *P = dyn_cast<Phi>(V); P && isa<LoopInst>(P->owner()))
          Loops.insert(P->owner());
        const ValueList Alternatives = alternativesOf(V);
        Pending.append(Alternatives.rbegin(), Alternatives.rend());
      }
    }
    // Invocations may have kept the pointers of different iterations.
    for (Value *&Pointer : llvm::make_second_range(C.Candidates))
      if (isRepeatedByAny(Pointer, Loops))
        Pointer = nullptr;
  }

  void resolve(Value *Root, Choice &C) {
    findCandidates(Root, C);
    unsigned Rank = 0;
    for (const GlobalVariable *Global : C.Candidates.keys())
      Rank = std::max(Rank, rankOf(*Global));
    C.Code.truncate(1 + Rank);
    C.IsUniform =
        llvm::all_of(C.Code, [&](Value *Word) { return isUniform(W, Word); });
    C.IsResolved = true;
  }

  void declareCode(Value *V, Choice &C, unsigned Rank) {
    for (unsigned Word = 0; Word <= Rank; ++Word) {
      if (auto *Select = dyn_cast<Instruction>(V))
        C.Code.push_back(ModuleBuilder(M, Select).emit(
            Op::OpSelect, Uint,
            {Select->operand(0), M.undef(Uint), M.undef(Uint)}));
      else
        C.Code.push_back(addPhiBeside(M, *cast<Phi>(V), Uint));
    }
  }

  /// Words that an alternative lacks are 0, which is in range as an index.
  ValueList codeOf(Value *Alternative, Instruction *Position, size_t Size) {
    ValueList Code;
    if (const GlobalVariable *Global = globalOf(Alternative)) {
      Code.push_back(numberOf(Global));
      ModuleBuilder B(M, Position);
      for (Value *Index : indicesOf(cast<Instruction>(Alternative)->operand(0)))
        Code.push_back(Index->type()->width() == Uint->width()
                           ? B.bitcast(Uint, Index)
                           : B.emit(Op::OpUConvert, Uint, Index));
    } else if (const auto *Other = Choices.find(Alternative);
               Other != Choices.end()) {
      Code = Other->second.Code;
    }
    Code.resize(Size, M.uintConstant(0));
    return Code;
  }

  Constant *numberOf(const GlobalVariable *Global) {
    return M.uintConstant(
        Numbers.try_emplace(Global, Numbers.size()).first->second);
  }

  void defineCode(Value *V, const Choice &C) {
    if (auto *Select = dyn_cast<Instruction>(V)) {
      for (const unsigned Side : {1U, 2U})
        for (auto [Word, Given] : llvm::zip(
                 C.Code, codeOf(Select->operand(Side),
                                cast<Instruction>(C.Code[0]), C.Code.size())))
          cast<Instruction>(Word)->setOperand(Side, Given);
      return;
    }
    const auto *P = cast<Phi>(V);
    for (Instruction *Edge : P->edges())
      for (auto [Word, Given] : llvm::zip(
               C.Code, codeOf(P->incoming(Edge).get(), Edge, C.Code.size())))
        cast<Phi>(Word)->incoming(Edge).set(Given);
  }

  /// \p Path holds the derivations that lead from the choice \p Root on.
  void expandUsers(Value *Root, const Choice &C,
                   llvm::SmallVectorImpl<Instruction *> &Path) {
    llvm::SmallSetVector<Instruction *, 8> Users;
    for (const Use &U : (Path.empty() ? Root : Path.back())->uses())
      if (!chooserOf(U))
        Users.insert(U.user());
    for (Instruction *User : Users) {
      if (!User->block())
        continue;
      Path.push_back(User);
      if (isDerivation(*User))
        expandUsers(Root, C, Path);
      else if (C.IsUnknown || User->isTerminator())
        W.Ctx.Diags.report(User->Where.Loc, diag::err_resource_choice);
      else
        expandUse(Root, C, Path);
      Path.pop_back();
    }
  }

  /// Copies \p Path for one candidate, and returns the last copy.
  Instruction *copyPath(ModuleBuilder &B, Value *Root, GlobalVariable *Global,
                        const Choice &C, llvm::ArrayRef<Value *> Indices,
                        llvm::ArrayRef<Instruction *> Path) {
    ValueList Own(Indices.take_front(rankOf(*Global)));
    // Invocations that chose differently now differ in the index.
    if (!C.IsUniform && !C.Candidates.lookup(Global))
      for (Value *&Index : Own) {
        Index = B.unary(Op::OpCopyObject, Index);
        Index->Flags.NonUniform = true;
      }
    Cloner Copier(M);
    Copier.map(Root, B.load(B.accessChain(Global, Own)));
    for (const Instruction *Step : Path)
      B.insert(Copier.clone(*Step));
    return cast<Instruction>(Copier.lookup(Path.back()));
  }

  /// A level cannot be asked for with gradients. A texture is not sampled
  /// unless chosen, since its descriptor may be absent; but arrays are
  /// flattened for targets without descriptor indexing, where none may.
  bool shouldUseEach(const Choice &C, const Instruction &User) const {
    return User.op() == Op::OpImageQueryLod ||
           (W.Ctx.Opts.Bindings.FlattenResourceArrays && C.Code.size() == 1 &&
            C.Candidates.size() <= MaxSampledTogether);
  }

  /// Uses every candidate, with no branch, and selects among the results.
  Value *useEach(ModuleBuilder &B, Value *Root, const Choice &C,
                 llvm::ArrayRef<Instruction *> Path) {
    Value *Result = nullptr;
    for (GlobalVariable *Global : C.Candidates.keys()) {
      Value *IsChosen = B.compare(Op::OpIEqual, C.Code[0], numberOf(Global));
      ValueList Indices;
      for (Value *Index : llvm::drop_begin(C.Code))
        Indices.push_back(B.select(IsChosen, Index, M.uintConstant(0)));
      Value *Own = copyPath(B, Root, Global, C, Indices, Path);
      Result = Result ? B.select(IsChosen, Own, Result) : Own;
    }
    return Result;
  }

  void expandUse(Value *Root, const Choice &C,
                 llvm::ArrayRef<Instruction *> Path) {
    assert(C.IsResolved && !C.Candidates.empty() &&
           "the choice has no candidates");
    Instruction &User = *Path.back();
    ModuleBuilder B(M, &User);
    const llvm::ArrayRef Indices = llvm::ArrayRef(C.Code).drop_front();
    if (C.Candidates.size() == 1)
      return User.replaceWith(
          copyPath(B, Root, C.Candidates.front().first, C, Indices, Path));
    if (takesDerivatives(User.op()) && !C.IsUniform) {
      if (shouldUseEach(C, User))
        return User.replaceWith(useEach(B, Root, C, Path));
      makeGradientsExplicit(M, User);
    }

    SwitchInst *Switch = B.createSwitch(C.Code[0]);
    const bool HasResult = !User.type()->isVoid();
    if (HasResult)
      User.replaceAllUsesWith(Switch->addResult(M, User.type()));
    for (GlobalVariable *Global : C.Candidates.keys()) {
      B.setInsertPoint(Global == C.Candidates.back().first
                           ? Switch->addCase(M, {}, /*IsDefault=*/true)
                           : Switch->addCase(M, numberOf(Global)->bits()));
      Instruction *Copy = copyPath(B, Root, Global, C, Indices, Path);
      HasResult ? B.exitSwitch({Copy}) : B.exitSwitch();
    }
    User.erase();
  }

  Workspace &W;
  Module &M;
  const Type *Uint;
  llvm::MapVector<Value *, Choice> Choices;
  llvm::DenseMap<const GlobalVariable *, uint32_t> Numbers;
};

} // namespace

bool expandResourceChoices(Workspace &W, Function &F) {
  return ChoiceExpander(W).run(F);
}

} // namespace hlslspv::transforms
