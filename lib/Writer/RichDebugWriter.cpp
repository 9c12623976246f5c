/// Describes scopes, inlined calls, lines and variables in
/// NonSemantic.Shader.DebugInfo.100.

#include "DebugTypes.h"
#include "DebugWriter.h"
#include "ShownValues.h"
#include "SourceWriter.h"
#include "hlslspv/IR/DebugInfo.h"

namespace hlslspv::writer {

using namespace ir;

namespace {

/// Code without a scope, such as a static's initializer, belongs to its caller.
const DebugLoc *withScope(const DebugLoc *Where) {
  while (Where && !Where->InScope)
    Where = Where->InlinedAt;
  return Where;
}

class RichDebugWriter final : public DebugWriter {
public:
  RichDebugWriter(Declarations &Decls, const DebugOptions &Opts,
                  const SourceMap &Sources, Section &Out)
      : Decls(Decls), Opts(Opts), Sources(Sources), Out(Out),
        Set(Decls, Sources, Opts.Source), Types(Set) {}

  void describeGlobal(const GlobalVariable &Variable) override {
    if (Variable.Name.empty() || !(Variable.Binding || Variable.Source))
      return;
    DebugSet::PositionIds At = Set.position(Variable.Loc);
    Id Name = Set.string(Variable.Name);
    Set.declare(DEBUG_INFO(DebugGlobalVariable),
                {Name, Types.describe(Variable.valueType()), At.Source, At.Line,
                 At.Column, Set.unit(), Name, Decls.idOf(&Variable),
                 Set.number(DEBUG_INFO(FlagIsDefinition))});
  }

  void describeEntryPoint(const EntryPoint &Entry) override {
    if (Entry.Fn->OwnScope)
      Set.declare(DEBUG_INFO(DebugEntryPoint),
                  {scope(Entry.Fn->OwnScope), Set.unit(),
                   Set.string(Sources.compiler()),
                   Set.string(splitIntoStrings(Opts.CommandLine)[0])});
  }

  void startFunction(const Function &F) override {
    if (F.OwnScope) {
      enter({F.Loc, F.OwnScope});
      Set.add(Out, DEBUG_INFO(DebugFunctionDefinition),
              {scope(F.OwnScope), Decls.idOf(&F)});
    }
    Values.startFunction();
    for (const Instruction &I : *F.body())
      if (I.op() == Op::OpVariable && I.Source &&
          I.Source->Ty == I.type()->element())
        Values.declare(*I.Source, I.Where.InlinedAt, Decls.idOf(&I));
  }

  void startBlock() override { Current = {}; }

  void describe(const Instruction &I) override {
    const bool IsValue = I.op() == OpDebugValue;
    if (IsValue && Values.isInMemory(*I.Source, I.Where.InlinedAt))
      return;
    Values.enterBlock(*I.block());
    enter(I.Where);
    // A debugger stops at a line's first instruction, so this goes before the
    // line. The debug values where paths meet have no line, and follow no exit.
    if (I.Where.Loc.isValid() && !isa<ExitInst>(I) && Current.InScope)
      Values.restate(Current,
                     IsValue && I.numOperands() == 1 ? I.Source : nullptr,
                     [&](const Binding &Stale) { write(Stale); });
    locate(I.Where.Loc);
    if (!IsValue)
      return;
    // Saying nothing would leave the variable its old value.
    Binding Assigned{I.Source,
                     {},
                     isFreeToName(I.operand(0)) ? Decls.idOf(I.operand(0)) : 0};
    for (unsigned Index = 1; Index < I.numOperands(); ++Index)
      Assigned.Part.push_back(I.literal(Index));
    Values.assign(Current, Assigned);
    write(Assigned);
  }

private:
  void write(const Binding &B) {
    Module &M = Decls.module();
    WordList Operands = {variable(*B.Variable),
                         B.Value ? B.Value : Decls.idOf(M.undef(M.uintType())),
                         expression()};
    for (const uint32_t Index : B.Part)
      Operands.push_back(Set.number(Index));
    Set.add(Out,
            B.IsAddress ? DEBUG_INFO(DebugDeclare) : DEBUG_INFO(DebugValue),
            Operands);
  }

  /// Naming \p V must not add a capability or a specialization constant.
  bool isFreeToName(const Value *V) {
    return Decls.hasId(V) || (isa<Constant>(V) && isFreeToDeclare(V->type()));
  }

