/// Reads a module from its text form.

#include "OperandReader.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/Text.h"

namespace hlslspv::ir {
namespace {

using grammar::Family;
using llvm::StringRef;

class Reader {
public:
  Reader(Module &M, StringRef Text) : M(M), In(Text), Parts(M, In) {}

  /// Returns the failure, if any.
  std::string read() {
    declareAhead();
    while (!In.atEnd())
      declaration();
    return In.failure();
  }

private:
  /// Diagnostics about a module that was read give the line as the location.
  Location here() const { return {In.peek().Line}; }

  /// Structs and functions may be used before they are defined.
  void declareAhead() {
    llvm::ArrayRef<text::Token> All = In.tokens();
    for (auto [Keyword, Name] : llvm::zip(All, All.drop_front())) {
      if (Keyword.Text == "struct" && Name.Text.starts_with('$'))
        Parts.Structs[Name.Text] = M.createStruct(text::nameOf(Name.Text));
      else if (Keyword.Text == "function" && Name.Text.starts_with('@'))
        Parts.Globals[Name.Text] =
            M.createFunction(text::nameOf(Name.Text), M.voidType());
    }
  }

  void declaration() {
    if (In.accept("phase"))
      phase();
    else if (In.accept("capability"))
      M.requireCapability(Parts.enumerant<spv::Capability>(Family::Capability));
    else if (In.accept("extension"))
      M.requireExtension(In.string());
    else if (In.accept("binding"))
      Parts.record(M.createBinding());
    else if (In.accept("struct"))
      structType();
    else if (In.accept("constant"))
      specConstant();
    else if (In.accept("global"))
      global();
    else if (In.accept("function"))
      function();
    else if (In.accept("entry"))
      entryPoint();
    else
      In.fail("expected a declaration");
  }

  void phase() {
    if (const std::optional<Phase> Named = parsePhase(In.take()))
      M.CurrentPhase = *Named;
    else
      In.failBack("unknown phase");
  }

  std::pair<StringRef, const Type *> typedName(char Sigil) {
    if (!In.atPrefix(Sigil))
      In.fail("expected a name that starts with " + llvm::Twine(Sigil));
    else if ((Sigil == '%' ? Parts.Locals : Parts.Globals)
                 .contains(In.peek().Text))
      In.fail("'" + In.peek().Text + "' is defined twice");
    StringRef Spelling = In.take();
    In.expect(":");
    return {Spelling, Parts.type()};
  }

  void define(StringRef Spelling, Value *V) {
    V->Name = M.save(text::nameOf(Spelling));
    (V->isModuleScope() ? Parts.Globals : Parts.Locals)[Spelling] = V;
  }

  /// Reads the typed names up to `)`; \p Make makes each value.
  void parameters(llvm::function_ref<Value *(const Type *)> Make) {
    In.list(")", [&] {
      auto [Spelling, Ty] = typedName('%');
      Value *Made = Make(Ty);
      define(Spelling, Made);
      Parts.attributes(*Made);
    });
  }

  Op opcode() {
    std::optional<Op> Opcode = parseOpcode(In.take());
    if (!Opcode)
      In.failBack("unknown opcode");
    return Opcode.value_or(Op::OpNop);
  }

  void structType() {
    StructType *Struct = Parts.Structs.lookup(In.take());
    if (!Struct || Struct->count())
      return In.failBack("expected the name of a new struct");
    Struct->Loc = here();
    llvm::ArrayRef<Decoration> Decorations;
    Parts.attributes(Decorations);
    Struct->Decorations = Decorations;
    In.expect("{");
    while (!In.atEnd() && !In.at("}")) {
      StructMember Member{.Loc = here()};
      Member.Name = M.save(In.string());
      In.expect(":");
      Member.Ty = Parts.type();
      Parts.attributes(Member.Decorations);
      if (In.at("{"))
        Parts.record(Member);
      Struct->addMember(Member);
    }
    In.expect("}");
  }

