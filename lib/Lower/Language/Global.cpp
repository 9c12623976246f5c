/// Lowers statics, groupshared variables and specialization constants.
#include "Expr.h"
#include "InlineSpirv/InlineSpirv.h"
#include "LoadStore.h"
#include "Type.h"
#include "Variable.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Statics.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

struct GlobalState {
  /// By canonical declaration.
  llvm::DenseMap<const VarDecl *, EvalInfo> Lowered;
  /// For a variable whose initial value takes code, a function that stores it.
  llvm::MapVector<const NamedDecl *, ir::Function *> Initializers;
  /// Statics that must be initialized even if nothing names them.
  std::vector<const VarDecl *> WithEffects;
  /// Whether a static local is still to be initialized. Its function may be
  /// lowered more than once.
  llvm::DenseMap<const VarDecl *, ir::GlobalVariable *> Pending;
  llvm::DenseMap<const ir::Constant *, ir::GlobalVariable *> Tables;
};

} // namespace

static void declareSpecConstant(ModuleContext &Ctx, const VarDecl &Variable,
                                const Attribute &Id) {
  const SourceLocation Loc = Variable.getLocation();
  ir::Constant *Default = tryLowerConstant(Ctx, *Variable.getInit());
  ir::SpecConstant *Constant =
      Ctx.M.createSpecConstant(Variable.getName(), Id.integer(), Default);
  Constant->Loc = toLocation(Loc);
  applyInlineAttributesOfConstant(Ctx, Variable, Constant->Decorations);
  Ctx.state<GlobalState>().Lowered[Variable.getCanonicalDecl()] =
      EvalInfo::rvalue(Constant);
}

static bool mayHaveEffects(const Stmt &S) {
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    const FunctionDecl &Callee = *Call->getDirectCallee();
    auto IsWritten = [](const ParmVarDecl *Param) {
      return getDirection(Param) != ParamDirection::In;
    };
    if (!isBuiltin(Callee) || builtinEffects(Callee).Writes ||
        llvm::any_of(Callee.parameters(), IsWritten))
      return true;
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(&S);
      Unary && Unary->isIncrementDecrementOp())
    return true;
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S);
      Binary && Binary->isAssignmentOp())
    return true;
  return llvm::any_of(S.children(),
                      [](const Stmt *Child) { return mayHaveEffects(*Child); });
}

static void declareGlobalsIn(ModuleContext &Ctx, const DeclContext &Scope) {
  for (const Decl *D : Scope.decls()) {
    if (isa<NamespaceDecl, HLSLBufferDecl, CXXRecordDecl>(D))
      declareGlobalsIn(Ctx, *cast<DeclContext>(D));
    const auto *Variable = dyn_cast<VarDecl>(D);
    if (!Variable)
      continue;
    if (Variable->hasAttrs() && isUniform(*Variable))
      requireFeatures(Ctx.M, *Variable);
    if (const Attribute *Id = getAttribute(D, AttrKind::VkConstantId))
      declareSpecConstant(Ctx, *Variable, *Id);
    else if ((Variable->getStorageClass() == SC_Static ||
              Variable->isStaticDataMember()) &&
             Variable->getInit() && mayHaveEffects(*Variable->getInit()))
      Ctx.state<GlobalState>().WithEffects.push_back(Variable);
  }
}

void declareGlobals(ModuleContext &Ctx, const TranslationUnitDecl &Unit) {
  declareGlobalsIn(Ctx, Unit);
}

static ir::GlobalVariable *createVariable(ModuleContext &Ctx,
                                          const VarDecl &Variable,
                                          spv::StorageClass Class) {
  const ir::Type *Ty = lowerType(Ctx, Variable.getType());
  ir::GlobalVariable *Global = declareInlineVariable(Ctx, Variable);
  if (!Global)
    Global = Ctx.M.createGlobal(Variable.getName(), Ty, Class);
  applyInlineAttributes(Ctx, Variable, Global->Decorations);
  Global->Source = describeVariable(Ctx, Variable, nullptr);
  Global->Loc = toLocation(Variable.getLocation());
  Global->Flags = flagsOf(Variable, Variable.getType());
  if (Global->storageClass() == spv::StorageClass::Workgroup)
    noteVolatile(Ctx.M, Global, Variable.getType());
  if (Global->storageClass() == spv::StorageClass::Private &&
      hasOnlyNumericLeaves(Variable.getType()))
    Global->Initializer = Ctx.M.nullConstant(Ty);
  Ctx.state<GlobalState>().Lowered[Variable.getCanonicalDecl()] =
      EvalInfo::pointer(Global);
  return Global;
}