  bool isFreeToDeclare(const Type *Ty) {
    if (Decls.hasId(Ty))
      return true;
    if (const auto *Struct = dyn_cast<StructType>(Ty))
      return llvm::all_of(Struct->members(), [&](const StructMember &Member) {
        return isFreeToDeclare(Member.Ty);
      });
    return Ty->isScalar() ? Ty->isBool() || Ty->width() == 32
                          : isFreeToDeclare(Ty->element());
  }

  void enter(const DebugLoc &Where) {
    const DebugLoc *Scoped = withScope(&Where);
    if (!Scoped || (Scoped->InScope == Current.InScope &&
                    Scoped->InlinedAt == Current.InlinedAt))
      return;
    Current.InScope = Scoped->InScope;
    Current.InlinedAt = Scoped->InlinedAt;
    WordList Operands = {scope(Scoped->InScope)};
    appendCall(Operands, Scoped->InlinedAt);
    Set.add(Out, DEBUG_INFO(DebugScope), Operands);
  }

  void locate(Location Loc) {
    if (!Loc.isValid() || Loc == Current.Loc)
      return;
    Current.Loc = Loc;
    DebugSet::PositionIds At = Set.position(Loc);
    Set.add(Out, DEBUG_INFO(DebugLine),
            {At.Source, At.Line, At.Line, At.Column, At.Column});
  }

  /// Appends the DebugInlinedAt of \p Call, if there is one.
  void appendCall(WordList &Words, const DebugLoc *Call) {
    Call = withScope(Call);
    if (!Call)
      return;
    if (!Described.contains(Call)) {
      WordList Operands = {Set.position(Call->Loc).Line, scope(Call->InScope)};
      appendCall(Operands, Call->InlinedAt);
      Described[Call] = Set.declare(DEBUG_INFO(DebugInlinedAt), Operands);
    }
    Words.push_back(Described[Call]);
  }

  Id signature(llvm::ArrayRef<const Type *> Signature) {
    Id Void = Decls.typeId(Decls.module().voidType());
    WordList Operands = {Set.number(DEBUG_INFO(FlagIsPublic))};
    for (const Type *Ty : Signature)
      Operands.push_back(Ty->isVoid() ? Void : Types.describe(Ty));
    if (Signature.empty())
      Operands.push_back(Void);
    return Set.declare(DEBUG_INFO(DebugTypeFunction), Operands);
  }

  Id scope(const Scope *S) {
    if (Id Known = Described.lookup(S))
      return Known;
    DebugSet::PositionIds At = Set.position(S->Loc);
    Id Made =
        S->Parent
            ? Set.declare(DEBUG_INFO(DebugLexicalBlock),
                          {At.Source, At.Line, At.Column, scope(S->Parent)})
            : Set.declare(DEBUG_INFO(DebugFunction),
                          {Set.string(S->Name), signature(S->Signature),
                           At.Source, At.Line, At.Column, Set.unit(),
                           Set.string(S->Name),
                           Set.number(DEBUG_INFO(FlagIsPublic)), At.Line});
    return Described[S] = Made;
  }

  Id variable(const SourceVariable &V) {
    if (Id Known = Described.lookup(&V))
      return Known;
    DebugSet::PositionIds At = Set.position(V.Loc);
    WordList Operands = {Set.string(V.Name),
                         Types.describe(V.Ty),
                         At.Source,
                         At.Line,
                         At.Column,
                         scope(V.InScope),
                         Set.number(DEBUG_INFO(FlagIsLocal))};
    if (V.ArgumentNumber)
      Operands.push_back(Set.number(V.ArgumentNumber));
    return Described[&V] =
               Set.declare(DEBUG_INFO(DebugLocalVariable), Operands);
  }

  Id expression() {
    if (!Identity)
      Identity = Set.declare(DEBUG_INFO(DebugExpression), {});
    return Identity;
  }

  Declarations &Decls;
  const DebugOptions &Opts;
  const SourceMap &Sources;
  Section &Out;
  DebugSet Set;
  DebugTypes Types;
  /// Scopes, calls and variables.
  llvm::DenseMap<const void *, Id> Described;
  ShownValues Values;
  Id Identity = 0;
  /// What the open block last said.
  DebugLoc Current;
};

} // namespace

std::unique_ptr<DebugWriter> createRichDebugWriter(Declarations &Decls,
                                                   const DebugOptions &Opts,
                                                   const SourceMap &Sources,
                                                   Section &Functions) {
  return std::make_unique<RichDebugWriter>(Decls, Opts, Sources, Functions);
}

} // namespace hlslspv::writer