  void specConstant() {
    Location Loc = here();
    auto [Spelling, Ty] = typedName('@');
    In.expect("=");
    Op Opcode = opcode();
    SpecConstant *Made = M.createSpecConstantOp(Opcode, Ty, Parts.values());
    Made->Loc = Loc;
    define(Spelling, Made);
    Parts.attributes(*Made);
  }

  void global() {
    Location Loc = here();
    auto [Spelling, Ty] = typedName('@');
    const auto *Pointer = dyn_cast<PointerType>(Ty);
    if (!Pointer)
      return In.failBack("a global's type must be a pointer");
    GlobalVariable *Made = M.createGlobal(
        {}, Pointer->pointee(), Pointer->storageClass(), Pointer->layout());
    Made->Loc = Loc;
    define(Spelling, Made);
    if (In.accept("="))
      Made->Initializer = Parts.value();
    Parts.attributes(*Made, [&] {
      if (In.accept("preserved"))
        return Made->Preserved = true;
      if (M.bindings().empty() || !In.accept("binding"))
        return false;
      Made->Binding = M.bindings()[In.number(M.bindings().size() - 1)];
      Made->Binding->DeclaredType = Made->valueType();
      Made->Binding->Loc = Loc;
      return true;
    });
  }

  void function() {
    auto *F = Parts.valueOf<Function>("a function's name");
    if (!F || !F->body()->empty())
      return In.failBack("the function is defined twice");
    F->Loc = here();
    F->OwnScope = M.make<Scope>(nullptr, F->Loc, F->Name);
    Parts.Locals.clear();
    In.expect("(");
    parameters([&](const Type *Ty) { return F->addParam(M, Ty); });
    In.expect(":");
    F->setReturnType(Parts.type());
    Parts.attributes(*F, [&] {
      if (In.accept("control"))
        F->Hint = spv::FunctionControlMask(In.number());
      else if (In.accept("export"))
        F->ExportName = M.save(In.string());
      else if (In.accept("static_initializer"))
        M.StaticInitializer = F;
      else
        return false;
      return true;
    });
    block(*F->body());
  }

  void entryPoint() {
    auto Model = Parts.enumerant<spv::ExecutionModel>(Family::ExecutionModel);
    std::string Name = In.string();
    auto *F = Parts.valueOf<Function>("a function");
    if (!F)
      return;
    EntryPoint *Entry = M.createEntryPoint(Name, Model, F);
    In.expect("{");
    while (!In.atEnd() && !In.at("}")) {
      if (In.accept("mode")) {
        auto Mode = Parts.enumerant<spv::ExecutionMode>(Family::ExecutionMode);
        Entry->Modes.push_back({Mode, Parts.values()});
      } else if (In.accept("variables")) {
        do
          Entry->Variables.push_back(Parts.valueOf<GlobalVariable>("a global"));
        while (In.accept(","));
      } else {
        In.expect("interface");
        auto *Interface = M.make<EntryInterface>();
        Parts.record(*Interface);
        Entry->Interface = Interface;
      }
    }
    In.expect("}");
  }

  void block(Block &B) {
    In.expect("{");
    while (!In.atEnd() && !In.at("}"))
      instruction(B);
    In.expect("}");
  }

  void instruction(Block &B) {
    Location Loc = here();
    // A result's attributes come before the instruction that will own it.
    llvm::SmallVector<std::pair<StringRef, Instruction *>, 2> Results;
    if (In.atPrefix('%'))
      In.list("=", [&] {
        auto [Spelling, Ty] = typedName('%');
        Results.emplace_back(Spelling, M.createInstruction(Op::OpNop, Ty, {}));
        Parts.attributes(*Results.back().second);
      });
    Op Opcode = opcode();
    if (!isControl(Opcode) && Results.size() > unsigned(!isExit(Opcode)))
      return In.failBack("this instruction cannot have so many results");

    llvm::SmallVector<Value *, 8> Operands = Parts.values();
    Instruction *I = create(Opcode, B);
    I->Where.Loc = Loc;
    B.append(I);
    Parts.attributes(*I, [&] { return hint(*I); });
    auto *Control = dyn_cast<ControlInst>(I);
    for (auto [Spelling, Read] : Results) {
      Value *Result = I;
      if (Control) {
        Result = Control->addResult(M, Read->type());
        Result->Flags = Read->Flags;
        Result->Decorations = Read->Decorations;
      }
      Result->setType(Read->type());
      define(Spelling, Result);
    }
    if (Control)
      nestedBlocks(*Control);
    I->setOperands(M, Operands);
  }