/// A static whose value is known before the shader runs needs no code, and no
/// variable either if it is const.
static EvalInfo bindKnownValue(ModuleContext &Ctx, const VarDecl &Variable,
                               ir::Value *V, ir::GlobalVariable *Global) {
  if (Variable.getType().isConstQualified())
    return Ctx.state<GlobalState>().Lowered[Variable.getCanonicalDecl()] =
               EvalInfo::rvalue(V);
  if (!Global)
    Global = createVariable(Ctx, Variable, spv::StorageClass::Private);
  Global->Initializer = V;
  return EvalInfo::pointer(Global);
}

static EvalInfo lowerStatic(ModuleContext &Ctx, const VarDecl &Variable,
                            const Expr *Init) {
  ensureSufficientStack();
  requireFeatures(Ctx.M, Variable);
  if (ir::Constant *Known = Init ? tryLowerConstant(Ctx, *Init) : nullptr)
    return bindKnownValue(Ctx, Variable, Known, nullptr);
  ir::GlobalVariable *Global =
      createVariable(Ctx, Variable, spv::StorageClass::Private);
  // A static local's initializer runs in its function, whose locals it may
  // read.
  if (!Init || Variable.isStaticLocal())
    return EvalInfo::pointer(Global);

  ir::Function *Fn = Ctx.M.createFunction(("init." + Variable.getName()).str(),
                                          Ctx.M.voidType());
  Fn->Loc = Global->Loc;
  FunctionContext Body(Ctx, *Fn);
  ir::Value *V = lowerRValue(Body, *Init);
  const bool IsKnown = Fn->body()->empty() && !V->type()->containsHandle();
  if (!IsKnown) {
    store(Body, EvalInfo::pointer(Global), V);
    Ctx.state<GlobalState>().Initializers[&Variable] = Fn;
  }
  Body.B.ret();
  return IsKnown ? bindKnownValue(Ctx, Variable, V, Global)
                 : EvalInfo::pointer(Global);
}

EvalInfo lowerGlobal(ModuleContext &Ctx, const VarDecl &Variable) {
  auto &Lowered = Ctx.state<GlobalState>().Lowered;
  if (const auto Known = Lowered.find(Variable.getCanonicalDecl());
      Known != Lowered.end())
    return Known->second;
  if (hasAttribute(&Variable, AttrKind::GroupShared))
    return EvalInfo::pointer(
        createVariable(Ctx, Variable, spv::StorageClass::Workgroup));
  const VarDecl *Definition = &Variable;
  const Expr *Init = Variable.getAnyInitializer(Definition);
  if (!Init && Variable.isStaticDataMember() &&
      Variable.getType().isConstant(Ctx.AST))
    Ctx.report(Variable.getLocation(), diag::err_constant_never_defined)
        << &Variable;
  return lowerStatic(Ctx, *Definition, Init);
}

void initializeStaticLocal(FunctionContext &Ctx, const VarDecl &Variable) {
  const Expr *Init = Variable.getInit();
  if (!Init || tryLowerConstant(Ctx.Mod, *Init))
    return;
  const EvalInfo Place = lowerGlobal(Ctx.Mod, Variable);
  ir::GlobalVariable *&Known = Ctx.Mod.state<GlobalState>().Pending[&Variable];
  if (!Known) {
    Known = Ctx.M.createGlobal(("init.pending." + Variable.getName()).str(),
                               Ctx.M.boolType(), spv::StorageClass::Private);
    Known->Initializer = Ctx.M.boolConstant(true);
  }
  ir::GlobalVariable *Pending = Known;
  Ctx.B.ifThen(Ctx.B.load(Pending), [&] {
    store(Ctx, Place, lowerRValue(Ctx, *Init));
    Ctx.B.store(Pending, Ctx.M.boolConstant(false));
  });
}

void lowerStaticInitializer(ModuleContext &Ctx) {
  GlobalState &State = Ctx.state<GlobalState>();
  for (const VarDecl *Variable : State.WithEffects)
    lowerGlobal(Ctx, *Variable);
  if (State.Initializers.empty())
    return;

  auto InOrder = llvm::to_vector(llvm::make_first_range(State.Initializers));
  sortForInitialization(InOrder);
  Ctx.M.StaticInitializer = Ctx.M.createFunction("init", Ctx.M.voidType());
  FunctionContext Body(Ctx, *Ctx.M.StaticInitializer);
  for (const NamedDecl *Variable : InOrder) {
    ir::Function *Fn = State.Initializers.lookup(Variable);
    Body.B.setLocation(Fn->Loc);
    Body.B.call(Fn);
  }
  Body.B.ret();
}

ir::Value *getConstantTable(ModuleContext &Ctx, ir::Constant &Value) {
  ir::GlobalVariable *&Table = Ctx.state<GlobalState>().Tables[&Value];
  if (!Table) {
    Table =
        Ctx.M.createGlobal("table", Value.type(), spv::StorageClass::Private);
    Table->Initializer = &Value;
  }
  return Table;
}

} // namespace hlslspv::lower