  /// An instruction whose operands are yet to be set.
  Instruction *create(Op Opcode, const Block &B) {
    if (Opcode == OpIf)
      return M.createIf(M.literal(0));
    if (Opcode == OpSwitch)
      return M.createSwitch(M.literal(0));
    if (Opcode == OpLoop)
      return M.createLoop();
    if (!isExit(Opcode))
      return M.createInstruction(Opcode, M.voidType(), {});

    const Op Owner = controlOf(Opcode);
    const Block *Around = &B;
    while (Around->owner() && Around->owner()->op() != Owner)
      Around = Around->parent();
    if (!Around->owner())
      In.failBack("this exit is not inside its " + opcodeName(Owner));
    return M.createExit(Opcode, Around->owner(), {});
  }

  bool hint(Instruction &I) {
    if (auto *Loop = dyn_cast<LoopInst>(&I)) {
      if (In.accept("dont_unroll")) {
        Loop->Hint = spv::LoopControlMask::DontUnroll;
        return true;
      }
      if (!In.accept("unroll"))
        return false;
      Loop->Hint = spv::LoopControlMask::Unroll;
      return true;
    }
    if (!isa<ControlInst>(I) || (!In.at("flatten") && !In.at("dont_flatten")))
      return false;
    (isa<IfInst>(I) ? cast<IfInst>(I).Hint : cast<SwitchInst>(I).Hint) =
        In.take() == "flatten" ? spv::SelectionControlMask::Flatten
                               : spv::SelectionControlMask::DontFlatten;
    return true;
  }

  /// `addParam` gives the edges that exist an operand, but here the text gives
  /// them all.
  void blockParameters(Block &B) {
    if (!In.accept("("))
      return;
    llvm::SmallVector<std::pair<Instruction *, llvm::SmallVector<Value *, 8>>>
        Saved;
    for (Instruction *Edge : B.edges()) {
      Saved.emplace_back(Edge, Edge->operandList());
      if (isa<ExitInst>(Edge))
        Edge->setOperands(M, {});
    }
    parameters([&](const Type *Ty) { return B.addParam(M, Ty); });
    for (auto &[Edge, Operands] : Saved)
      if (isa<ExitInst>(Edge))
        Edge->setOperands(M, Operands);
  }

  void nestedBlocks(ControlInst &Control) {
    if (auto *Switch = dyn_cast<SwitchInst>(&Control)) {
      while (In.at("case") || In.at("default")) {
        bool IsDefault = In.take() == "default";
        llvm::SmallVector<uint64_t, 2> Labels;
        while (In.atNumber())
          Labels.push_back(In.number(UINT64_MAX));
        Block *Case = Switch->addCase(M, Labels, IsDefault);
        blockParameters(*Case);
        block(*Case);
      }
      return;
    }
    bool IsLoop = isa<LoopInst>(Control);
    for (auto [Index, Nested] : llvm::enumerate(Control.blocks())) {
      In.expect(IsLoop ? (Index ? "continuing" : "body")
                       : (Index ? "else" : "then"));
      if (IsLoop)
        blockParameters(*Nested);
      block(*Nested);
    }
  }

  Module &M;
  text::Cursor In;
  text::OperandReader Parts;
};

} // namespace

llvm::Expected<std::unique_ptr<Module>> parseModule(StringRef Text) {
  auto M = std::make_unique<Module>();
  std::string Failure = Reader(*M, Text).read();
  if (!Failure.empty())
    return llvm::createStringError(Failure);
  return M;
}

} // namespace hlslspv::ir
